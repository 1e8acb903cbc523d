package dev.levelproof.edit;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.settings.PackSettings;
import java.util.List;
import java.util.Map;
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

    static NotEditable taken(String name) {
        return new NotEditable("its field '" + name + "' is not read as its solution; name another under 'fields' in"
                + " levelproof.toml");
    }
}
