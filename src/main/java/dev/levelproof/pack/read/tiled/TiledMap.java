package dev.levelproof.pack.read.tiled;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Level;
import dev.levelproof.pack.board.LayeredGrid;
import dev.levelproof.pack.board.Thing;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.NoPackException;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.field.FieldRules;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.read.layered.DamagedPart;
import dev.levelproof.pack.read.layered.Layer;
import dev.levelproof.pack.read.layered.LayeredLevel;
import dev.levelproof.pack.read.layered.LayeredReader;
import dev.levelproof.pack.read.layered.Numbers;
import dev.levelproof.pack.read.layered.Point;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One map of Tiled as a level: its tile layers and objects, hidden ones too, stacked in order. */
final class TiledMap implements LayeredReader {
    private static final Set<String> SQUARE_GRIDS = Set.of("", "orthogonal", "isometric", "oblique");
    private static final int MOST_KINDS_OF_TILE = 50_000;

    /** Towards the limit on cells, for the memory that its names take. */
    private static final int WEIGHT_OF_AN_OBJECT = 20;

    /**
     * A layer that holds tiles or objects.
     *
     * @param offset on the screen, in pixels
     * @param owners the groups around it, and itself
     */
    private record Leaf(Value layer, Point offset, boolean hidden, List<Value> owners) {
        boolean hasTiles() {
            return layer.has("data")
                    || layer.has("chunks")
                    || layer.text("type").equals("tilelayer");
        }
    }

    /** A kind of tile, and the layer as it is for that tile, whose tileset may have an offset. */
    private record Stamp(Thing thing, Layer layer) {}

    private final PackContext pack;
    private final Value map;
    private final LayeredLevel level;
    private final CustomClasses classes;
    private final int line;
    private int kindsOfTile;
    private boolean given;

    private TiledMap(Value map, PackContext pack) {
        this.pack = pack;
        this.map = map;
        this.line = Math.max(map.get("layers").lineOf("data"), 1);
        this.level = new LayeredLevel(pack);
        this.classes = new CustomClasses(pack, Math.max(map.line(), 1));
    }

    static LayeredReader open(TextInput input, PackContext pack) throws IOException {
        Value map = TmxTree.read(input);
        String type = map.text("type");
        boolean isMap = map.has("layers") || map.has("orientation") || type.equals("map");
        if (!isMap && !pack.head().ending().startsWith("tm")) {
            if (holdsLayers(map)) {
                throw new IOException("it holds maps of Tiled among other values; save each map as a file of its own");
            }
            throw new NoPackException(type.equals("template") ? "it is a template" : "it is a tileset");
        }
        return new TiledMap(map, pack);
    }

    private static boolean holdsLayers(Value value) {
        return value.has("layers") || value.items().stream().anyMatch(TiledMap::holdsLayers);
    }

    @Override
    public @Nullable Level next() {
        if (given) {
            return null;
        }
        given = true;
        String orientation = map.text("orientation");
        if (!SQUARE_GRIDS.contains(orientation)) {
            level.fields()
                    .add(LevelDraft.UNSUPPORTED_GAME.finding(
                            "the map is " + PlainText.title(orientation) + ", and only square grids are judged"));
        }
        try {
            addProperties();
            addLayers();
            return level.finish(1, "", line);
        } catch (IOException e) {
            return level.fail(1, "", line, e);
        }
    }

    private void addProperties() throws IOException {
        level.fields().addProperties(classes.propertiesOf(map, "map"));
        Value own = map.get("class");
        if (!own.isBlank() && !classes.defines(own.text())) {
            reportClass("class", own);
        }
        for (Value property : map.get("properties").items()) {
            Value type = property.get("propertytype");
            if (property.text("type").equals("class") && !type.isBlank() && !classes.defines(type.text())) {
                reportClass(property.text("name"), type);
            }
        }
    }

    private void reportClass(String field, Value name) throws IOException {
        if (classes.hasProject()) {
            level.fields().addUnknown(field, name.line());
        } else if (!level.ignores(field) && !level.ignores("class")) {
            level.fields()
                    .add(FieldRules.UNREAD_FIELD.findingAtLine(
                            name.line(),
                            "the class '" + PlainText.title(name.text())
                                    + "' may give the map a par or a rule"
                                    + " by default, but there is no .tiled-project in or above the map's"
                                    + " folder; put it there or, if the class has no such defaults, add"
                                    + " ignore = [\"class\"] to [[packs]] in levelproof.toml"));
        }
    }

    /** Whether a flag says no, in the spelling of XML or of JSON. */
    static boolean isOff(Value flag) {
        return flag.text().equals("0") || flag.text().equals("false");
    }

    private void addLayers() throws IOException {
        if (!map.has("infinite") || isOff(map.get("infinite"))) {
            grid().include(0, 0);
            grid().include((int) Numbers.field(map, "height") - 1, (int) Numbers.field(map, "width") - 1);
        }
        List<Leaf> leaves = new ArrayList<>();
        gather(new Leaf(map, Point.ZERO, false, List.of()), leaves);
        // If all tiles are moved alike, the grid moves with them.
        List<Point> offsets = leaves.stream()
                .filter(Leaf::hasTiles)
                .map(Leaf::offset)
                .distinct()
                .toList();
        Point origin = offsets.size() == 1 ? offsets.get(0) : Point.ZERO;
        MapResources resources = new MapResources(map, pack);
        Point tile =
                new Point(Math.max(Numbers.field(map, "tilewidth"), 1), Math.max(Numbers.field(map, "tileheight"), 1));
        MapView view = new MapView(map.text("orientation").equals("isometric"), tile);
        for (Leaf leaf : leaves) {
            Point offset = leaf.offset().minus(origin);
            boolean raised = view.isometric() && offset.x() == 0 && Math.abs(offset.y()) >= tile.y() / 2;
            Layer layer = new Layer(
                    leaf.layer().text("name"), leaf.layer().line(), leaf.hidden(), view.cellsOnScreen(offset), raised);
            boolean drawn = leaf.hasTiles() && addTiles(leaf.layer(), layer, resources, view);
            drawn |= addObjects(leaf.layer(), layer, resources, view);
            for (Value owner : leaf.owners()) {
                Map<String, Value> properties = classes.propertiesOf(owner, "layer");
                if (drawn) {
                    level.addProperties(properties, "the layer '" + owner.text("name") + "'", owner.line());
                } else {
                    properties.forEach((name, value) -> level.fields().addUnknown(name, owner.line()));
                }
            }
        }
    }

    private void gather(Leaf group, List<Leaf> leaves) throws IOException {
        for (Value layer : group.layer().get("layers").items()) {
            if (layer.fields().isEmpty()) {
                throw new DamagedPart(layer.line(), "a layer is damaged; restore the file");
            }
            if (level.ignores(layer.text("name"))) {
                continue;
            }
            List<Value> owners = new ArrayList<>(group.owners());
            if (layer.has("properties") || layer.has("class")) {
                owners.add(layer);
            }
            level.spend(owners.stream()
                    .mapToInt(owner -> owner.get("properties").items().size())
                    .sum());
            Leaf leaf = new Leaf(
                    layer,
                    group.offset().plus(Numbers.point(layer, "offsetx", "offsety")),
                    group.hidden() || isOff(layer.get("visible")),
                    owners);
            if (layer.get("layers").items().isEmpty()) {
                leaves.add(leaf);
            } else {
                gather(leaf, leaves);
            }
        }
    }

    /** Tells whether the layer has any tile. */
    private boolean addTiles(Value source, Layer layer, MapResources resources, MapView view) throws IOException {
        Map<Long, Stamp> stamps = new HashMap<>();
        boolean chunked =
                source.has("chunks") || (!source.has("data") && map.has("infinite") && !isOff(map.get("infinite")));
        for (Value chunk : chunked ? source.get("chunks").items() : List.of(source)) {
            if (grid().isTooLarge()) {
                break;
            }
            int width = (int) Math.max(Numbers.field(chunk, "width"), 0);
            long count = width * (long) (int) Math.max(Numbers.field(chunk, "height"), 0);
            level.spend((double) count);
            long[] ids = TileIds.of(source, chunk, (int) count);
            Cell corner = Numbers.point(chunk, "x", "y").cell();
            for (int i = 0; i < ids.length; i++) {
                long gid = ids[i] & MapResources.ID_BITS;
                Stamp stamp = stamps.get(gid);
                MapTile tile = stamp == null ? resources.tile(gid) : null;
                if (tile != null) {
                    stamp = stampOf(tile, layer, view);
                    stamps.put(gid, stamp);
                }
                if (stamp != null) {
                    level.putTile(stamp.layer(), corner.row() + i / width, corner.col() + i % width, stamp.thing());
                    if (MapResources.isFlipped(ids[i])) {
                        level.checkFlipped(stamp.thing());
                    }
                }
            }
        }
        return !stamps.isEmpty();
    }

    private Stamp stampOf(MapTile tile, Layer layer, MapView view) throws IOException {
        if (++kindsOfTile > MOST_KINDS_OF_TILE) {
            throw new LimitExceeded("the layers of a map may have " + MOST_KINDS_OF_TILE + " different tiles at most");
        }
        List<String> names = tile.names();
        String label = "the tile '" + PlainText.title(names.get(names.size() - 1)) + "' on " + layer.label();
        Map<String, Value> properties = classes.beneath(tile.properties(), tile.className(), "tile");
        level.spend(properties.size());
        level.addProperties(properties, label, layer.line());
        // The offset of a picture that is not of a cell's size only seats it on its cell.
        boolean fitsCell = !view.isometric()
                && tile.tileset().sizeOf(tile.id(), view.tile()).equals(view.tile());
        Point offset = fitsCell ? view.cellsOnScreen(tile.tileset().offset()) : Point.ZERO;
        return new Stamp(new Thing(names, label, layer.line(), false), layer.movedBy(offset));
    }

    /** Tells whether the layer has any object but text. */
    private boolean addObjects(Value source, Layer layer, MapResources resources, MapView view) throws IOException {
        boolean any = false;
        if (source.has("objects") && !source.get("objects").isList()) {
            throw new DamagedPart(layer.line(), "the objects of " + layer.label() + " are damaged; restore the file");
        }
        for (Value entry : source.get("objects").items()) {
            level.spend(WEIGHT_OF_AN_OBJECT);
            MapObject object = new MapObject(entry, resources);
            Map<String, Value> properties = classes.beneath(object.properties(), object.className(), "object");
            level.spend(properties.size());
            if (object.isText()) {
                properties.keySet().forEach(name -> level.fields().addUnknown(name, entry.line()));
                continue;
            }
            Numbers.cellSize(map, "tilewidth");
            Numbers.cellSize(map, "tileheight");
            Thing thing = object.thing(layer, pack.legend());
            level.addProperties(properties, thing.label(), thing.line());
            level.putObject(object.isHidden() ? layer.asHidden() : layer, object.figure(view), thing);
            if (object.isFlippedOrTurned()) {
                level.checkFlipped(thing);
            }
            any = true;
        }
        return any;
    }

    @Override
    public LayeredGrid grid() {
        return level.grid();
    }

    @Override
    public LevelFields fields() {
        return level.fields();
    }

    @Override
    public int line() {
        return line;
    }
}
