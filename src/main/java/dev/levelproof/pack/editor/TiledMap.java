package dev.levelproof.pack.editor;

import dev.levelproof.level.Level;
import dev.levelproof.pack.draft.LevelDraft;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.NoPackException;
import dev.levelproof.pack.draft.PackContext;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import java.io.IOException;
import java.io.Reader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tools.jackson.databind.JsonNode;

/** One map of Tiled as a level: its tile layers and objects, hidden ones too, stacked in order. */
final class TiledMap implements LevelReader {
    private final PackContext pack;
    private final JsonNode map;
    private final TileNames tiles;
    private final LayeredGrid grid;
    private int line;
    private long cellsRead;
    private boolean given;

    private TiledMap(JsonNode map, int line, PackContext pack) throws IOException {
        this.pack = pack;
        this.map = map;
        this.line = line;
        this.tiles = new TileNames(map, pack);
        this.grid = new LayeredGrid(pack.legend());
    }

    static LevelReader open(Reader text, PackContext pack) throws IOException {
        JsonTrees json = pack.head().startsWith("<") ? null : new JsonTrees(text);
        JsonNode map = json == null ? TmxTree.read(text) : json.next();
        if (!map.has("layers")) {
            throw new NoPackException(map.has("orientation") ? "it is a map without layers" : "it is a tileset");
        }
        return new TiledMap(map, json == null ? 0 : json.lineOfCells(), pack);
    }

    @Override
    public @Nullable Level next() throws IOException {
        if (given) {
            return null;
        }
        given = true;
        if (!map.path("infinite").asBoolean(false) && JsonTrees.number(map, "infinite") == 0) {
            grid.include(0, 0);
            grid.include((int) JsonTrees.number(map, "height") - 1, (int) JsonTrees.number(map, "width") - 1);
        }
        addLayers(map);
        if (grid.isEmpty()) {
            return null;
        }
        LevelDraft draft = new LevelDraft(pack);
        for (JsonNode property : map.path("properties")) {
            draft.addField(JsonTrees.text(property, "name"), JsonTrees.text(property, "value"), line());
        }
        String orientation = JsonTrees.text(map, "orientation");
        if (orientation.equals("hexagonal") || orientation.equals("staggered")) {
            draft.add(LevelDraft.UNSUPPORTED_GAME.finding(
                    "the map is " + orientation + ", and only square grids are judged"));
        }
        return draft.finish(1, grid.build(line()));
    }

    private void addLayers(JsonNode group) throws IOException {
        for (JsonNode layer : group.path("layers")) {
            addLayers(layer);
            line = line == 0 ? (int) JsonTrees.number(layer, TmxTree.LINE) : line;
            if (layer.has("data") || layer.has("tiles")) {
                addCells(layer, layer);
            }
            for (JsonNode chunk : layer.path("chunks")) {
                addCells(layer, chunk);
            }
            for (JsonNode object : layer.path("objects")) {
                addObject(object, JsonTrees.text(layer, "name"));
            }
        }
    }

    private void addCells(JsonNode layer, JsonNode chunk) throws IOException {
        if (grid.isTooLarge()) {
            return;
        }
        int width = (int) Math.max(JsonTrees.number(chunk, "width"), 0);
        long count = width * (long) (int) Math.max(JsonTrees.number(chunk, "height"), 0);
        spend((double) count);
        long[] ids = TileIds.of(layer, chunk, (int) count);
        for (int i = 0; i < ids.length; i++) {
            List<String> names = tiles.of(ids[i]);
            if (!names.isEmpty()) {
                grid.put(
                        (int) JsonTrees.number(chunk, "y") + i / width,
                        (int) JsonTrees.number(chunk, "x") + i % width,
                        names);
            }
        }
    }

    private void spend(double cells) throws LimitExceeded {
        cellsRead += (long) Math.min(cells, Limits.MAP_VALUES + 1);
        if (cellsRead > Limits.MAP_VALUES) {
            throw new LimitExceeded("the layers of a map may have " + Limits.MAP_VALUES + " cells in all at most");
        }
    }

    /** An object goes by its class, its tile or its name, and for want of those by its template or its layer. */
    private void addObject(JsonNode object, String layer) throws LimitExceeded {
        if (object.has("text")) {
            return;
        }
        List<String> tile = tiles.of((long) JsonTrees.number(object, "gid"));
        String template = JsonTrees.text(object, "template").replaceAll("^.*/|\\.\\w+$", "");
        List<String> names = new ArrayList<>(TileNames.classesOf(object));
        names.addAll(tile);
        if (names.isEmpty() || pack.legend().defines(JsonTrees.text(object, "name"))) {
            names.add(Stream.of(JsonTrees.text(object, "name"), template, layer, "object")
                    .filter(name -> !name.isBlank())
                    .findFirst()
                    .orElseThrow());
        }
        // In an isometric map, both axes are measured in tile heights.
        double cellHeight = Math.max(JsonTrees.number(map, "tileheight"), 1);
        double cellWidth = JsonTrees.text(map, "orientation").equals("isometric")
                ? cellHeight
                : Math.max(JsonTrees.number(map, "tilewidth"), 1);
        double x = JsonTrees.number(object, "x") / cellWidth;
        double y = JsonTrees.number(object, "y") / cellHeight;
        double width = JsonTrees.number(object, "width") / cellWidth;
        double height = JsonTrees.number(object, "height") / cellHeight;
        if (tile.isEmpty() && template.isEmpty()) {
            spend(Math.abs(width * height) + 1);
            grid.cover(x, y, width, height, names);
            return;
        }
        // A tile hangs from its bottom left corner, about which it also turns, and takes one cell however tall it is.
        double turn = Math.toRadians(JsonTrees.number(object, "rotation"));
        double across = (width == 0 ? 1 : width) / 2;
        double up = (height == 0 ? 1 : Math.min(height, 1)) / 2;
        grid.cover(
                x + across * Math.cos(turn) + up * Math.sin(turn),
                y + across * Math.sin(turn) - up * Math.cos(turn),
                0,
                0,
                names);
    }

    @Override
    public int line() {
        return Math.max(line, 1);
    }
}
