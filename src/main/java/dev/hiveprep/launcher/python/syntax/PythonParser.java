package dev.hiveprep.launcher.python.syntax;

import dev.hiveprep.diagnostic.Severity;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Span;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.treesitter.TSInputEncoding;
import org.treesitter.TSLanguage;
import org.treesitter.TSNode;
import org.treesitter.TSParseState;
import org.treesitter.TSParser;
import org.treesitter.TSPoint;
import org.treesitter.TSSymbolType;
import org.treesitter.TSTree;
import org.treesitter.TSTreeCursor;
import org.treesitter.TreeSitterPython;

/** Parses Python 2 and 3 with tree-sitter. */
public final class PythonParser {
  static final int MAX_CHARACTERS = 1 << 20;
  static final int MAX_NODES = 300_000;
  static final int MAX_DEPTH = 1_000;

  /** With some 380 levels of indentation, the grammar's scanner ends the whole process. */
  static final int MAX_INDENTS = 300;

  /** The scanner reads a run of comment lines again for each of them. */
  private static final long MAX_BYTES_READ = 100L << 20;

  private static final int MAX_REPORTS_IN_ERROR = 50;

  private final SourceFile file;
  private final Grammar grammar;
  private final byte[] bytes;
  private long bytesRead;
  private int reportsInError;
  private int firstError = -1;
  private int nodes;

  private PythonParser(SourceFile file, Grammar grammar) {
    this.file = file;
    this.grammar = grammar;
    this.bytes = ascii(file.content());
  }

  public static SyntaxNode parse(SourceFile file) {
    if (file.content().length() > MAX_CHARACTERS) {
      throw new UnfollowableException(
          file.span(0, 0), "it is larger than the limit of " + (MAX_CHARACTERS >> 20) + " MiB");
    }
    Grammar grammar = Loaded.GRAMMAR;
    if (grammar == null) {
      throw new UnfollowableException(
          file.span(0, 0), "the library that parses Python does not load on this system");
    }
    return new PythonParser(file, grammar).module();
  }

  /** One byte for each character, so that the parser's offsets are the file's. */
  private static byte[] ascii(String content) {
    byte[] bytes = new byte[content.length()];
    int bodyStart = SourceFile.bodyStart(content);
    for (int i = 0; i < bytes.length; i++) {
      char c = content.charAt(i);
      boolean endsLine = i < bodyStart || (c == '\r' && !content.startsWith("\n", i + 1));
      if (endsLine) {
        bytes[i] = '\n';
      } else {
        bytes[i] = (byte) (c < 128 ? c : 'z');
      }
    }
    return bytes;
  }

  private SyntaxNode module() {
    refuseManyIndents();
    try (TSParser parser = new TSParser()) {
      parser.setLanguage(grammar.language);
      try (TSTree tree =
          parser.parseWithOptions(
              new byte[2048],
              null,
              this::read,
              TSInputEncoding.TSInputEncodingUTF8,
              this::givesUp)) {
        if (bytesRead > MAX_BYTES_READ) {
          throw new UnfollowableException(
              file.span(0, 0),
              "it has thousands of comment lines in a row, which is past the parser's limit");
        } else if (tree == null || tree.getRootNode().hasError()) {
          int at = Math.min(tree == null ? firstError : errorIn(tree.getRootNode()), bytes.length);
          throw new UnfollowableException(
              file.span(at, at), "it does not parse here", Severity.INFO);
        }
        try (TSTreeCursor cursor = new TSTreeCursor(tree.getRootNode())) {
          return new SyntaxNode(
              "module", "", file.span(0, bytes.length), children(cursor, "module", 0));
        }
      }
    }
  }

  private void refuseManyIndents() {
    Set<Integer> widths = new HashSet<>();
    int width = 0;
    for (int i = 0; i < bytes.length; i++) {
      byte b = bytes[i];
      if (b == '\\' && width >= 0 && file.content().startsWith("\n", i + 1)) {
        i++;
      } else if (b == '\n' || b == '\r' || b == '\f') {
        width = 0;
      } else if (width >= 0 && (b == ' ' || b == '\t')) {
        width += b == ' ' ? 1 : 8;
      } else if (width >= 0) {
        if (widths.add(width) && widths.size() > MAX_INDENTS) {
          throw new UnfollowableException(
              file.span(i, i),
              "it has more than the limit of " + MAX_INDENTS + " widths of indentation");
        }
        width = -1;
      }
    }
  }

  private int read(byte[] buffer, int offset, TSPoint position) {
    int count = bytesRead > MAX_BYTES_READ ? 0 : Math.min(buffer.length, bytes.length - offset);
    if (count <= 0) {
      return 0;
    }
    System.arraycopy(bytes, offset, buffer, 0, count);
    bytesRead += count;
    return count;
  }

  /** Recovery from errors is slow, and its tree is not used. */
  private boolean givesUp(TSParseState state) {
    if (state.hasError() && reportsInError++ == 0) {
      firstError = state.getCurrentByteOffset();
    }
    return reportsInError > MAX_REPORTS_IN_ERROR;
  }

  private static int errorIn(TSNode root) {
    try (TSTreeCursor cursor = new TSTreeCursor(root)) {
      TSNode innermost = root;
      for (boolean more = cursor.gotoFirstChild(); more; ) {
        TSNode node = cursor.currentNode();
        innermost = node.hasError() ? node : innermost;
        more = node.hasError() ? cursor.gotoFirstChild() : cursor.gotoNextSibling();
      }
      return innermost.getStartByte();
    }
  }

  private List<SyntaxNode> children(TSTreeCursor cursor, String parent, int depth) {
    if (!cursor.gotoFirstChild()) {
      return List.of();
    }
    List<SyntaxNode> children = new ArrayList<>(4);
    // In these, the most frequent nodes, a child without a field is a . or an =.
    boolean onlyFields = parent.equals("attribute") || parent.equals("keyword_argument");
    do {
      String field = grammar.fields[cursor.currentFieldId()];
      if (onlyFields && field.isEmpty()) {
        continue;
      }
      TSNode node = cursor.currentNode();
      int symbol = Nodes.symbol(node);
      String type = grammar.types[symbol];
      if (!type.isEmpty()) {
        int start = Nodes.start(node);
        Span span =
            file.span(start, type.equals("identifier") ? endOfName(start) : Nodes.end(node));
        refusePastLimits(span, depth);
        boolean leaf = type.equals("identifier") || type.startsWith("string_");
        // Generated code joins thousands of strings with +, which is no nesting to its reader.
        int inner = type.equals("binary_operator") && field.equals("left") ? depth : depth + 1;
        children.add(
            new SyntaxNode(type, field, span, leaf ? List.of() : children(cursor, type, inner)));
      }
    } while (cursor.gotoNextSibling());
    cursor.gotoParent();
    return children;
  }

  private int endOfName(int start) {
    int end = start;
    while (end < bytes.length && (Character.isLetterOrDigit(bytes[end]) || bytes[end] == '_')) {
      end++;
    }
    return end;
  }

  private void refusePastLimits(Span span, int depth) {
    if (++nodes > MAX_NODES) {
      throw new UnfollowableException(
          span.file().span(0, 0),
          "it has more than the limit of " + MAX_NODES + " names, values and operations");
    } else if (depth > MAX_DEPTH) {
      throw new UnfollowableException(
          file.span(span.start(), span.start()),
          "it is nested deeper than the limit of " + MAX_DEPTH + " levels");
    }
  }

  /** The grammar's names by number, since each call into the library costs as much as a node. */
  private static final class Grammar {
    private static final Set<String> OPERATORS =
        Set.of(
            "+", "%", "/", "*", "|", "-", "+=", "%=", "and", "or", "==", "!=", "in", "not in", "is",
            "is not", ":");

    private static final Set<String> UNREAD =
        Set.of("comment", "line_continuation", "string_content");

    final TSLanguage language = new TreeSitterPython();
    final String[] types = new String[language.symbolCount()];
    final String[] fields = new String[language.fieldCount() + 1];

    Grammar() {
      for (int i = 0; i < types.length; i++) {
        String name = language.symbolName(i);
        boolean named = language.symbolType(i) == TSSymbolType.TSSymbolTypeRegular;
        types[i] = (named && !UNREAD.contains(name)) || OPERATORS.contains(name) ? name : "";
      }
      for (int i = 0; i < fields.length; i++) {
        fields[i] = i == 0 ? "" : language.fieldNameForId(i);
      }
    }
  }

  private static final class Loaded {
    static final @Nullable Grammar GRAMMAR = load();

    private static @Nullable Grammar load() {
      try {
        NativeLibraries.useCache();
        return new Grammar();
      } catch (LinkageError | RuntimeException unsupported) {
        return null;
      }
    }
  }
}
