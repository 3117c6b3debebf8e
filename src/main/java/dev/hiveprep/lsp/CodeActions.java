package dev.hiveprep.lsp;

import dev.hiveprep.diagnostic.Diagnostic;
import dev.hiveprep.diagnostic.Fix;
import dev.hiveprep.fix.IgnoreComments;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;

/** The quick fixes for the findings on some lines. */
final class CodeActions {
  private CodeActions() {}

  static List<Either<Command, CodeAction>> of(
      List<Diagnostic> findings, Range lines, String uri, boolean launcher) {
    List<CodeAction> actions = new ArrayList<>();
    for (Diagnostic finding : findings) {
      if (finding.span().line() - 1 > lines.getEnd().getLine()
          || finding.span().endLine() - 1 < lines.getStart().getLine()) {
        continue;
      }
      Fix fix = finding.fix();
      if (fix != null) {
        String title = Objects.requireNonNullElse(finding.help(), finding.message());
        CodeAction action =
            action((fix.sure() ? "Fix: " : "Fix (a guess): ") + title, fix, finding, uri);
        action.setIsPreferred(fix.sure());
        actions.add(action);
      }
      String ignore = "Ignore " + finding.rule().id() + " in this ";
      Fix inStatement = launcher ? null : IgnoreComments.forStatement(finding);
      if (inStatement != null) {
        actions.add(action(ignore + "statement", inStatement, finding, uri));
      }
      Fix inFile = IgnoreComments.forFile(finding, launcher);
      if (inFile != null) {
        actions.add(action(ignore + "file", inFile, finding, uri));
      }
    }
    return actions.stream().map(Either::<Command, CodeAction>forRight).toList();
  }

  private static CodeAction action(String title, Fix fix, Diagnostic finding, String uri) {
    CodeAction action = new CodeAction(title);
    action.setKind(CodeActionKind.QuickFix);
    action.setDiagnostics(List.of(Publisher.converted(finding)));
    List<TextEdit> edits =
        fix.edits().stream()
            .map(edit -> new TextEdit(Positions.range(edit.span()), edit.replacement()))
            .toList();
    action.setEdit(new WorkspaceEdit(Map.of(uri, edits)));
    return action;
  }
}
