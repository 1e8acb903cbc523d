package dev.levelproof.edit;

import dev.levelproof.level.Unit;
import dev.levelproof.pack.locate.value.NamedValue;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A form in which pars and solutions are named fields. Levels go by their index in the pack. */
interface FieldForm {
    /** The pack's own file. */
    FieldFile file();

    /** The other files that patches have been made for. */
    default Map<FieldFile, FileVersion> referred() {
        return Map.of();
    }

    /** The level's own fields that are read, without those that it inherits. */
    List<LevelFields.Field> fieldsOf(int level) throws NotEditable;

    /** The level's own fields that may count the moves or pushes of its solution. Their roles are those units. */
    List<LevelFields.Field> countsOf(int level) throws NotEditable;

    /**
     * Sets some values within one field.
     *
     * @throws NotEditable if this level must be left as it is
     */
    List<FieldFile.Patch> replace(int level, LevelFields.Field field, Map<Value, FieldText> values) throws NotEditable;

    /**
     * Gives a level a new field.
     *
     * @param model a value of the pack whose quotes it should have
     * @throws NotEditable if this level must be left as it is
     */
    List<FieldFile.Patch> add(int level, String name, FieldText text, @Nullable Value model) throws NotEditable;

    /** Those of an editor's named values that are read. */
    static List<LevelFields.Field> read(Map<String, Value> values, PackSettings settings) {
        LevelFields fields = new LevelFields(settings);
        values.forEach(fields::add);
        return fields.read();
    }

    /** Those of some named values that are not read, and are named as the length of a solution. */
    static List<LevelFields.Field> counts(Map<String, Value> values, PackSettings settings) {
        List<LevelFields.Field> counts = new ArrayList<>();
        values.forEach((name, value) -> {
            String plain = new NamedValue(name, value).plainName();
            String word = plain.replaceFirst("^(?:num|solution)", "").replaceFirst("count$", "");
            if (value.text().matches("\\d+") && FieldRoles.of(name, settings) == null) {
                Unit.named(word).ifPresent(unit -> counts.add(new LevelFields.Field(unit.id(), name, value)));
            }
        });
        return counts;
    }

    /** Refuses a property of Tiled unless it is plain text or a number. A solution is no path, and no enum's value. */
    static void requirePlain(String name, String type, String customType) throws NotEditable {
        if (!customType.isEmpty() || !Set.of("", "string", "int", "float").contains(type)) {
            throw new NotEditable("its property '" + name + "' has the type "
                    + (customType.isEmpty() ? type : customType) + "; make it a string in Tiled, or mend it there");
        }
    }

    static NotEditable taken(String name) {
        return new NotEditable("its field '" + name + "' is not read as its solution; name another under 'fields' in"
                + " levelproof.toml");
    }
}
