package dev.levelproof.pack.editor;

import dev.levelproof.pack.io.XmlCursor;
import java.io.IOException;
import java.io.Reader;
import java.util.Map;
import javax.xml.stream.XMLStreamConstants;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.JsonNodeFactory;
import tools.jackson.databind.node.ObjectNode;

/** Reads Tiled's XML into the shape of its JSON, so that one reader serves both. */
final class TmxTree {
    /** The line on which the cells of a layer start. */
    static final String LINE = "line";

    /** The list that each element goes into. */
    private static final Map<String, String> LISTS = Map.of(
            "layer",
            "layers",
            "objectgroup",
            "layers",
            "group",
            "layers",
            "tileset",
            "tilesets",
            "tile",
            "tiles",
            "object",
            "objects",
            "property",
            "properties",
            "chunk",
            "chunks");

    private TmxTree() {}

    static JsonNode read(Reader text) throws IOException {
        XmlCursor xml = new XmlCursor(text);
        ObjectNode root = JsonNodeFactory.instance.objectNode();
        int event = xml.advance();
        while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_DOCUMENT) {
            event = xml.advance();
        }
        if (event == XMLStreamConstants.START_ELEMENT) {
            readElement(xml, root);
        }
        return root;
    }

    private static void readElement(XmlCursor xml, ObjectNode node) throws IOException {
        for (int i = 0; i < xml.event().getAttributeCount(); i++) {
            node.put(xml.event().getAttributeLocalName(i), xml.event().getAttributeValue(i));
        }
        boolean cells = xml.isNamed("data") || xml.isNamed("chunk");
        int line = xml.line();
        StringBuilder text = new StringBuilder();
        for (int event = xml.advance(); event != XMLStreamConstants.END_ELEMENT; event = xml.advance()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                readElement(xml, nodeFor(xml.event().getLocalName(), node));
            } else if (cells && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
                text.append(xml.event().getText());
            }
        }
        String data = text.toString().stripLeading();
        if (!data.isEmpty()) {
            node.put("data", data);
            node.put(
                    LINE,
                    line
                            + (int) text.substring(0, text.length() - data.length())
                                    .chars()
                                    .filter(c -> c == '\n')
                                    .count());
        }
    }

    /** In JSON, what {@code <data>} and {@code <properties>} hold belongs to the element around them. */
    private static ObjectNode nodeFor(String element, ObjectNode parent) {
        if (element.equals("data") || element.equals("properties")) {
            return parent;
        }
        String list = LISTS.get(element);
        if (list == null) {
            return parent.putObject(element);
        }
        return (parent.path(list).isArray() ? parent.withArrayProperty(list) : parent.putArray(list)).addObject();
    }
}
