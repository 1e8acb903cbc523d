package dev.levelproof.pack.read.tiled;

import dev.levelproof.level.Finding;
import dev.levelproof.pack.board.Thing;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.layered.DamagedPart;
import dev.levelproof.pack.read.layered.Numbers;
import dev.levelproof.pack.read.layered.Point;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** What a tileset says of its tiles. Sizes are in pixels. */
final class Tileset {
    /** Stands in for the tiles of a map that names no tileset. */
    static final Tileset NONE = new Tileset(Value.Scalar.NONE);

    private static final List<String> ALIGNMENTS =
            List.of("topleft", "top", "topright", "left", "center", "right", "bottomleft", "bottom", "bottomright");

    private final Value tileset;
    private final Map<Long, Value> tiles = new HashMap<>();
    private final Map<Long, List<String>> classes = new HashMap<>();
    private final Map<Long, Map<String, Value>> properties = new HashMap<>();

    Tileset(Value tileset) {
        this.tileset = tileset;
        Value all = tileset.get("tiles");
        if (all.isList()) {
            all.items().forEach(tile -> tiles.put((long) tile.number("id"), tile));
        }
    }

    String name() {
        return Thing.clipped(tileset.text("name"));
    }

    /** Before Tiled 1.2, JSON kept tiles and their properties in two objects, by id. */
    private Value tile(long id) {
        Value listed = tiles.get(id);
        if (listed != null) {
            return listed;
        }
        Map<String, Value> fields =
                new HashMap<>(tileset.get("tiles").get(Long.toString(id)).fields());
        fields.put("properties", tileset.get("tileproperties").get(Long.toString(id)));
        return new Value.Group(false, List.of(), fields, 0, Value.NO_OFFSET, Value.NO_OFFSET);
    }

    List<String> classesOf(long id) {
        return classes.computeIfAbsent(id, first -> TiledProperties.classesOf(tile(id)));
    }

    String classNameOf(long id) {
        return TiledProperties.classNameOf(tile(id));
    }

    Map<String, Value> propertiesOf(long id) {
        return properties.computeIfAbsent(id, first -> TiledProperties.besidesType(tile(id)));
    }

    /** The size of a tile's picture, which in a collection of pictures is its own. */
    Point sizeOf(long id, Point otherwise) throws DamagedPart {
        Value tile = tile(id);
        return Stream.of(
                        Numbers.point(tile, "width", "height"),
                        Numbers.point(tile, "imagewidth", "imageheight"),
                        Numbers.point(tile.get("image"), "width", "height"),
                        Numbers.point(tileset, "tilewidth", "tileheight"))
                .filter(size -> size.x() >= 1 && size.y() >= 1)
                .findFirst()
                .orElse(otherwise);
    }

    /** How far its tiles are drawn from their places. */
    Point offset() throws DamagedPart {
        return Numbers.point(tileset.get("tileoffset"), "x", "y");
    }

    /** The point of a tile object that its position names, from (0,0) at the top left to (1,1). */
    Point anchor(boolean isometric) throws DamagedPart {
        String alignment = tileset.text("objectalignment");
        if (alignment.isEmpty() || alignment.equals("unspecified")) {
            alignment = isometric ? "bottom" : "bottomleft";
        }
        int index = ALIGNMENTS.indexOf(alignment);
        if (index < 0) {
            throw new DamagedPart(
                    Finding.AT_BOARD,
                    "the tileset '" + name() + "' has the unknown objectalignment '" + alignment
                            + "'; choose one in Tiled");
        }
        int row = index / 3;
        return new Point(index % 3 / 2.0, row / 2.0);
    }
}
