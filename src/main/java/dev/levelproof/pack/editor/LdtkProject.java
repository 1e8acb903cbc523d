package dev.levelproof.pack.editor;

import dev.levelproof.level.Level;
import dev.levelproof.pack.draft.BoardGrid;
import dev.levelproof.pack.draft.BrokenFile;
import dev.levelproof.pack.draft.LevelDraft;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonToken;
import tools.jackson.databind.JsonNode;

/** Reads the levels of an LDtk project one at a time, in any of its worlds. */
final class LdtkProject implements LevelReader {
    private final JsonTrees json;
    private final PackContext pack;

    /** The name of each IntGrid value, by its layer's uid and the value. */
    private final Map<List<Integer>, String> valueNames = new HashMap<>();

    private boolean inLevels;
    private int index;

    private LdtkProject(Reader text, PackContext pack) {
        this.json = new JsonTrees(text);
        this.pack = pack;
    }

    static LevelReader open(Reader text, PackContext pack) {
        return new LdtkProject(text, pack);
    }

    @Override
    public @Nullable Level next() throws IOException {
        for (JsonToken token = json.advance(); token != null; token = json.advance()) {
            if (token == JsonToken.START_OBJECT && inLevels) {
                int line = json.line();
                JsonNode level = json.current();
                return levelOf(level, Math.max(line, json.lineOfCells()));
            }
            if (token == JsonToken.START_OBJECT && json.key().equals("defs")) {
                readValueNames(json.current());
            }
            inLevels = token == JsonToken.START_ARRAY && json.key().equals("levels");
        }
        return null;
    }

    private void readValueNames(JsonNode definitions) {
        for (JsonNode layer : definitions.path("layers")) {
            for (JsonNode value : layer.path("intGridValues")) {
                valueNames.put(
                        List.of(whole(layer, "uid"), whole(value, "value")), JsonTrees.text(value, "identifier"));
            }
        }
    }

    private static int whole(JsonNode node, String field) {
        return (int) JsonTrees.number(node, field);
    }

    private Level levelOf(JsonNode level, int line) {
        LevelDraft draft = new LevelDraft(pack);
        draft.setTitle(JsonTrees.text(level, "identifier"));
        for (JsonNode field : level.path("fieldInstances")) {
            draft.addField(JsonTrees.text(field, "__identifier"), JsonTrees.text(field, "__value"), line);
        }
        try {
            JsonNode layers = (level.path("layerInstances").isArray() ? level : external(level)).path("layerInstances");
            BoardGrid grid = gridOf(layers).build(line);
            return draft.finish(++index, grid);
        } catch (IOException e) {
            return BrokenFile.part(
                    pack, ++index, line, "the level " + JsonTrees.text(level, "identifier") + " was not read: ", e);
        }
    }

    private JsonNode external(JsonNode level) throws IOException {
        String path = JsonTrees.text(level, "externalRelPath");
        Path file = path.endsWith(".ldtkl") ? pack.fileBeside(path) : null;
        if (file == null) {
            throw new IOException(
                    "'" + path + "' is no .ldtkl file beside the project; unpack the project, or restore the file");
        }
        try (Reader text = JsonTrees.open(file)) {
            return new JsonTrees(text).next();
        }
    }

    /** Tiles are pictures where there is an IntGrid, and count, by their ids, only where there is none. */
    private LayeredGrid gridOf(JsonNode layers) throws IOException {
        boolean hasValues = layers.valueStream()
                .anyMatch(layer -> layer.path("intGridCsv").valueStream().anyMatch(value -> value.asInt(0) != 0));
        List<JsonNode> used = new ArrayList<>(layers.valueStream()
                .filter(layer ->
                        !layer.path(hasValues ? "intGridCsv" : "gridTiles").isEmpty())
                .toList());
        int size = Math.max(whole(used.isEmpty() ? layers.path(0) : used.get(0), "__gridSize"), 1);
        if (used.stream().anyMatch(layer -> whole(layer, "__gridSize") != size)) {
            throw new IOException("its layers have grids of different sizes");
        }
        LayeredGrid grid = new LayeredGrid(pack.legend());
        grid.include(0, 0);
        // The top layer comes first in the file.
        Collections.reverse(used);
        for (JsonNode layer : used) {
            addCells(grid, layer, size);
        }
        long covered = 0;
        for (JsonNode layer : layers) {
            for (JsonNode entity : layer.path("entityInstances")) {
                double width = JsonTrees.number(entity, "width");
                double height = JsonTrees.number(entity, "height");
                covered += (long) Math.min(Math.abs(width * height) / size / size, Limits.MAP_VALUES + 1);
                if (covered > Limits.MAP_VALUES) {
                    throw new LimitExceeded(
                            "the entities of a level may cover " + Limits.MAP_VALUES + " cells in all at most");
                }
                double x = entity.path("px").path(0).asDouble(0)
                        - width * entity.path("__pivot").path(0).asDouble(0);
                double y = entity.path("px").path(1).asDouble(0)
                        - height * entity.path("__pivot").path(1).asDouble(0);
                grid.cover(
                        x / size,
                        y / size,
                        width / size,
                        height / size,
                        List.of(JsonTrees.text(entity, "__identifier")));
            }
        }
        return grid;
    }

    private void addCells(LayeredGrid grid, JsonNode layer, int size) {
        int width = Math.max(whole(layer, "__cWid"), 1);
        grid.include(whole(layer, "__cHei") - 1, width - 1);
        JsonNode values = layer.path("intGridCsv");
        for (int i = 0; i < values.size(); i++) {
            int value = values.path(i).asInt(0);
            String name = valueNames.getOrDefault(List.of(whole(layer, "layerDefUid"), value), "");
            if (value != 0) {
                grid.put(
                        i / width,
                        i % width,
                        name.isEmpty() ? List.of(String.valueOf(value)) : List.of(String.valueOf(value), name));
            }
        }
        for (JsonNode tile : layer.path("gridTiles")) {
            grid.put(
                    tile.path("px").path(1).asInt(0) / size,
                    tile.path("px").path(0).asInt(0) / size,
                    List.of("tile" + whole(tile, "t")));
        }
    }

    @Override
    public int line() {
        return json.line();
    }
}
