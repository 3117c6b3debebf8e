package dev.hiveprep.document;

import dev.hiveprep.source.SourceFile;
import dev.hiveprep.source.Span;
import dev.hiveprep.source.Text;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.MissingResourceException;
import javax.xml.stream.Location;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import org.apache.commons.text.StringEscapeUtils;

/**
 * Reads XML with no DTD and no entities but the built-in ones. The JDK's parser judges the document
 * but gives no exact offsets, so a cursor follows it from tag to tag.
 */
public final class Xml {
  private static final ThreadLocal<XMLInputFactory> FACTORY = ThreadLocal.withInitial(Xml::factory);

  private final SourceFile file;
  private final String content;
  private final XMLStreamReader parser;
  private int cursor;

  private Xml(SourceFile file, XMLStreamReader parser) {
    this.file = file;
    this.content = file.content();
    this.parser = parser;
  }

  /** The root element. */
  public static Element read(SourceFile file) throws DocumentException {

    String content = file.body().text();
    try {
      Xml reader = new Xml(file, FACTORY.get().createXMLStreamReader(new StringReader(content)));
      reader.atNextStartTag();
      Element root = reader.element(reader.nextTag(new Text.Builder()), 0);
      while (reader.parser.hasNext()) {
        reader.parser.next();
      }
      return root;
    } catch (XMLStreamException e) {
      Span place = place(file, e);
      throw new DocumentException(place, cause(place, e));
    } catch (MissingResourceException e) {
      // The JDK lacks the message for a control character in a DOCTYPE.
      throw new DocumentException(file.span(0, 0), "its DOCTYPE is broken");
    }
  }

  private static XMLInputFactory factory() {
    XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
    factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
    factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
    return factory;
  }

  /** Moves the parser to the next tag; false if that is an end tag. */
  private boolean atNextStartTag() throws XMLStreamException {
    int event = parser.next();
    while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_ELEMENT) {
      event = parser.next();
    }
    return event == XMLStreamConstants.START_ELEMENT;
  }

  private Element element(Span startTag, int depth) throws XMLStreamException, DocumentException {
    if (depth > DocumentNode.MAX_DEPTH) {
      throw DocumentException.tooDeep(startTag);
    }
    String name = parser.getLocalName().substring(parser.getLocalName().indexOf(':') + 1);
    Map<String, String> attributes = new HashMap<>();
    for (int i = 0; i < parser.getAttributeCount(); i++) {
      attributes.put(parser.getAttributeLocalName(i), parser.getAttributeValue(i));
    }
    Text.Builder text = new Text.Builder().append(Text.of(file.span(cursor, cursor)));
    List<Element> children = new ArrayList<>();
    while (atNextStartTag()) {
      children.add(element(nextTag(text), depth + 1));
    }
    if (!content.startsWith("/>", startTag.end() - 2)) {
      nextTag(text);
    }
    return new Element(name, startTag, attributes, text.build(), children);
  }

  /** Moves the cursor past the next start or end tag, and collects the text before it. */
  private Span nextTag(Text.Builder text) throws DocumentException {
    while (true) {
      int start = after("<", cursor) - 1;
      decode(cursor, start, true, text);
      if (content.startsWith("<!--", start)) {
        cursor = after("-->", start + 4);
      } else if (content.startsWith("<![CDATA[", start)) {
        cursor = after("]]>", start);
        decode(start + "<![CDATA[".length(), cursor - "]]>".length(), false, text);
      } else if (content.startsWith("<?", start)) {
        cursor = after("?>", start);
      } else {
        cursor = endOfTag(start);
        if (!content.startsWith("<!", start)) {
          return file.span(start, cursor);
        }
      }
    }
  }

  private int endOfTag(int start) throws DocumentException {
    int i = start;
    while (i < content.length() && content.charAt(i) != '>' && content.charAt(i) != '[') {
      char c = content.charAt(i++);
      i = c == '"' || c == '\'' ? after(String.valueOf(c), i) : i;
    }
    return Math.min(i + 1, content.length());
  }

  /** The parser has accepted all that is searched here, except the inside of a DOCTYPE. */
  private int after(String mark, int from) throws DocumentException {
    int found = content.indexOf(mark, from);
    if (found < 0) {
      throw new DocumentException(file.span(0, 0), "its DOCTYPE is broken");
    }
    return found + mark.length();
  }

  private void decode(int start, int end, boolean entities, Text.Builder text)
      throws DocumentException {
    int plain = start;
    for (int i = start; i < end; i = Math.max(i + 1, plain)) {
      boolean entity = entities && content.charAt(i) == '&';
      if (entity || content.charAt(i) == '\r') {
        text.append(Text.of(file.span(plain, i)));
        int lineEnd = content.startsWith("\r\n", i) ? 2 : 1;
        plain = entity ? after(";", i) : i + lineEnd;
        Span written = file.span(i, plain);
        text.append(
            Text.at(entity ? StringEscapeUtils.unescapeXml(written.text()) : "\n", written));
      }
    }
    text.append(Text.of(file.span(Math.min(plain, end), end)));
  }

  private static Span place(SourceFile file, XMLStreamException e) {
    Location location = e.getLocation();
    if (location == null || location.getLineNumber() < 1) {
      return file.span(0, 0);
    }
    Span line = file.line(Math.min(location.getLineNumber(), file.lineCount()));
    int offset = Math.min(line.start() + Math.max(location.getColumnNumber() - 1, 0), line.end());
    return file.span(offset, offset);
  }

  /** For the usual slips in SQL our own words; otherwise the parser's, less its label. */
  private static String cause(Span place, XMLStreamException e) {
    String content = place.file().content();
    int mark = place.start() - 1;
    while (mark >= 0 && Character.isLetterOrDigit(content.charAt(mark))) {
      mark--;
    }
    if (content.startsWith("&", mark)) {
      return "an & in text must be written &amp;";
    }
    if (content.startsWith("<", place.start() - 1)) {
      return "a < in text must be written &lt;, or stand in CDATA";
    }
    String message = String.valueOf(e.getMessage());
    return message.substring(message.indexOf(": ") + 1).strip();
  }
}
