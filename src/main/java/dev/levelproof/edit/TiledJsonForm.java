package dev.levelproof.edit;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.settings.PackSettings;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The properties of a Tiled map in JSON. */
final class TiledJsonForm implements FieldForm {
    private static final String PROPERTIES = "properties";

    private final ValueFile file;
    private final ValueSplicer splicer;
    private final Value map;
    private final Map<String, Value> values;
    private final List<LevelFields.Field> read;
    private final List<LevelFields.Field> counts;

    TiledJsonForm(ValueFile file, PackSettings settings) throws IOException {
        this.file = file;
        this.splicer = new ValueSplicer(file);
        this.map = file.root(Set.of("data", "wangsets", "tiles", "objects"));
        Value properties = map.get(PROPERTIES);
        // Before Tiled 1.2, the properties were an object.
        this.values = new LinkedHashMap<>(properties.fields());
        if (properties.isList()) {
            properties.items().forEach(property -> values.put(property.text("name"), property.get("value")));
        }
        this.read = FieldForm.read(values, settings);
        this.counts = FieldForm.counts(values, settings);
    }

    @Override
    public FieldFile file() {
        return file;
    }

    @Override
    public List<LevelFields.Field> fieldsOf(int level) {
        return read;
    }

    @Override
    public List<LevelFields.Field> countsOf(int level) {
        return counts;
    }

    @Override
    public List<FieldFile.Patch> replace(int level, LevelFields.Field field, Map<Value, FieldText> changed)
            throws NotEditable {
        for (Value property : map.get(PROPERTIES).items()) {
            if (changed.containsKey(property.get("value"))) {
                FieldForm.requirePlain(field.name(), property.text("type"), property.text("propertytype"));
            }
        }
        FieldForm.requirePlain(field.name(), map.get("propertytypes").text(field.name()), "");
        return splicer.replace(changed, null);
    }

    @Override
    public List<FieldFile.Patch> add(int level, String name, FieldText text, @Nullable Value model) throws NotEditable {
        if (values.containsKey(name)) {
            throw FieldForm.taken(name);
        }
        Value properties = map.get(PROPERTIES);
        String value = splicer.quoted(text.text(), "\"");
        if (!properties.fields().isEmpty()) {
            return List.of(splicer.addField(properties, name, value));
        }
        if (!properties.items().isEmpty()) {
            Map<String, String> property = new TreeMap<>(Map.of("name", name, "type", "string", "value", text.text()));
            return List.of(splicer.addItem(properties, property));
        }
        String list = "[{\"name\":" + splicer.quoted(name, "\"") + ",\"type\":\"string\",\"value\":" + value + "}]";
        if (map.has(PROPERTIES) && !properties.isList()) {
            throw new NotEditable("its properties are no list; save the map with Tiled 1.2 or later");
        }
        return List.of(
                properties.isList()
                        ? splicer.replaceWithJson(properties, list)
                        : splicer.addField(map, PROPERTIES, list));
    }
}
