package dev.levelproof.edit;

import dev.levelproof.level.Source;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.pack.ValuePacks;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.read.value.PlacedLevel;
import dev.levelproof.pack.read.value.ValueReader;
import dev.levelproof.pack.settings.PackSettings;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fields of levels in JSON, JSON Lines and YAML. */
final class DataFileForm implements FieldForm {
    private final ValueFile file;
    private final ValueSplicer splicer;
    private final Map<Integer, Member> members = new HashMap<>();
    private final BitSet shared = new BitSet();

    /** For each role, the first value that is not empty. */
    private final Map<String, Value> firstValues = new HashMap<>();

    /** A level's value, its fields that are read, and those that count its solution. */
    private record Member(Value value, List<LevelFields.Field> read, List<LevelFields.Field> counts) {}

    DataFileForm(String pack, ValueFile file, ReadOptions options) throws IOException {
        this.file = file;
        this.splicer = new ValueSplicer(file);
        PackSettings settings = options.settingsFor(pack);
        ValueReader reader =
                ValuePacks.open(pack, new ByteArrayInputStream(file.text().bytes()), options);
        for (PlacedLevel placed = reader == null ? null : reader.nextPlaced();
                reader != null && placed != null;
                placed = reader.nextPlaced()) {
            Source source = placed.level().source();
            Member before = members.get(source.index() - 1);
            // The levels of one string have one value, and none can have a field of its own.
            boolean sharesValue = before != null
                    && before.value().start() == placed.value().start()
                    && before.value().line() == placed.value().line();
            if (sharesValue) {
                shared.set(source.index() - 1, source.index() + 1);
            }
            placed.read().stream()
                    .filter(field -> !field.value().isBlank())
                    .forEach(field -> firstValues.putIfAbsent(field.role(), field.value()));
            if (source.pack().equals(pack)) {
                Map<String, Value> others = new LinkedHashMap<>();
                placed.others().forEach(field -> others.put(field.name(), field.value()));
                members.put(
                        source.index(),
                        new Member(outline(placed.value()), placed.read(), FieldForm.counts(others, settings)));
            }
        }
    }

    /** Of each list only the last item, which is enough to place a new field. A board's cells are not held. */
    private static Value outline(Value value) {
        if (!(value instanceof Value.Group group) || group.items().isEmpty()) {
            return value;
        }
        List<Value> items = group.items();
        List<Value> kept = group.isList() ? items.subList(items.size() - 1, items.size()) : items;
        return Value.Group.of(
                group.shape(),
                group.keys(),
                kept.stream().map(DataFileForm::outline).toList(),
                group.line(),
                group.start(),
                group.end());
    }

    @Override
    public FieldFile file() {
        return file;
    }

    @Override
    public List<LevelFields.Field> fieldsOf(int level) throws NotEditable {
        return member(level).read();
    }

    private Member member(int level) throws NotEditable {
        Member member = members.get(level);
        if (member == null) {
            throw new NotEditable("the file no longer has it; run the command again");
        }
        return member;
    }

    @Override
    public List<LevelFields.Field> countsOf(int level) throws NotEditable {
        return member(level).counts();
    }

    @Override
    public List<FieldFile.Patch> replace(int level, LevelFields.Field field, Map<Value, FieldText> values)
            throws NotEditable {
        return splicer.replace(values, firstValues.get(field.role()));
    }

    @Override
    public List<FieldFile.Patch> add(int level, String name, FieldText text, @Nullable Value model) throws NotEditable {
        Value map = member(level).value();
        String[] path = name.split("\\.", -1);
        for (int i = 0; i < path.length - 1; i++) {
            map = map.get(path[i]);
        }
        if (map.fields().isEmpty() || shared.get(level)) {
            throw new NotEditable("it has no place for the field '" + name + "'; "
                    + (path.length > 1 ? "add that field, empty" : "write the level as an object of its own"));
        }
        String key = path[path.length - 1];
        if (map.has(key)) {
            throw FieldForm.taken(name);
        }
        return List.of(splicer.addField(map, key, splicer.written(text, model)));
    }
}
