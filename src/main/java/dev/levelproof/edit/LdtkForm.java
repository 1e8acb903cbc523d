package dev.levelproof.edit;

import dev.levelproof.pack.PackFile;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.settings.PackSettings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The fields of the levels of an LDtk project. A game reads a field's {@code __value} and the editor its {@code
 * realEditorValues}, and a level with a file of its own has both there and in the project. All must change together.
 */
final class LdtkForm implements FieldForm {
    private static final Set<String> UNUSED = Set.of("layerInstances", "toc", "tilesets", "layers", "entities");
    private static final Pattern WRITABLE = Pattern.compile("(?:Array<)?(Int|Float|String|Multilines)>?");

    private final Path project;
    private final ValueFile file;
    private final PackSettings settings;
    private final Value definitions;
    private final List<Value> entries = new ArrayList<>();
    private final Map<FieldFile, FileVersion> referred = new LinkedHashMap<>();

    /** By level, the copy in its own file, once it is to change. */
    private final Map<Integer, Copy> separate = new HashMap<>();

    /** A level as one file has it. */
    private record Copy(
            ValueFile file, Value level, @Nullable FileVersion version) {
        Map<String, Value> instances() {
            Map<String, Value> instances = new LinkedHashMap<>();
            level.get("fieldInstances").items().forEach(field -> instances.put(field.text("__identifier"), field));
            return instances;
        }
    }

    LdtkForm(Path project, ValueFile file, PackSettings settings) throws IOException {
        this.project = project;
        this.file = file;
        this.settings = settings;
        Value root = file.root(UNUSED);
        this.definitions = root.get("defs").get("levelFields");
        root.fields().forEach((key, value) -> {
            if (key.equals("levels")) {
                entries.addAll(value.items());
            } else if (key.equals("worlds")) {
                value.items()
                        .forEach(world -> entries.addAll(world.get("levels").items()));
            }
        });
    }

    @Override
    public FieldFile file() {
        return file;
    }

    @Override
    public Map<FieldFile, FileVersion> referred() {
        return referred;
    }

    private Copy inProject(int level) throws NotEditable {
        if (level > entries.size()) {
            throw new NotEditable("the project no longer has it; run the command again");
        }
        return new Copy(file, entries.get(level - 1), null);
    }

    /** The copy that the level is read from. */
    private Copy main(int level) throws NotEditable {
        Copy entry = inProject(level);
        String path = entry.level().text("externalRelPath");
        if (path.isEmpty() || separate.containsKey(level)) {
            return separate.getOrDefault(level, entry);
        }
        try {
            Path own = project.resolveSibling(path.replace('\\', '/'));
            if (!path.endsWith(".ldtkl") || !Files.isRegularFile(own) || Files.size(own) > PackEditor.MOST_BYTES) {
                throw new NotEditable("its file " + path + " is missing, or too large for the heap");
            }
            FileVersion version = FileVersion.read(own);
            ValueFile json = new ValueFile(new PackText(version.bytes(), StandardCharsets.UTF_8), PackFile.Kind.JSON);
            Value whole = json.root(UNUSED);
            return whole.has("fieldInstances") ? new Copy(json, whole, version) : entry;
        } catch (IOException | InvalidPathException e) {
            throw new NotEditable("its file " + path + " cannot be read; restore it");
        }
    }

    @Override
    public List<LevelFields.Field> fieldsOf(int level) throws NotEditable {
        return FieldForm.read(valuesOf(level), settings);
    }

    private Map<String, Value> valuesOf(int level) throws NotEditable {
        Map<String, Value> values = new LinkedHashMap<>();
        main(level).instances().forEach((name, instance) -> values.put(name, instance.get("__value")));
        return values;
    }

    @Override
    public List<LevelFields.Field> countsOf(int level) throws NotEditable {
        return FieldForm.counts(valuesOf(level), settings);
    }

    @Override
    public List<FieldFile.Patch> replace(int level, LevelFields.Field field, Map<Value, FieldText> values)
            throws NotEditable {
        Copy main = main(level);
        Value instance = main.instances().getOrDefault(field.name(), Value.Scalar.NONE);
        Matcher type = WRITABLE.matcher(instance.text("__type"));
        boolean numbers =
                type.matches() && (type.group(1).equals("Int") || type.group(1).equals("Float"));
        if (!type.matches()
                || (numbers && !field.role().equals("par") && !countsOf(level).contains(field))) {
            throw new NotEditable("its field '" + field.name() + "' has the type " + instance.text("__type")
                    + "; make it a String in LDtk, or mend it there");
        }
        Value old = field.value();
        List<String> texts = values.containsKey(old)
                ? values.get(old).items()
                : old.items().stream()
                        .map(item -> values.getOrDefault(item, FieldText.of(item.text()))
                                .text())
                        .toList();
        boolean isList = instance.text("__type").startsWith("Array");
        if (numbers) {
            requireInRange(field.name(), texts);
        }
        ValueSplicer splicer = new ValueSplicer(main.file());
        List<String> items = isList ? texts : List.of(String.join(" ", texts));
        String shown = items.stream()
                .map(item -> !numbers ? splicer.quoted(item, "\"") : item.isEmpty() ? "null" : item)
                .collect(Collectors.joining(","));
        List<FieldFile.Patch> patches = new ArrayList<>();
        FileVersion version = main.version();
        if (version != null) {
            separate.put(level, main);
            referred.put(main.file(), version);
        }
        for (Copy copy : version == null ? List.of(main) : List.of(main, inProject(level))) {
            Value own = copy.instances().get(field.name());
            if (own != null) {
                ValueSplicer into = new ValueSplicer(copy.file());
                patches.add(into.replaceWithJson(own.get("__value"), isList ? "[" + shown + "]" : shown));
                patches.addAll(editorValues(into, own, numbers ? type.group(1) : "String", items));
            }
        }
        return patches;
    }

    /** The editor would move a figure into the range that the project allows. */
    private void requireInRange(String name, List<String> figures) throws NotEditable {
        for (Value definition : definitions.items()) {
            Value min = definition.get("min");
            Value max = definition.get("max");
            if (definition.text("identifier").equals(name)
                    && figures.stream()
                            .filter(figure -> !figure.isEmpty())
                            .map(Double::parseDouble)
                            .anyMatch(
                                    n -> (!min.isNull() && n < min.number()) || (!max.isNull() && n > max.number()))) {
                throw new NotEditable("the project does not allow " + String.join(", ", figures) + " in the field '"
                        + name + "'; widen its limits in LDtk");
            }
        }
    }

    /** A field that has the project's default has no editor's value yet, and gets one. */
    private static List<FieldFile.Patch> editorValues(
            ValueSplicer into, Value instance, String type, List<String> items) {
        Value old = instance.get("realEditorValues");
        if (!old.isList()) {
            return List.of();
        }
        // The editor keeps backslashes and line breaks escaped within its strings.
        List<String> params = items.stream()
                .map(item -> type.equals("String")
                        ? into.quoted(item.replace("\\", "\\\\").replace("\n", "\\n"), "\"")
                        : item)
                .toList();
        if (old.items().size() == items.size()
                && old.items().stream()
                        .allMatch(value -> value.get("params").items().size() == 1)) {
            return IntStream.range(0, items.size())
                    .mapToObj(i -> into.replaceWithJson(old.get(i).get("params").get(0), params.get(i)))
                    .toList();
        }
        return List.of(into.replaceWithJson(
                old,
                params.stream()
                        .map(param -> param.isEmpty()
                                ? "null"
                                : "{ \"id\": \"V_" + type + "\", \"params\": [" + param + "] }")
                        .collect(Collectors.joining(", ", "[", "]"))));
    }

    @Override
    public List<FieldFile.Patch> add(int level, String name, FieldText text, @Nullable Value model) throws NotEditable {
        throw new NotEditable("the project gives it no field '" + name + "'; in LDtk, add a level field of that name"
                + " with the type String, and save");
    }
}
