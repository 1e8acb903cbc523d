package dev.levelproof.pack.editor;

import dev.levelproof.pack.draft.PackContext;
import dev.levelproof.pack.io.PeekedText;
import dev.levelproof.pack.io.PlainText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.MissingNode;

/** What a legend may call the tiles of a Tiled map: their global id, their class, or their property {@code type}. */
final class TileNames {
    /** The bits above these say how a tile is flipped. */
    private static final long ID_BITS = 0x0FFFFFFF;

    private static final int MOST_TILESET_FILES = 100;

    private final Map<Long, List<String>> classes = new HashMap<>();

    TileNames(JsonNode map, PackContext pack) throws IOException {
        int files = 0;
        for (JsonNode named : map.path("tilesets")) {
            String source = JsonTrees.text(named, "source");
            JsonNode tileset = source.isEmpty() || ++files > MOST_TILESET_FILES ? named : external(source, pack);
            long first = (long) JsonTrees.number(named, "firstgid");
            for (JsonNode tile : tileset.path("tiles")) {
                classes.put(first + (long) JsonTrees.number(tile, "id"), classesOf(tile));
            }
        }
    }

    private static JsonNode external(String source, PackContext pack) throws IOException {
        Path file = source.matches("(?i).*\\.(?:tsx|tsj|xml|json)") ? pack.fileBeside(source) : null;
        if (file == null) {
            pack.warn(
                    1,
                    "the tileset " + PlainText.title(source)
                            + " is not a tileset file beside the map, so its tiles go by their ids alone");
            return MissingNode.getInstance();
        }
        try (PeekedText text = new PeekedText(JsonTrees.open(file), false)) {
            return text.head().stripLeading().startsWith("<") ? TmxTree.read(text) : new JsonTrees(text).next();
        } catch (IOException e) {
            // What the parser says may quote the file, which need not be the map's to show.
            throw new IOException("its tileset " + source + " cannot be read", e);
        }
    }

    /** The class of a tile or object, which older files call its type, and its property {@code type}. */
    static List<String> classesOf(JsonNode thing) {
        List<String> names = new ArrayList<>(List.of(JsonTrees.text(thing, "class"), JsonTrees.text(thing, "type")));
        for (JsonNode property : thing.path("properties")) {
            names.add(
                    JsonTrees.text(property, "name").equalsIgnoreCase("type") ? JsonTrees.text(property, "value") : "");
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
