package dev.levelproof.edit;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The properties of a Tiled map in XML. The XML parser gives no offsets, so the tags of a file that it has accepted are
 * found here again.
 */
final class TmxForm implements FieldForm, FieldFile {
    private static final Pattern MARKUP = Pattern.compile(
            "(?s)<!--.*?-->|<!\\[CDATA\\[.*?]]>|<\\?.*?\\?>|<(/?)([\\w:.-]++)(?:[^>\"']++|\"[^\"]*+\"|'[^']*+')*+>");
    private static final Pattern ATTRIBUTE = Pattern.compile("(?s)([\\w:.-]++)\\s*+=\\s*+([\"'])(.*?)\\2");
    private static final Pattern REFERENCE = Pattern.compile("&(?:#(\\d{1,6})|#x(\\p{XDigit}{1,5})|(\\w++));");
    private static final Map<String, String> ENTITIES =
            Map.of("lt", "<", "gt", ">", "amp", "&", "quot", "\"", "apos", "'");
    private static final String PROPERTIES = "properties";

    private final PackText text;
    private final String chars;
    private final PackSettings settings;
    private final Element map;
    private final Map<String, Value> values;

    /** The element of each property, by its value. */
    private final Map<Value, Element> elements = new HashMap<>();

    /** An element, with the offsets of its start tag, of its content, and of its end tag if it has one. */
    private record Element(String name, int start, int inside, int close, List<Element> children) {
        Optional<Element> child(String wanted) {
            return children.stream()
                    .filter(child -> child.name().equals(wanted))
                    .findFirst();
        }
    }

    TmxForm(PackText text, PackSettings settings) {
        this.text = text;
        this.chars = text.between(0, text.end(text.lines()));
        this.settings = settings;
        Element document = element("", 0, 0, MARKUP.matcher(chars));
        this.map = document.child("map").orElse(document);
        this.values = propertiesOf(map);
    }

    /** Reads on to the end tag. Of layers and tilesets, which are most of a map, the children are not kept. */
    private Element element(String name, int start, int inside, Matcher tags) {
        List<Element> children = new ArrayList<>();
        while (tags.find()) {
            String child = tags.group(2);
            if (child != null && !tags.group(1).isEmpty()) {
                return new Element(name, start, inside, tags.start(), children);
            }
            if (child != null) {
                Element read = chars.charAt(tags.end() - 2) == '/'
                        ? new Element(child, tags.start(), tags.end(), -1, List.of())
                        : element(child, tags.start(), tags.end(), tags);
                if (name.isEmpty() || name.equals("map") || name.startsWith("propert")) {
                    children.add(read);
                }
            }
        }
        return new Element(name, start, inside, -1, children);
    }

    private Map<String, Value> propertiesOf(Element owner) {
        Map<String, Value> properties = new LinkedHashMap<>();
        for (Element property : owner.child(PROPERTIES).map(Element::children).orElse(List.of())) {
            Value value = attribute(property, "value");
            Map<String, Value> members = propertiesOf(property);
            if (!members.isEmpty()) {
                value = new Value.Group(false, List.copyOf(members.values()), members, value.line(), -1, -1);
            } else if (value.start() == Value.NO_OFFSET && property.close() >= 0) {
                // A property of several lines is the text of its element.
                value = scalar(property.inside(), property.close());
            }
            elements.put(value, property);
            properties.put(attribute(property, "name").text(), value);
        }
        return properties;
    }

    private Value attribute(Element element, String name) {
        return ATTRIBUTE
                .matcher(chars)
                .region(element.start(), element.inside())
                .results()
                .filter(attribute -> attribute.group(1).equals(name))
                .findFirst()
                .map(attribute -> scalar(attribute.start(3), attribute.end(3)))
                .orElse(Value.Scalar.NONE);
    }

    private Value scalar(int start, int end) {
        String value = REFERENCE
                .matcher(chars.substring(start, end).replace("\r\n", "\n"))
                .replaceAll(found -> Matcher.quoteReplacement(
                        found.group(3) != null
                                ? ENTITIES.getOrDefault(found.group(3), found.group())
                                : Character.toString(
                                        found.group(1) != null
                                                ? Integer.parseInt(found.group(1))
                                                : Integer.parseInt(found.group(2), 16))));
        return new Value.Scalar(value, true, text.lineAt(start), start, end);
    }

    private String escaped(String value) {
        return value.codePoints()
                .mapToObj(c -> c < ' ' || "<>&\"'".indexOf(c) >= 0 || (c > '~' && !text.hasLike(c))
                        ? "&#" + c + ";"
                        : Character.toString(c))
                .collect(Collectors.joining());
    }

    @Override
    public FieldFile file() {
        return this;
    }

    @Override
    public List<LevelFields.Field> fieldsOf(int level) {
        return FieldForm.read(values, settings);
    }

    @Override
    public List<LevelFields.Field> countsOf(int level) {
        return FieldForm.counts(values, settings);
    }

    @Override
    public List<Patch> replace(int level, LevelFields.Field field, Map<Value, FieldText> changed) throws NotEditable {
        List<Patch> patches = new ArrayList<>();
        for (Map.Entry<Value, FieldText> value : changed.entrySet()) {
            Value old = value.getKey();
            if (old.start() == Value.NO_OFFSET) {
                throw new NotEditable("its property '" + field.name() + "' has no value; save the map in Tiled");
            }
            Element property = Objects.requireNonNull(elements.get(old));
            FieldForm.requirePlain(
                    field.name(),
                    attribute(property, "type").text(),
                    attribute(property, "propertytype").text());
            Splice splice = new Splice(
                    (int) old.start(), (int) old.end(), escaped(value.getValue().text()));
            patches.add(new Patch(this, old, List.of(splice)));
        }
        return patches;
    }

    @Override
    public List<Patch> add(int level, String name, FieldText value, @Nullable Value model) throws NotEditable {
        if (values.containsKey(name)) {
            throw FieldForm.taken(name);
        }
        String quote = chars.substring(map.start(), map.inside()).contains("\"") ? "\"" : "'";
        String tag = "<property name=" + quote + escaped(name) + quote + " value=" + quote + escaped(value.text())
                + quote + "/>";
        Element properties = map.child(PROPERTIES).orElse(null);
        Splice splice;
        if (properties != null && !properties.children().isEmpty()) {
            int end = properties.close() - blanksBefore(properties.close()).length();
            splice = new Splice(end, end, leadOf(properties.children().get(0)) + tag);
        } else {
            // Tiled writes the properties before the tilesets and layers.
            Element first = properties != null
                    ? properties
                    : map.children().stream()
                            .filter(child -> !child.name().equals("editorsettings"))
                            .findFirst()
                            .orElseThrow(FieldFile::disturbed);
            String lead = leadOf(first);
            String content = lead + lead.replaceFirst("^[\r\n]+", "") + tag;
            if (properties == null) {
                splice = new Splice(
                        first.start(), first.start(), "<properties>" + content + lead + "</properties>" + lead);
            } else if (properties.close() < 0) {
                splice = new Splice(first.inside() - 2, first.inside(), ">" + content + lead + "</properties>");
            } else {
                splice = new Splice(first.inside(), first.inside(), content);
            }
        }
        return List.of(new Patch(this, null, List.of(splice)));
    }

    /** The line ending and indent of an element that starts a line. */
    private String leadOf(Element element) {
        int line = text.lineAt(element.start());
        String indent = chars.substring(text.start(line), element.start());
        return line > 1 && indent.isBlank() ? text.endingAt(line - 1) + indent : "";
    }

    private String blanksBefore(int end) {
        String before = chars.substring(0, end);
        return before.substring(before.stripTrailing().length());
    }

    @Override
    public byte[] with(List<Patch> patches) throws NotEditable {
        byte[] edited = text.with(
                patches.stream().flatMap(patch -> patch.splices().stream()).toList());
        TmxForm now = new TmxForm(new PackText(edited, text.charset()), settings);
        List<Value> replaced =
                patches.stream().map(Patch::replaced).filter(Objects::nonNull).toList();
        if (now.values.size() != values.size() + patches.size() - replaced.size()
                || !agree(values, now.values, replaced)
                || !now.otherElements().equals(otherElements())) {
            throw FieldFile.disturbed();
        }
        return edited;
    }

    private static boolean agree(Map<String, Value> before, Map<String, Value> after, List<Value> replaced) {
        return before.entrySet().stream().allMatch(property -> {
            Value old = property.getValue();
            Value now = after.get(property.getKey());
            return now != null
                    && (replaced.contains(old) || old.text().equals(now.text()))
                    && agree(old.fields(), now.fields(), replaced);
        });
    }

    private List<String> otherElements() {
        return map.children().stream()
                .filter(child -> !child.name().equals(PROPERTIES))
                .map(child -> chars.substring(child.start(), Math.max(child.inside(), child.close())))
                .toList();
    }
}
