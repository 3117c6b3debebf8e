package dev.hiveprep.document;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;

/** Reads strict JSON. */
public final class Json {
  private static final JsonFactory FACTORY = new JsonFactory();

  private final Text source;
  private final JsonParser parser;

  private Json(Text source, JsonParser parser) {
    this.source = source;
    this.parser = parser;
  }

  /** Reads a file, which may begin with a byte-order mark. */
  public static Node read(SourceFile file) throws DocumentException {
    return read(Text.of(file).slice(file.content().startsWith("\uFEFF") ? 1 : 0));
  }

  public static Node read(Text source) throws DocumentException {
    try (JsonParser parser = FACTORY.createParser(source.string().toCharArray())) {
      return new Json(source, parser).document();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private Node document() throws IOException, DocumentException {
    try {
      if (parser.nextToken() == null) {
        throw new DocumentException(source.site(), "it is empty");
      }
      Node root = value(0);
      int rest = end();
      while (rest < source.length() && " \t\r\n".indexOf(source.string().charAt(rest)) >= 0) {
        rest++;
      }
      if (rest < source.length()) {
        throw new DocumentException(character(rest), "more text follows the end of the value");
      }
      return root;
    } catch (StreamConstraintsException e) {
      throw new DocumentException(character(end()), "a key, a number or a string is too long");
    } catch (JsonProcessingException e) {
      JsonLocation place = e.getLocation();
      int offset = place == null ? end() : (int) place.getCharOffset();
      throw new DocumentException(character(offset), cause(e.getOriginalMessage(), offset));
    }
  }

  private Node value(int depth) throws IOException, DocumentException {
    int start = start();
    if (depth > Node.MAX_DEPTH) {
      throw DocumentException.tooDeep(character(start));
    }
    JsonToken token = parser.currentToken();
    if (token == JsonToken.START_OBJECT) {
      List<Node.Entry> entries = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_OBJECT) {
        Text key = string(start());
        parser.nextToken();
        entries.add(new Node.Entry(key, value(depth + 1)));
      }
      return new Node.Mapping(entries, source.site(start, end()), null);
    }
    if (token == JsonToken.START_ARRAY) {
      List<Node> items = new ArrayList<>();
      while (parser.nextToken() != JsonToken.END_ARRAY) {
        items.add(value(depth + 1));
      }
      return new Node.Sequence(items, source.site(start, end()), null);
    }
    if (token == JsonToken.VALUE_STRING) {
      Text text = string(start);
      return new Node.Scalar(text, Node.Kind.STRING, source.site(start, end()), null);
    }
    Text text = source.slice(start, start + parser.getTextLength());
    Node.Kind other = token.isBoolean() ? Node.Kind.BOOLEAN : Node.Kind.NULL;
    return new Node.Scalar(text, token.isNumeric() ? Node.Kind.NUMBER : other, text.site(), null);
  }

  private Text string(int openingQuote) throws IOException {
    String decoded = parser.getText();
    int end = openingQuote + 1;
    while (source.string().charAt(end) != '"') {
      end += source.string().charAt(end) == '\\' ? 2 : 1;
    }
    return Alignment.of(decoded, source.slice(openingQuote + 1, end), true);
  }

  private int start() {
    return (int) parser.currentTokenLocation().getCharOffset();
  }

  private int end() {
    return Math.min((int) parser.currentLocation().getCharOffset(), source.length());
  }

  private Span character(int offset) {
    int start = Math.max(Math.min(offset, source.length() - 1), 0);
    return source.site(start, Math.min(start + 1, source.length()));
  }

  private String cause(String message, int offset) {
    String before = source.string().substring(0, Math.max(Math.min(offset, source.length()), 0));
    if (message.contains("end-of-input")) {
      return "it ends before a string, a [ or a { is closed";
    } else if (message.contains("0xfeff")) {
      return "it begins with a byte-order mark";
    } else if (message.contains("comment")) {
      return "JSON has no comments";
    } else if (message.contains("expecting comma")) {
      return "a comma is missing, or a quote inside a string is not escaped";
    } else if (message.contains("colon")) {
      return "a colon must follow the key";
    } else if (message.contains("CTRL-CHAR")) {
      return "a line end or another control character stands in a string; is a quote missing?";
    } else if (message.contains("escape")) {
      return "a backslash in a string starts no escape; write \\\\ for a backslash";
    } else if (message.contains("close marker")) {
      return "this bracket does not match the one that is open";
    } else if (before.stripTrailing().endsWith(",")
        && (source.string().startsWith("]", offset) || source.string().startsWith("}", offset))) {
      return "a comma stands before the closing bracket";
    }
    return message.contains("field name")
        ? "a key must stand in straight double quotes"
        : "a value is expected here; text must stand in straight double quotes";
  }
}
