package dev.levelproof.pack.read.tiled;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.layered.DamagedPart;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The classes of a Tiled project. A map stores only the members that differ from their class's defaults, and does not
 * name its project, so the nearest one above it is taken, or else one nearby that lists its folder. It is opened when a
 * class is first asked for.
 */
final class CustomClasses {
    private static final String ENDING = ".tiled-project";
    private static final int DEEPEST = 20;
    private static final int MOST_MEMBERS = 100_000;

    private final PackContext pack;
    private final int line;
    private final Map<String, Value> byName = new HashMap<>();
    private final Map<String, Map<String, Value>> defaults = new HashMap<>();
    private @Nullable List<String> projects;
    private int members;

    /** Defaults are said to stand on {@code line} of the map, since findings point into that file. */
    CustomClasses(PackContext pack, int line) {
        this.pack = pack;
        this.line = line;
    }

    /** Whether there is a project, so that a class that it does not define is known to have no members. */
    boolean hasProject() throws IOException {
        if (projects == null) {
            projects = new ArrayList<>(pack.nearestFiles(ENDING));
            if (projects.isEmpty()) {
                pack.nearbyFiles(ENDING).stream().filter(this::listsMap).forEach(projects::add);
            }
            for (String path : projects) {
                read(path);
            }
        }
        return !projects.isEmpty();
    }

    private boolean listsMap(String path) {
        try {
            Path map = Path.of(pack.name().replace('!', '/')).toAbsolutePath().normalize();
            return open(path).get("folders").items().stream()
                    .anyMatch(folder -> map.startsWith(map.resolveSibling(path)
                            .resolveSibling(folder.text())
                            .normalize()));
        } catch (InvalidPathException e) {
            return false;
        }
    }

    private Value open(String path) {
        try (TextInput input = pack.openReferred(path)) {
            return input == null ? Value.Scalar.NONE : TmxTree.read(input);
        } catch (IOException e) {
            return Value.Scalar.NONE;
        }
    }

    private void read(String path) throws IOException {
        Value project = open(path);
        if (project.fields().isEmpty()) {
            throw new DamagedPart(line, "its project '" + path + "' is damaged; restore the file");
        }
        for (Value type : project.get("propertyTypes").items()) {
            Value other = type.text("type").equals("class") ? byName.put(type.text("name"), type) : null;
            if (other != null && !contentOf(other.get("members")).equals(contentOf(type.get("members")))) {
                throw new DamagedPart(
                        line,
                        "two projects beside each other define the class '" + type.text("name") + "' differently;"
                                + " move the map's own project nearer to it than the other");
            }
        }
    }

    private static List<Object> contentOf(Value value) {
        return List.of(
                value.text(),
                value.fields().keySet(),
                value.items().stream().map(CustomClasses::contentOf).toList());
    }

    boolean defines(String name) throws IOException {
        return !name.isBlank() && hasProject() && byName.containsKey(name);
    }

    /**
     * Some properties, with the defaults of a class for those that are not among them.
     *
     * @param use what has the class, as a project's {@code useAs} spells it: map, layer, tile or object
     */
    Map<String, Value> beneath(Map<String, Value> own, String name, String use) throws IOException {
        if (!defines(name)) {
            return own;
        }
        Value uses = byName.getOrDefault(name, Value.Scalar.NONE).get("useAs");
        if (uses.isList() && uses.items().stream().noneMatch(item -> item.text().equals(use))) {
            return own;
        }
        Map<String, Value> all = new LinkedHashMap<>(own);
        for (Map.Entry<String, Value> member : defaultsOf(name, 0).entrySet()) {
            all.merge(member.getKey(), member.getValue(), (set, usual) -> overlaid(usual, set));
        }
        return all;
    }

    /** The properties of a map or layer, in which one that is itself of a class has all its members. */
    Map<String, Value> propertiesOf(Value owner, String use) throws IOException {
        Map<String, Value> own = TiledProperties.of(owner);
        for (Value property : owner.get("properties").items()) {
            String type = property.text("propertytype");
            if (defines(type)) {
                Value usual = group(defaultsOf(type, 0));
                own.computeIfPresent(property.text("name"), (name, set) -> overlaid(usual, set));
            }
        }
        return beneath(own, owner.text("class"), use);
    }

    private Map<String, Value> defaultsOf(String name, int depth) throws IOException {
        Map<String, Value> known = defaults.get(name);
        if (known != null) {
            return known;
        }
        if (depth > DEEPEST) {
            throw new LimitExceeded("the classes of a project may nest " + DEEPEST + " deep at most");
        }
        Map<String, Value> values = new LinkedHashMap<>();
        for (Value member :
                byName.getOrDefault(name, Value.Scalar.NONE).get("members").items()) {
            String type = member.text("propertyType");
            Value value = member.get("value");
            values.put(
                    member.text("name"),
                    inMap(defines(type) ? overlaid(group(defaultsOf(type, depth + 1)), value) : value));
        }
        defaults.put(name, values);
        return values;
    }

    private Value overlaid(Value usual, Value set) {
        if (usual.fields().isEmpty()) {
            return set;
        }
        Map<String, Value> all = new LinkedHashMap<>(usual.fields());
        set.fields().forEach((name, value) -> all.merge(name, value, this::overlaid));
        return group(all);
    }

    private Value inMap(Value value) throws LimitExceeded {
        if (++members > MOST_MEMBERS) {
            throw new LimitExceeded("the classes of a map may have " + MOST_MEMBERS + " members in all at most");
        }
        if (value instanceof Value.Scalar) {
            return new Value.Scalar(value.text(), value.isString(), line, Value.NO_OFFSET, Value.NO_OFFSET);
        }
        List<Value> items = new ArrayList<>();
        for (Value item : value.items()) {
            items.add(inMap(item));
        }
        Map<String, Value> fields = new LinkedHashMap<>();
        Iterator<Value> item = items.iterator();
        value.fields().keySet().forEach(name -> fields.put(name, item.next()));
        return new Value.Group(value.isList(), items, fields, line, Value.NO_OFFSET, Value.NO_OFFSET);
    }

    private Value group(Map<String, Value> fields) {
        return new Value.Group(false, List.copyOf(fields.values()), fields, line, Value.NO_OFFSET, Value.NO_OFFSET);
    }
}
