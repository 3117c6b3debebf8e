package dev.hiveprep.lsp;

import dev.hiveprep.job.editor.CursorInfo;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.FileChangeType;
import org.eclipse.lsp4j.FileEvent;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.jspecify.annotations.Nullable;

/** The messages about files. */
final class Documents implements TextDocumentService, WorkspaceService {
  private final Supplier<CheckLoop> loop;

  /** The loop is there once the editor has named its folder. */
  Documents(Supplier<CheckLoop> loop) {
    this.loop = loop;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    edit(params.getTextDocument().getUri(), params.getTextDocument().getText());
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    params
        .getContentChanges()
        .forEach(whole -> edit(params.getTextDocument().getUri(), whole.getText()));
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    edit(params.getTextDocument().getUri(), null);
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {}

  @Override
  public void didChangeConfiguration(DidChangeConfigurationParams params) {}

  @Override
  public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
    for (FileEvent event : params.getChanges()) {
      Path file = Positions.path(event.getUri());
      if (file == null || event.getUri().contains("/.git/")) {
        continue;
      }
      if (event.getType() == FileChangeType.Changed) {
        loop.get().change(check -> check.changedOnDisk(file));
      } else {
        loop.get().change(check -> check.createdOrDeleted(file));
      }
    }
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    String uri = params.getTextDocument().getUri();
    Path file = Positions.path(uri);
    return loop.get()
        .ask(
            (check, publisher) ->
                file == null
                    ? List.of()
                    : CodeActions.of(
                        publisher.findingsIn(file), params.getRange(), uri, check.isLauncher(file)),
            List.of());
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    return lookUp(params, info -> hover(String.join("\n", info.descriptions())), hover(""));
  }

  private static Hover hover(String text) {
    return new Hover(new MarkupContent(MarkupKind.PLAINTEXT, text));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    return lookUp(
        params,
        info ->
            Either.forLeft(
                info.definitions().stream()
                    .map(Positions::location)
                    .filter(Objects::nonNull)
                    .toList()),
        Either.forLeft(List.of()));
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    return lookUp(
        params,
        info -> Either.forLeft(info.completions().stream().map(Documents::item).toList()),
        Either.forLeft(List.of()));
  }

  private static CompletionItem item(CursorInfo.Completion completion) {
    CompletionItem item = new CompletionItem(completion.name());
    item.setDetail(completion.detail());
    item.setTextEdit(
        Either.forLeft(new TextEdit(Positions.range(completion.replaced()), completion.name())));
    item.setKind(
        switch (completion.kind()) {
          case VARIABLE -> CompletionItemKind.Variable;
          case TABLE -> CompletionItemKind.Struct;
          case COLUMN -> CompletionItemKind.Field;
        });
    return item;
  }

  private <T> CompletableFuture<T> lookUp(
      TextDocumentPositionParams params, Function<CursorInfo, T> answer, T nothing) {
    Path file = Positions.path(params.getTextDocument().getUri());
    return loop.get()
        .ask(
            (check, publisher) ->
                file == null
                    ? nothing
                    : answer.apply(
                        check.lookUp(Positions.place(check.read(file), params.getPosition()))),
            nothing);
  }

  private void edit(String uri, @Nullable String text) {
    Path file = Positions.path(uri);
    if (file != null) {
      loop.get().edit(file, text);
    }
  }
}
