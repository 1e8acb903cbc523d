package dev.levelproof.pack.read.tiled;

import dev.levelproof.pack.board.Thing;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.layered.DamagedPart;
import dev.levelproof.pack.read.layered.Figure;
import dev.levelproof.pack.read.layered.Layer;
import dev.levelproof.pack.read.layered.Numbers;
import dev.levelproof.pack.read.layered.Outline;
import dev.levelproof.pack.read.layered.Point;
import dev.levelproof.pack.settings.SymbolTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An object of a map, with what it takes from its template and its tile. */
final class MapObject {
    private static final List<String> SHAPES = List.of("polygon", "polyline", "ellipse", "capsule", "point", "text");

    private final Value own;
    private final Value template;
    private final @Nullable MapTile tile;

    MapObject(Value own, MapResources resources) throws IOException {
        if (!own.has("x") && !own.has("y") && !own.has("id")) {
            throw new DamagedPart(own.line(), "an object has no place; remove it or restore the file");
        }
        MapResources.Template base = resources.templateOf(own);
        MapTile ownTile = resources.tile((long) Numbers.field(own, "gid"));
        this.own = own;
        this.template = base.object();
        this.tile = ownTile == null ? base.tile() : ownTile;
    }

    private Value get(String key) {
        return own.text(key).isEmpty() ? template.get(key) : own.get(key);
    }

    /** One of {@link #SHAPES}, or the empty string for a rectangle or a tile. */
    private static String shapeOf(Value object) {
        return SHAPES.stream()
                .filter(shape -> object.has(shape) && !object.text(shape).equals("false"))
                .findFirst()
                .orElse("");
    }

    private Value shaped() {
        return shapeOf(own).isEmpty() ? template : own;
    }

    boolean isText() {
        return shapeOf(shaped()).equals("text");
    }

    boolean isHidden() {
        return TiledMap.isOff(get("visible"));
    }

    boolean isFlippedOrTurned() throws DamagedPart {
        return MapResources.isFlipped((long) Numbers.of(get("gid"), "gid"))
                || Numbers.of(get("rotation"), "rotation") % 360 != 0;
    }

    /** Its own class, or else that of its template or its tile. */
    String className() {
        String name = TiledProperties.classNameOf(own);
        name = name.isEmpty() ? TiledProperties.classNameOf(template) : name;
        return name.isEmpty() && tile != null ? tile.className() : name;
    }

    Map<String, Value> properties() {
        Map<String, Value> all = new LinkedHashMap<>(tile == null ? Map.of() : tile.properties());
        all.putAll(TiledProperties.besidesType(template));
        all.putAll(TiledProperties.besidesType(own));
        return all;
    }

    /** An object goes by its class, its tile or its name, and for want of those by its template or its layer. */
    Thing thing(Layer layer, SymbolTable legend) {
        List<String> names = new ArrayList<>(TiledProperties.classesOf(own));
        boolean bare = names.isEmpty() && own.number("gid") == 0;
        if (names.isEmpty()) {
            names.addAll(TiledProperties.classesOf(template));
        }
        String name = get("name").text();
        boolean named = legend.defines(name) || (names.isEmpty() && legend.meaningOf(name) != null);
        if (tile != null) {
            names.addAll(tile.names());
        }
        String fallback = Stream.of(own.text("name"), templateName(), layer.name(), "object")
                .filter(word -> !word.isBlank())
                .findFirst()
                .orElseThrow();
        if (!name.isBlank() && (named || names.isEmpty())) {
            names.add(name);
        }
        if (!names.contains(fallback) && (names.isEmpty() || (bare && legend.meaningOf(fallback) != null))) {
            names.add(fallback);
        }
        String id = own.has("id") ? own.text("id") + " " : "";
        String shown = name.isBlank() ? names.get(names.size() - 1) : name;
        String label = PlainText.title("the object " + id + "'" + shown + "' on " + layer.label());
        return new Thing(names, label, own.line(), true);
    }

    private String templateName() {
        String path = own.text("template");
        String file = path.substring(path.lastIndexOf('/') + 1);
        return file.contains(".") ? file.substring(0, file.lastIndexOf('.')) : file;
    }

    /** Where Tiled draws it on its layer. It turns on the screen, about its position. */
    Figure figure(MapView view) throws DamagedPart {
        Point position = view.cellsAlongGrid(Numbers.point(own, "x", "y"));
        double rotation = Numbers.of(get("rotation"), "rotation");
        Point size = Numbers.point(own, "width", "height");
        if ((size.x() == 0 || size.y() == 0) && own.has("template")) {
            size = Numbers.point(template, "width", "height");
        }
        Figure upright = tile == null ? shape(size, view) : picture(tile, size, view);
        return upright.map(
                corner -> position.plus(view.cellsOnScreen(view.screenOf(corner).turned(rotation))));
    }

    private Figure shape(Point pixels, MapView view) throws DamagedPart {
        Point size = view.cellsAlongGrid(pixels);
        Outline box = Outline.rectangle(Point.ZERO, size.x(), size.y());
        String shape = shapeOf(shaped());
        return switch (shape) {
            case "point" -> new Figure(Outline.rectangle(Point.ZERO, 0, 0));
            case "polygon", "polyline" ->
                new Figure(
                        new Outline(cornersOf(shaped().get(shape)), shape.equals("polygon")).map(view::cellsAlongGrid));
            case "ellipse", "capsule" ->
                new Figure(new Outline(box.corners(), false), feet(size, Point.ZERO, Point.ZERO), false);
            default -> new Figure(box, feet(size, Point.ZERO, Point.ZERO), false);
        };
    }

    private List<Point> cornersOf(Value polygon) throws DamagedPart {
        List<Point> corners = new ArrayList<>();
        for (Value corner :
                polygon.isList() ? polygon.items() : polygon.get("points").items()) {
            corners.add(Numbers.point(corner, "x", "y"));
        }
        if (corners.isEmpty()) {
            throw new DamagedPart(own.line(), "a polygon has no points; remove the object or restore the file");
        }
        return corners;
    }

    private static Figure picture(MapTile tile, Point given, MapView view) throws DamagedPart {
        Point natural = tile.tileset().sizeOf(tile.id(), view.tile());
        Point pixels = new Point(given.x() == 0 ? natural.x() : given.x(), given.y() == 0 ? natural.y() : given.y());
        Point scale = pixels.scaled(1 / natural.x(), 1 / natural.y());
        // These two are on the screen, in the size of a cell there.
        Point size = pixels.scaled(1 / view.tile().x(), 1 / view.tile().y());
        Point offset = tile.tileset()
                .offset()
                .scaled(scale.x() / view.tile().x(), scale.y() / view.tile().y());
        Point anchor = tile.tileset().anchor(view.isometric());
        boolean sprite = size.x() < 2 && Math.abs(scale.x() - scale.y()) <= 0.1 * Math.abs(scale.x());
        Outline drawn = Outline.rectangle(offset.minus(anchor.scaled(size.x(), size.y())), size.x(), size.y());
        Figure onScreen = new Figure(drawn, feet(size, anchor, offset), sprite);
        if (!view.isometric()) {
            return onScreen;
        }
        // A cell is a diamond here, and takes up half of the rectangle around it.
        List<Outline> feet =
                onScreen.feet().stream().map(foot -> diamondIn(foot, view)).toList();
        return new Figure(diamondIn(drawn, view), feet, sprite);
    }

    private static Outline diamondIn(Outline rectangle, MapView view) {
        List<Point> corners = rectangle.corners();
        List<Point> middles = IntStream.range(0, corners.size())
                .mapToObj(i -> corners.get(i).plus(corners.get((i + 1) % corners.size())))
                .map(sum -> view.cellsOnScreen(
                        sum.scaled(view.tile().x() / 2, view.tile().y() / 2)))
                .toList();
        return new Outline(middles, true);
    }

    /**
     * Something larger than a cell stands on the middle of its lower side, or on the cell at its anchor, which is what
     * snaps to the grid. An offset of less than half a cell does not take it off that cell.
     */
    private static List<Outline> feet(Point size, Point anchor, Point offset) {
        double width = Math.min(size.x(), 1);
        double height = Math.min(size.y(), 1);
        Point bottom = offset.plus(new Point(size.x() * (0.5 - anchor.x()), size.y() * (1 - anchor.y())));
        Outline base = Outline.rectangle(bottom.minus(new Point(width / 2, height)), width, height);
        Point corner = (offset.reach() < 0.5 ? Point.ZERO : offset).minus(anchor.scaled(width, height));
        Outline atAnchor = Outline.rectangle(corner, width, height);
        return size.x() < 2 || anchor.x() == 0.5 ? List.of(base, atAnchor) : List.of(base);
    }
}
