package dev.levelproof.pack.read.tiled;

import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.JsonValues;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.parse.xml.XmlCursor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import javax.xml.stream.XMLStreamConstants;

/** Reads Tiled's XML into the shape of its JSON, so that one reader serves both. */
final class TmxTree {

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

    /** A map or tileset, in either syntax. */
    static Value read(TextInput input) throws IOException {
        if (!input.head().startsWith("<")) {
            return new JsonValues(input.text(), 0).tree();
        }
        XmlCursor xml = new XmlCursor(input);
        int event = xml.advance();
        while (event != XMLStreamConstants.START_ELEMENT && event != XMLStreamConstants.END_DOCUMENT) {
            event = xml.advance();
        }
        return event == XMLStreamConstants.START_ELEMENT ? elementOf(xml) : Value.Scalar.NONE;
    }

    private static Value elementOf(XmlCursor xml) throws IOException {
        int line = xml.line();
        Map<String, Value> fields = new LinkedHashMap<>();
        readInto(fields, xml);
        return new Value.Group(false, List.copyOf(fields.values()), fields, line, Value.NO_OFFSET, Value.NO_OFFSET);
    }

    private static void readInto(Map<String, Value> fields, XmlCursor xml) throws IOException {
        int line = xml.line();
        for (int i = 0; i < xml.event().getAttributeCount(); i++) {
            fields.put(xml.event().getAttributeLocalName(i), string(xml.event().getAttributeValue(i), line));
        }
        boolean cells = xml.isNamed("data") || xml.isNamed("chunk");
        StringBuilder text = new StringBuilder();
        for (int event = xml.advance(); event != XMLStreamConstants.END_ELEMENT; event = xml.advance()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                readChild(fields, xml);
            } else if (cells && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
                text.append(xml.event().getText());
            }
        }
        String data = text.toString().stripLeading();
        if (!data.isEmpty()) {
            long linesBefore = text.chars()
                    .limit(text.length() - data.length())
                    .filter(c -> c == '\n')
                    .count();
            fields.put("data", string(data, line + (int) linesBefore));
        }
    }

    /** In JSON, what {@code <data>} and {@code <properties>} hold belongs to the element around them. */
    private static void readChild(Map<String, Value> parent, XmlCursor xml) throws IOException {
        String element = xml.event().getLocalName();
        String key = LISTS.get(element);
        if (element.equals("data") || element.equals("properties")) {
            readInto(parent, xml);
        } else if (key == null) {
            parent.put(element, elementOf(xml));
        } else {
            Value list = parent.getOrDefault(key, Value.Scalar.NONE);
            if (!list.isList()) {
                list = new Value.Group(true, new ArrayList<>(), Map.of(), xml.line(), Value.NO_OFFSET, Value.NO_OFFSET);
                parent.put(key, list);
            }
            list.items().add(elementOf(xml));
        }
    }

    private static Value string(String text, int line) {
        return new Value.Scalar(text, true, line, Value.NO_OFFSET, Value.NO_OFFSET);
    }
}
