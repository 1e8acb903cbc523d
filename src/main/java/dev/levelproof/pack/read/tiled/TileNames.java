package dev.levelproof.pack.read.tiled;

import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a legend may call the tiles of a Tiled map: their global id, their class, or their property {@code type}. */
final class TileNames {
    /** The bits above these say how a tile is flipped. */
    private static final long ID_BITS = 0x0FFFFFFF;

    private static final int MOST_TILESET_FILES = 100;

    private final Map<Long, List<String>> classes = new HashMap<>();

    TileNames(Value map, PackContext pack) throws IOException {
        int files = 0;
        for (Value named : map.get("tilesets").items()) {
            String source = named.text("source");
            Value tileset = source.isEmpty() || ++files > MOST_TILESET_FILES ? named : external(source, pack);
            long first = (long) named.number("firstgid");
            for (Value tile : tileset.get("tiles").items()) {
                classes.put(first + (long) tile.number("id"), classesOf(tile));
            }
        }
    }

    private static Value external(String source, PackContext pack) throws IOException {
        Path file = source.matches("(?i).*\\.(?:tsx|tsj|xml|json)") ? pack.fileBeside(source) : null;
        if (file == null) {
            pack.warn(
                    1,
                    "the tileset " + PlainText.title(source)
                            + " is not a tileset file beside the map, so its tiles go by their ids alone");
            return Value.Scalar.NONE;
        }
        try (TextInput input = TextInput.open(file)) {
            return TmxTree.read(input);
        } catch (IOException e) {
            // What the parser says may quote the file, which need not be the map's to show.
            throw new IOException("its tileset " + source + " cannot be read", e);
        }
    }

    /** The class of a tile or object, which older files call its type, and its property {@code type}. */
    static List<String> classesOf(Value thing) {
        List<String> names = new ArrayList<>(List.of(thing.text("class"), thing.text("type")));
        for (Value property : thing.get("properties").items()) {
            names.add(property.text("name").equalsIgnoreCase("type") ? property.text("value") : "");
        }
        names.removeIf(String::isBlank);
        return names;
    }

    /** The names of a tile, its id first; none for an empty cell. */
    List<String> of(long flippedId) {
        long id = flippedId & ID_BITS;
        List<String> names = new ArrayList<>(id == 0 ? List.of() : List.of(Long.toString(id)));
        names.addAll(id == 0 ? List.of() : classes.getOrDefault(id, List.of()));
        return names;
    }
}
