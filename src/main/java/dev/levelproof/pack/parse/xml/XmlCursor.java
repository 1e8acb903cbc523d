package dev.levelproof.pack.parse.xml;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.TextInput;
import java.io.IOException;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;

/** Steps through an XML file, within the limits, and without loading or expanding anything that it names. */
public final class XmlCursor {
    private static final String PARSER_PREAMBLE = "Message: ";

    private final XmlBody body;
    private final XMLStreamReader xml;
    private int depth;
    private int line = 1;

    public XmlCursor(TextInput input) throws IOException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        factory.setProperty(XMLInputFactory.IS_REPLACING_ENTITY_REFERENCES, false);
        // Files use the xsi prefix without declaring it.
        factory.setProperty(XMLInputFactory.IS_NAMESPACE_AWARE, false);
        // The JDK counts each &amp; and &quot; towards a total that a long pack would pass.
        factory.setProperty("jdk.xml.totalEntitySizeLimit", 0);
        factory.setProperty("jdk.xml.maxGeneralEntitySizeLimit", 0);
        body = new XmlBody(input.xml());
        try {
            xml = factory.createXMLStreamReader(body);
        } catch (XMLStreamException e) {
            throw failure(e, body.lineInFile(1));
        }
    }

    /** The next event, as in {@link XMLStreamConstants}. The last is {@code END_DOCUMENT}. */
    public int advance() throws IOException {
        try {
            int event = xml.hasNext() ? xml.next() : XMLStreamConstants.END_DOCUMENT;
            if (event == XMLStreamConstants.START_ELEMENT) {
                line = lineOfEvent();
                if (++depth > Limits.NESTING_DEPTH) {
                    throw new LimitExceeded("XML elements may nest " + Limits.NESTING_DEPTH + " deep at most");
                }
            } else if (event == XMLStreamConstants.END_ELEMENT) {
                depth--;
            }
            return event;
        } catch (XMLStreamException e) {
            line = e.getLocation() == null
                    ? line
                    : Math.max(line, body.lineInFile(e.getLocation().getLineNumber()));
            throw failure(e, line);
        }
    }

    private static IOException failure(XMLStreamException e, int line) {
        if (e.getNestedException() instanceof IOException beneath) {
            return beneath;
        }
        String message = String.valueOf(e.getMessage());
        int preamble = message.indexOf(PARSER_PREAMBLE);
        String reason = preamble < 0 ? message : message.substring(preamble + PARSER_PREAMBLE.length());
        return new IOException("the XML is damaged on line " + line + ": " + reason, e);
    }

    /** The event that was met last. */
    public XMLStreamReader event() {
        return xml;
    }

    /** How many elements are open. */
    public int depth() {
        return depth;
    }

    /** The line of the element that was opened last, or of the damage. */
    public int line() {
        return line;
    }

    /** The line on which the last event ends. */
    public int lineOfEvent() {
        return body.lineInFile(xml.getLocation().getLineNumber());
    }

    /** The column that follows the last event, from 1. */
    public int column() {
        return body.columnInFile(
                xml.getLocation().getLineNumber(), xml.getLocation().getColumnNumber());
    }

    /** Whether the element has this name, in any case and with any prefix. */
    public boolean isNamed(String name) {
        String tag = xml.getLocalName();
        return tag.substring(tag.indexOf(':') + 1).equalsIgnoreCase(name);
    }

    /** The value of an attribute of the element, or the empty string. */
    public String attribute(String name) {
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            if (xml.getAttributeLocalName(i).equalsIgnoreCase(name)) {
                return xml.getAttributeValue(i);
            }
        }
        return "";
    }

    /** Starts the count towards the limit on one level's XML anew. */
    public void levelEnded() {
        body.levelEnded();
    }
}
