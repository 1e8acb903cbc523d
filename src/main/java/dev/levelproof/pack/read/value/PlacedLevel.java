package dev.levelproof.pack.read.value;

import dev.levelproof.level.Level;
import dev.levelproof.pack.locate.value.NamedValue;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.field.LevelFields;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * A level with the values that it was read from, for whoever writes to its file or passes its fields on.
 *
 * @param value the member of the container. A map has the offsets of its brackets, and its last item says where a new
 *     field could follow. In JSON Lines, offsets count from the start of the value's line.
 * @param read the level's own fields that were read as its title, notes or solution. There are none where one string
 *     holds several levels.
 * @param others the level's own fields that were ignored or reported
 */
public record PlacedLevel(Level level, Value value, List<LevelFields.Field> read, List<NamedValue> others) {
    /** The {@link #others}, each within the maps that hold it in the file. */
    Map<String, Value> otherFields() {
        return nested(others, value);
    }

    private static Map<String, Value> nested(List<NamedValue> fields, Value owner) {
        Map<String, Value> map = new LinkedHashMap<>();
        Map<String, List<NamedValue>> inner = new LinkedHashMap<>();
        for (NamedValue field : fields) {
            String name = field.name();
            int dot = name.indexOf('.');
            if (dot < 0 || owner.has(name)) {
                map.put(name, field.value());
            } else {
                inner.computeIfAbsent(name.substring(0, dot), key -> new ArrayList<>())
                        .add(new NamedValue(name.substring(dot + 1), field.value()));
            }
        }
        inner.forEach((key, members) -> {
            Map<String, Value> group = nested(members, owner.get(key));
            map.put(
                    key,
                    new Value.Group(false, List.copyOf(group.values()), group, 0, Value.NO_OFFSET, Value.NO_OFFSET));
        });
        return map;
    }

    PlacedLevel with(Level changed) {
        return new PlacedLevel(changed, value, read, others);
    }
}
