package dev.levelproof.pack.read.tiled;

import dev.levelproof.pack.parse.value.Value;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The custom properties and the class of a map, layer, tile or object. */
final class TiledProperties {
    private static final String TYPE = "type";

    private TiledProperties() {}

    /** The values by name, in the order of the file. The members of a property that is a class are its fields. */
    static Map<String, Value> of(Value owner) {
        Value all = owner.get("properties");
        // Before Tiled 1.2, JSON had an object here.
        Map<String, Value> values = new LinkedHashMap<>(all.fields());
        for (Value property : all.isList() ? all.items() : List.<Value>of()) {
            values.put(property.text("name"), valueOf(property));
        }
        return values;
    }

    private static Value valueOf(Value property) {
        if (property.has("value")) {
            return property.get("value");
        }
        Map<String, Value> members = of(property);
        // XML leaves out the members of a class that have their default values.
        return members.isEmpty()
                ? new Value.Scalar(
                        property.text("propertytype"), true, property.line(), Value.NO_OFFSET, Value.NO_OFFSET)
                : new Value.Group(
                        false,
                        List.copyOf(members.values()),
                        members,
                        property.line(),
                        Value.NO_OFFSET,
                        Value.NO_OFFSET);
    }

    /** The properties that do not merely name their owner. */
    static Map<String, Value> besidesType(Value owner) {
        Map<String, Value> values = of(owner);
        values.entrySet().removeIf(TiledProperties::isType);
        return values;
    }

    /** The class of a tile or object, which most versions call its type, and its property {@code type}. */
    static List<String> classesOf(Value owner) {
        List<String> names = new ArrayList<>(List.of(owner.text("class"), owner.text(TYPE)));
        of(owner).entrySet().stream()
                .filter(TiledProperties::isType)
                .forEach(type -> names.add(type.getValue().text()));
        names.removeIf(String::isBlank);
        return names;
    }

    /** The custom class of a tile or object, or the empty string. */
    static String classNameOf(Value owner) {
        return owner.text(owner.text("class").isEmpty() ? TYPE : "class");
    }

    private static boolean isType(Map.Entry<String, Value> property) {
        return property.getKey().equalsIgnoreCase(TYPE)
                && property.getValue().items().isEmpty();
    }
}
