package dev.levelproof.pack.read.ldtk;

import dev.levelproof.level.Level;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.LayeredGrid;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.JsonValues;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.parse.value.ValueEvent;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads the levels of an LDtk project one at a time, in any of its worlds. */
final class LdtkProject implements LevelReader {
    /** Pictures that LDtk derives from the cells, and rules for them. They are most of a file. */
    private static final Set<String> UNUSED = Set.of("autoLayerTiles", "autoRuleGroups", "cachedPixelData");

    private final JsonValues json;
    private final PackContext pack;

    /** The name of each IntGrid value, by its layer's uid and the value. */
    private final Map<List<Integer>, String> valueNames = new HashMap<>();

    private boolean inLevels;
    private int index;

    LdtkProject(Reader text, PackContext pack) {
        this.json = new JsonValues(text, 0);
        this.pack = pack;
    }

    @Override
    public @Nullable Level next() throws IOException {
        String key = "";
        for (ValueEvent event = json.next(); event != null; event = json.next()) {
            if (event.kind() == ValueEvent.Kind.MAP && inLevels) {
                Value level = json.tree(event, UNUSED);
                return levelOf(level, Math.max(level.line(), level.lineOf("intGridCsv")));
            }
            if (event.kind() == ValueEvent.Kind.MAP && key.equals("defs")) {
                readValueNames(json.tree(event, UNUSED));
            }
            inLevels = event.kind() == ValueEvent.Kind.LIST && key.equals("levels");
            key = event.kind() == ValueEvent.Kind.KEY ? event.literal().text() : "";
        }
        return null;
    }

    private void readValueNames(Value definitions) {
        for (Value layer : definitions.get("layers").items()) {
            for (Value value : layer.get("intGridValues").items()) {
                valueNames.put(List.of(whole(layer, "uid"), whole(value, "value")), value.text("identifier"));
            }
        }
    }

    private static int whole(Value node, String field) {
        return (int) node.number(field);
    }

    private Level levelOf(Value level, int line) {
        LevelDraft draft = new LevelDraft(pack);
        draft.setTitle(level.text("identifier"));
        for (Value field : level.get("fieldInstances").items()) {
            draft.addField(field.text("__identifier"), field.text("__value"), line);
        }
        try {
            Value layers = (level.get("layerInstances").isList() ? level : external(level)).get("layerInstances");
            BoardGrid grid = gridOf(layers).build(line);
            return draft.finish(++index, grid);
        } catch (IOException e) {
            return BrokenFile.part(pack, ++index, line, "the level " + level.text("identifier") + " was not read: ", e);
        }
    }

    private Value external(Value level) throws IOException {
        String path = level.text("externalRelPath");
        Path file = path.endsWith(".ldtkl") ? pack.fileBeside(path) : null;
        if (file == null) {
            throw new IOException(
                    "'" + path + "' is no .ldtkl file beside the project; unpack the project, or restore the file");
        }
        try (TextInput input = TextInput.open(file)) {
            JsonValues values = new JsonValues(input.text(), 0);
            return values.tree(values.next(), UNUSED);
        }
    }

    /** Tiles are pictures where there is an IntGrid, and count, by their ids, only where there is none. */
    private LayeredGrid gridOf(Value layers) throws IOException {
        boolean hasValues = layers.items().stream()
                .anyMatch(
                        layer -> layer.get("intGridCsv").items().stream().anyMatch(value -> (int) value.number() != 0));
        List<Value> used = new ArrayList<>(layers.items().stream()
                .filter(layer -> !layer.get(hasValues ? "intGridCsv" : "gridTiles")
                        .items()
                        .isEmpty())
                .toList());
        int size = Math.max(whole(used.isEmpty() ? layers.get(0) : used.get(0), "__gridSize"), 1);
        if (used.stream().anyMatch(layer -> whole(layer, "__gridSize") != size)) {
            throw new IOException("its layers have grids of different sizes");
        }
        LayeredGrid grid = new LayeredGrid(pack.legend());
        grid.include(0, 0);
        // The top layer comes first in the file.
        Collections.reverse(used);
        for (Value layer : used) {
            addCells(grid, layer, size);
        }
        long covered = 0;
        for (Value layer : layers.items()) {
            for (Value entity : layer.get("entityInstances").items()) {
                double width = entity.number("width");
                double height = entity.number("height");
                covered += (long) Math.min(Math.abs(width * height) / size / size, Limits.MAP_VALUES + 1);
                if (covered > Limits.MAP_VALUES) {
                    throw new LimitExceeded(
                            "the entities of a level may cover " + Limits.MAP_VALUES + " cells in all at most");
                }
                double x = entity.get("px").get(0).number()
                        - width * entity.get("__pivot").get(0).number();
                double y = entity.get("px").get(1).number()
                        - height * entity.get("__pivot").get(1).number();
                grid.cover(x / size, y / size, width / size, height / size, List.of(entity.text("__identifier")));
            }
        }
        return grid;
    }

    private void addCells(LayeredGrid grid, Value layer, int size) {
        int width = Math.max(whole(layer, "__cWid"), 1);
        grid.include(whole(layer, "__cHei") - 1, width - 1);
        Value values = layer.get("intGridCsv");
        for (int i = 0; i < values.items().size(); i++) {
            int value = (int) values.get(i).number();
            String name = valueNames.getOrDefault(List.of(whole(layer, "layerDefUid"), value), "");
            if (value != 0) {
                grid.put(
                        i / width,
                        i % width,
                        name.isEmpty() ? List.of(String.valueOf(value)) : List.of(String.valueOf(value), name));
            }
        }
        for (Value tile : layer.get("gridTiles").items()) {
            grid.put(
                    (int) tile.get("px").get(1).number() / size,
                    (int) tile.get("px").get(0).number() / size,
                    List.of("tile" + whole(tile, "t")));
        }
    }

    @Override
    public int line() {
        return json.line();
    }
}
