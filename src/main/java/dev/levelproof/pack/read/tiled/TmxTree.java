package dev.levelproof.pack.read.tiled;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.JsonValues;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.parse.value.ValueEvent;
import dev.levelproof.pack.parse.xml.XmlCursor;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamConstants;

/** Reads Tiled's XML into the shape of its JSON, so that one reader serves both. */
final class TmxTree {
    private static final int MOST_VALUES = Limits.MAP_VALUES / 4;

    /** The list that each element goes into. */
    private static final Map<String, String> LISTS = Map.of(
            "layer", "layers",
            "objectgroup", "layers",
            "imagelayer", "layers",
            "group", "layers",
            "tileset", "tilesets",
            "tile", "tiles",
            "object", "objects",
            "property", "properties",
            "item", "properties",
            "chunk", "chunks");

    /** What JSON calls the type of an element. */
    private static final Map<String, String> TYPES =
            Map.of("map", "map", "template", "template", "layer", "tilelayer", "imagelayer", "imagelayer");

    /** What serves only the editor's brushes and the eye, and is most of a large tileset. */
    private static final Set<String> UNUSED = Set.of("wangsets", "animation");

    private final XmlCursor xml;
    private int values;

    private TmxTree(XmlCursor xml) {
        this.xml = xml;
    }

    /** A map, tileset or template, in either syntax. */
    static Value read(TextInput input) throws IOException {
        if (!input.head().startsWith("<")) {
            JsonValues json = new JsonValues(input.text(), 0);
            Value tree = json.tree(json.next(), UNUSED);
            for (ValueEvent event = json.next(); event != null; event = json.next()) {
                if (event.kind() != ValueEvent.Kind.END) {
                    throw new IOException("it goes on after its end, on line " + json.line() + "; restore the file");
                }
            }
            return tree;
        }
        XmlCursor xml = new XmlCursor(input);
        Value tree = Value.Scalar.NONE;
        // Reading on to the end finds a second map behind the first.
        for (int event = xml.advance(); event != XMLStreamConstants.END_DOCUMENT; event = xml.advance()) {
            if (event == XMLStreamConstants.START_ELEMENT) {
                tree = new TmxTree(xml).element();
            }
        }
        return tree;
    }

    private Value element() throws IOException {
        int line = xml.line();
        Map<String, Value> fields = new LinkedHashMap<>();
        String type = TYPES.get(xml.event().getLocalName());
        if (type != null) {
            fields.put("type", string(type, line));
        }
        readInto(fields);
        return group(fields, line);
    }

    private void readInto(Map<String, Value> fields) throws IOException {
        int line = xml.line();
        count(2 + xml.event().getAttributeCount());
        for (int i = 0; i < xml.event().getAttributeCount(); i++) {
            String key = xml.event().getAttributeLocalName(i);
            String value = xml.event().getAttributeValue(i);
            fields.put(key, key.equals("points") ? points(value, line) : string(value, line));
        }
        boolean cells = xml.isNamed("data") || xml.isNamed("chunk");
        // A property of several lines is the text of its element.
        boolean keepsText = cells || xml.isNamed("property");
        StringBuilder text = new StringBuilder();
        for (int event = xml.advance(); event != XMLStreamConstants.END_ELEMENT; event = xml.advance()) {
            if (event == XMLStreamConstants.START_ELEMENT && cells && xml.isNamed("tile")) {
                text.append(xml.attribute("gid").isEmpty() ? "0" : xml.attribute("gid"))
                        .append(',');
                skip();
            } else if (event == XMLStreamConstants.START_ELEMENT) {
                readChild(fields);
            } else if (keepsText && (event == XMLStreamConstants.CHARACTERS || event == XMLStreamConstants.CDATA)) {
                text.append(xml.event().getText());
            }
        }
        String data = text.toString().stripLeading();
        if (!data.isEmpty()) {
            long linesBefore = text.chars()
                    .limit(text.length() - data.length())
                    .filter(c -> c == '\n')
                    .count();
            fields.putIfAbsent(cells ? "data" : "value", string(data, line + (int) linesBefore));
        }
    }

    /** In JSON, what {@code <data>} and {@code <properties>} hold belongs to the element around them. */
    private void readChild(Map<String, Value> parent) throws IOException {
        String element = xml.event().getLocalName();
        String key = LISTS.get(element);
        if (UNUSED.contains(element)) {
            skip();
        } else if (element.equals("data") || element.equals("properties")) {
            readInto(parent);
        } else if (key == null) {
            parent.put(element, element());
        } else {
            Value list = parent.getOrDefault(key, Value.Scalar.NONE);
            if (!list.isList()) {
                list = list(new ArrayList<>(), xml.line());
                parent.put(key, list);
            }
            list.items().add(element());
        }
    }

    private Value points(String text, int line) throws LimitExceeded {
        List<Value> points = new ArrayList<>();
        for (Matcher point = Pattern.compile("([^\\s,]+),?(\\S*)").matcher(text); point.find(); ) {
            count(4);
            points.add(group(Map.of("x", string(point.group(1), line), "y", string(point.group(2), line)), line));
        }
        return list(points, line);
    }

    private void skip() throws IOException {
        for (int depth = xml.depth(); xml.depth() >= depth; ) {
            xml.advance();
        }
    }

    private void count(int more) throws LimitExceeded {
        values += more;
        if (values > MOST_VALUES) {
            throw new LimitExceeded("a map in XML may have " + MOST_VALUES + " values at most, besides its cells");
        }
    }

    private static Value group(Map<String, Value> fields, int line) {
        return new Value.Group(false, List.copyOf(fields.values()), fields, line, Value.NO_OFFSET, Value.NO_OFFSET);
    }

    private static Value list(List<Value> items, int line) {
        return new Value.Group(true, items, Map.of(), line, Value.NO_OFFSET, Value.NO_OFFSET);
    }

    private static Value string(String text, int line) {
        return new Value.Scalar(text, true, line, Value.NO_OFFSET, Value.NO_OFFSET);
    }
}
