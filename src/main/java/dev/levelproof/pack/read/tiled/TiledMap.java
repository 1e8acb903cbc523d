package dev.levelproof.pack.read.tiled;

import dev.levelproof.level.Level;
import dev.levelproof.pack.board.LayeredGrid;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.NoPackException;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One map of Tiled as a level: its tile layers and objects, hidden ones too, stacked in order. */
final class TiledMap implements LevelReader {
    private final PackContext pack;
    private final Value map;
    private final TileNames tiles;
    private final LayeredGrid grid;
    private final int line;
    private long cellsRead;
    private boolean given;

    private TiledMap(Value map, PackContext pack) throws IOException {
        this.pack = pack;
        this.map = map;
        this.line = map.get("layers").lineOf("data");
        this.tiles = new TileNames(map, pack);
        this.grid = new LayeredGrid(pack.legend());
    }

    static LevelReader open(TextInput input, PackContext pack) throws IOException {
        Value map = TmxTree.read(input);
        if (!map.has("layers")) {
            throw new NoPackException(map.has("orientation") ? "it is a map without layers" : "it is a tileset");
        }
        return new TiledMap(map, pack);
    }

    @Override
    public @Nullable Level next() throws IOException {
        if (given) {
            return null;
        }
        given = true;
        if (!map.text("infinite").equals("true") && map.number("infinite") == 0) {
            grid.include(0, 0);
            grid.include((int) map.number("height") - 1, (int) map.number("width") - 1);
        }
        addLayers(map);
        if (grid.isEmpty()) {
            return null;
        }
        LevelDraft draft = new LevelDraft(pack);
        for (Value property : map.get("properties").items()) {
            draft.addField(property.text("name"), property.text("value"), line());
        }
        String orientation = map.text("orientation");
        if (orientation.equals("hexagonal") || orientation.equals("staggered")) {
            draft.add(LevelDraft.UNSUPPORTED_GAME.finding(
                    "the map is " + orientation + ", and only square grids are judged"));
        }
        return draft.finish(1, grid.build(line()));
    }

    private void addLayers(Value group) throws IOException {
        for (Value layer : group.get("layers").items()) {
            addLayers(layer);

            if (layer.has("data") || layer.has("tiles")) {
                addCells(layer, layer);
            }
            for (Value chunk : layer.get("chunks").items()) {
                addCells(layer, chunk);
            }
            for (Value object : layer.get("objects").items()) {
                addObject(object, layer.text("name"));
            }
        }
    }

    private void addCells(Value layer, Value chunk) throws IOException {
        if (grid.isTooLarge()) {
            return;
        }
        int width = (int) Math.max(chunk.number("width"), 0);
        long count = width * (long) (int) Math.max(chunk.number("height"), 0);
        spend((double) count);
        long[] ids = TileIds.of(layer, chunk, (int) count);
        for (int i = 0; i < ids.length; i++) {
            List<String> names = tiles.of(ids[i]);
            if (!names.isEmpty()) {
                grid.put((int) chunk.number("y") + i / width, (int) chunk.number("x") + i % width, names);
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
    private void addObject(Value object, String layer) throws LimitExceeded {
        if (object.has("text")) {
            return;
        }
        List<String> tile = tiles.of((long) object.number("gid"));
        String template = object.text("template").replaceAll("^.*/|\\.\\w+$", "");
        List<String> names = new ArrayList<>(TileNames.classesOf(object));
        names.addAll(tile);
        if (names.isEmpty() || pack.legend().defines(object.text("name"))) {
            names.add(Stream.of(object.text("name"), template, layer, "object")
                    .filter(name -> !name.isBlank())
                    .findFirst()
                    .orElseThrow());
        }
        // In an isometric map, both axes are measured in tile heights.
        double cellHeight = Math.max(map.number("tileheight"), 1);
        double cellWidth =
                map.text("orientation").equals("isometric") ? cellHeight : Math.max(map.number("tilewidth"), 1);
        double x = object.number("x") / cellWidth;
        double y = object.number("y") / cellHeight;
        double width = object.number("width") / cellWidth;
        double height = object.number("height") / cellHeight;
        if (tile.isEmpty() && template.isEmpty()) {
            spend(Math.abs(width * height) + 1);
            grid.cover(x, y, width, height, names);
            return;
        }
        // A tile hangs from its bottom left corner, about which it also turns, and takes one cell however tall it is.
        double turn = Math.toRadians(object.number("rotation"));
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
