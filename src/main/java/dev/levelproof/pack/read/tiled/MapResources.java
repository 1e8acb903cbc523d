package dev.levelproof.pack.read.tiled;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.layered.DamagedPart;
import dev.levelproof.pack.read.layered.Numbers;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The tilesets and templates of one map. A file is opened when a tile or object first needs it. */
final class MapResources {
    /** The bits above these say how a tile is flipped, which does not move it. */
    static final long ID_BITS = 0x0FFFFFFF;

    private static final int MOST_FILES = 1000;
    private static final Pattern ENDINGS = Pattern.compile("(?is).*\\.(?:tsx|tsj|tx|tj|xml|json)");

    /** The object that a template holds, and its tile if it has one. */
    record Template(Value object, @Nullable MapTile tile) {
        static final Template NONE = new Template(Value.Scalar.NONE, null);
    }

    private final PackContext pack;
    private final NavigableMap<Long, Value> listed = new TreeMap<>();
    private final Map<String, Long> firstIds = new HashMap<>();
    private final Map<Long, Tileset> byFirstId = new HashMap<>();
    private final Map<String, Tileset> byPath = new HashMap<>();
    private final Map<String, Template> templates = new HashMap<>();
    private int files;
    private long values;

    MapResources(Value map, PackContext pack) throws DamagedPart {
        this.pack = pack;
        for (Value entry : map.get("tilesets").items()) {
            long first = Math.max((long) Numbers.field(entry, "firstgid"), 1);
            listed.put(first, entry);
            firstIds.put(normal(entry.text("source")), first);
        }
    }

    static boolean isFlipped(long flippedId) {
        return (flippedId & ~ID_BITS) != 0;
    }

    /** The tile with a global id, or {@code null} for an empty cell. */
    @Nullable
    MapTile tile(long flippedId) throws IOException {
        long gid = flippedId & ID_BITS;
        Map.Entry<Long, Value> entry = listed.floorEntry(gid);
        if (entry == null) {
            return gid == 0 ? null : new MapTile(Tileset.NONE, gid - 1, gid);
        }
        Tileset tileset = byFirstId.get(entry.getKey());
        if (tileset == null) {
            Value named = entry.getValue();
            tileset = named.has("source") ? tilesetAt(normal(named.text("source")), named.line()) : new Tileset(named);
            byFirstId.put(entry.getKey(), tileset);
        }
        return new MapTile(tileset, gid - entry.getKey(), gid);
    }

    /** The template that an object of the map names. */
    Template templateOf(Value instance) throws IOException {
        String path = instance.text("template");
        Template template = path.isEmpty() ? Template.NONE : templates.get(path);
        if (template == null) {
            Value file = read("template", path, instance.line(), "object", "objects");
            Value object = file.has("object")
                    ? file.get("object")
                    : file.get("objects").get(0);
            template = new Template(object, tileOf(file, object, path, instance.line()));
            templates.put(path, template);
        }
        return template;
    }

    /** A template numbers tiles by a tileset entry of its own, whose path starts at the template's folder. */
    private @Nullable MapTile tileOf(Value file, Value object, String path, int line) throws IOException {
        long gid = (long) Numbers.field(object, "gid") & ID_BITS;
        if (gid == 0) {
            return null;
        }
        Value entry =
                file.has("tileset") ? file.get("tileset") : file.get("tilesets").get(0);
        String source = normal(path + "/../" + entry.text("source"));
        long id = gid - Math.max((long) Numbers.field(entry, "firstgid"), 1);
        Long first = firstIds.get(source);
        return new MapTile(tilesetAt(source, line), id, first == null ? 0 : first + id);
    }

    private Tileset tilesetAt(String path, int line) throws IOException {
        Tileset tileset = byPath.get(path);
        if (tileset == null) {
            tileset = new Tileset(read("tileset", path, line, "tilewidth", "tiles"));
            byPath.put(path, tileset);
        }
        return tileset;
    }

    /** Reads a file, which is of its kind if it has one of two keys. */
    private Value read(String kind, String path, int line, String key, String otherKey) throws IOException {
        String subject = "its " + kind + " '" + path + "'";
        Value tree;
        try (TextInput input = ENDINGS.matcher(path).matches() ? pack.openReferred(path) : null) {
            tree = input == null ? null : TmxTree.read(input);
        } catch (LimitExceeded e) {
            throw e;
        } catch (IOException e) {
            // What the parser says may quote the file, which need not be the map's to show.
            tree = Value.Scalar.NONE;
        }
        if (tree == null) {
            throw new DamagedPart(
                    line,
                    subject + " is not a " + kind + " file at that path from the map; restore it, correct the path or,"
                            + " in Tiled, " + (kind.equals("tileset") ? "embed the tileset" : "detach the object"));
        }
        if (!tree.has(key) && !tree.has(otherKey)) {
            throw new DamagedPart(line, subject + " is damaged or is no " + kind + "; restore the file");
        }
        values += sizeOf(tree);
        if (++files > MOST_FILES || values > Limits.MAP_VALUES / 8) {
            throw new LimitExceeded("a map may use " + MOST_FILES + " tilesets and templates, with "
                    + Limits.MAP_VALUES / 8 + " values in all, at most");
        }
        return tree;
    }

    private static long sizeOf(Value value) {
        return 1
                + value.text().length() / 100
                + value.items().stream().mapToLong(MapResources::sizeOf).sum();
    }

    private static String normal(String path) {
        try {
            return Path.of(path.replace('\\', '/')).normalize().toString().replace('\\', '/');
        } catch (InvalidPathException e) {
            return path;
        }
    }
}
