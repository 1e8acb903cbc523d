package dev.levelproof.pack.read.value;

import dev.levelproof.level.Level;
import dev.levelproof.pack.locate.value.NamedValue;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.field.LevelFields;
import java.util.List;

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
    PlacedLevel with(Level changed) {
        return new PlacedLevel(changed, value, read, others);
    }
}
