package dev.levelproof.pack.read.ldtk;

import dev.levelproof.level.Cell;
import dev.levelproof.pack.board.Thing;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.field.FieldRules;
import dev.levelproof.pack.read.layered.DamagedPart;
import dev.levelproof.pack.read.layered.Figure;
import dev.levelproof.pack.read.layered.Layer;
import dev.levelproof.pack.read.layered.LayeredLevel;
import dev.levelproof.pack.read.layered.Numbers;
import dev.levelproof.pack.read.layered.Outline;
import dev.levelproof.pack.read.layered.Point;
import dev.levelproof.pack.settings.SymbolTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts the layers of one LDtk level on cells. Auto-layer tiles are left out: they are pictures of IntGrid values. */
final class LdtkLevel {
    /** Towards the limit on cells. A value is held in the tree, as a mark and on the board at once. */
    private static final double WEIGHT_OF_A_VALUE = 4;

    /** A part of a cell that the finer cells of one layer have filled with one thing. */
    private record Patch(Cell cell, Thing thing) {}

    private final LayeredLevel level;
    private final Definitions definitions;
    private final NumberNames names;
    private final SymbolTable legend;

    /** The size of a cell of the board, in pixels. */
    private double size = 1;

    /** Where the board's first cell is, in pixels. */
    private Point origin = Point.ZERO;

    LdtkLevel(LayeredLevel level, Definitions definitions, NumberNames names, SymbolTable legend) {
        this.level = level;
        this.definitions = definitions;
        this.names = names;
        this.legend = legend;
    }

    /** A list of x and y. */
    static Point pair(Value owner, String key) throws DamagedPart {
        Value pair = owner.get(key);
        if (pair.items().size() != 2) {
            throw new DamagedPart(owner.line(), key + " is not a pair of numbers; correct it or restore the file");
        }
        return new Point(Numbers.of(pair.get(0), key), Numbers.of(pair.get(1), key));
    }

    /** The custom fields of a level or an entity. */
    static Map<String, Value> fieldsOf(Value owner) {
        Map<String, Value> fields = new LinkedHashMap<>();
        owner.get("fieldInstances")
                .items()
                .forEach(field -> fields.put(field.text("__identifier"), field.get("__value")));
        return fields;
    }

    void addLayers(Value layers) throws IOException {
        List<GridLayer> grids = new ArrayList<>();
        List<Value> entityLayers = new ArrayList<>();
        // The top layer comes first in the file.
        for (int i = layers.items().size() - 1; i >= 0; i--) {
            Value layer = layers.get(i);
            if (layer.fields().isEmpty()) {
                throw new DamagedPart(layer.line(), "a layer is damaged; restore the file");
            }
            if (!level.ignores(layer.text("__identifier"))) {
                level.spend(WEIGHT_OF_A_VALUE * layer.get("intGridCsv").items().size());
                GridLayer grid = GridLayer.of(layer);
                if (grid != null && !grid.marks().isEmpty()) {
                    grids.add(grid);
                    names.meet(grid);
                }
                if (!layer.get("entityInstances").items().isEmpty()) {
                    entityLayers.add(layer);
                }
            }
        }
        List<GridLayer> values = grids.stream().filter(GridLayer::isIntGrid).toList();
        chooseGrid(values.isEmpty() ? grids : values, entityLayers);
        for (GridLayer grid : values.isEmpty() ? grids : values) {
            addMarks(grid, false);
        }
        for (GridLayer grid : grids) {
            if (!values.isEmpty() && !grid.isIntGrid()) {
                addMarks(grid, true);
            }
        }
        for (Value layer : entityLayers) {
            for (Value entity : layer.get("entityInstances").items()) {
                addEntity(entity, layer);
            }
        }
    }

    /** The board has the grid that its cells share with the entities, or else the finest grid of its cells. */
    private void chooseGrid(List<GridLayer> grids, List<Value> entityLayers) throws DamagedPart {
        level.grid().include(0, 0);
        if (grids.isEmpty()) {
            size = entityLayers.isEmpty() ? 1 : Numbers.cellSize(entityLayers.get(0), "__gridSize");
            return;
        }
        Set<Double> shared =
                entityLayers.stream().map(layer -> layer.number("__gridSize")).collect(Collectors.toSet());
        GridLayer chosen = Collections.min(
                grids,
                Comparator.comparing((GridLayer grid) -> !shared.contains(grid.size()))
                        .thenComparing(GridLayer::size));
        size = chosen.size();
        Set<Point> offsets = new HashSet<>();
        for (GridLayer grid : grids) {
            offsets.add(offsetOf(grid.source()));
        }
        // If all cells are moved alike, the grid moves with them.
        origin = offsets.size() == 1 ? offsets.iterator().next() : Point.ZERO;
        Cell end = Numbers.point(chosen.source(), "__cWid", "__cHei").cell();
        level.grid().include(end.row() - 1, Math.max(end.col(), 1) - 1);
    }

    private static Point offsetOf(Value layer) throws DamagedPart {
        return layer.has("__pxTotalOffsetX")
                ? Numbers.point(layer, "__pxTotalOffsetX", "__pxTotalOffsetY")
                : Numbers.point(layer, "pxOffsetX", "pxOffsetY");
    }

    private Point inCells(Point pixels) {
        return pixels.scaled(1 / size, 1 / size);
    }

    private Layer layerOf(Value layer) throws DamagedPart {
        Point offset = inCells(offsetOf(layer).minus(origin));
        return new Layer(
                layer.text("__identifier"), layer.line(), layer.text("visible").equals("false"), offset, false);
    }

    private void addMarks(GridLayer grid, boolean besideValues) throws IOException {
        Layer layer = layerOf(grid.source());
        double scale = grid.size() / size;
        boolean backdrop = besideValues && grid.isBackdrop();
        Map<Integer, Thing> things = new HashMap<>();
        Map<Patch, Double> patches = new LinkedHashMap<>();
        Set<String> unread = new LinkedHashSet<>();
        for (GridLayer.Mark mark : grid.marks()) {
            if (level.grid().isTooLarge()) {
                return;
            }
            Thing thing = things.computeIfAbsent(mark.number(), number -> thingOf(grid, layer, number));
            if (mark.flipped()) {
                level.checkFlipped(thing);
            }
            Outline square = Outline.rectangle(new Point(mark.col() * scale, mark.row() * scale), scale, scale);
            Cell sole = scale < 1 ? square.soleCell() : null;
            if (besideValues && level.grid().meaningOf(thing) == null) {
                if (!backdrop
                        && !(scale <= 1
                                && picturesValue(
                                        square.middle().plus(layer.offset()).cell()))) {
                    unread.add(thing.token());
                }
            } else if (scale == 1) {
                level.putTile(layer, mark.row(), mark.col(), thing);
            } else if (sole != null) {
                patches.merge(new Patch(sole, thing), scale * scale, Double::sum);
                level.grid().include(sole.row(), sole.col());
            } else {
                level.putObject(layer, new Figure(square), thing);
            }
        }
        patches.forEach((patch, area) -> addPatch(layer, patch, area));
        if (!unread.isEmpty()) {
            refuseTiles(layer, unread);
        }
    }

    private Thing thingOf(GridLayer grid, Layer layer, int number) {
        List<String> all = names.of(grid, number);
        String shown = PlainText.title(all.get(all.size() - 1));
        String label = (grid.isIntGrid() ? "the value '" : "the tile '") + shown + "' on " + layer.label();
        Thing thing = new Thing(all, label, layer.line(), false);
        if (!grid.isIntGrid() && thing.meaning(legend) != null) {
            level.addProperties(definitions.propertiesOfTile(grid.source(), number), label, layer.line());
        }
        return thing;
    }

    /** Whether a tile here can only be the picture of what the cell already has, as on a wall. */
    private boolean picturesValue(Cell cell) {
        return level.grid().stacks().getOrDefault(cell, List.of()).stream()
                .anyMatch(thing -> !Objects.equals(level.grid().meaningOf(thing), '-'));
    }

    private void addPatch(Layer layer, Patch patch, double area) {
        if (area < 0.999 && level.grid().meaningOf(patch.thing()) != null) {
            level.refuseShape(patch.thing());
        }
        if (area >= 0.5 || level.grid().meaningOf(patch.thing()) == null) {
            level.putTile(layer, patch.cell().row(), patch.cell().col(), patch.thing());
        }
    }

    private void refuseTiles(Layer layer, Set<String> tokens) {
        String some = tokens.stream().limit(5).map(token -> "'" + token + "'").collect(Collectors.joining(", "));
        String message = layer.label() + " has tiles on open cells that were not read (" + some
                + (tokens.size() > 5 ? " and more" : "") + "); give them a meaning in the legend or, if they are only"
                + " pictures, " + LayeredLevel.ignoring(layer.name());
        level.fields().add(FieldRules.UNREAD_FIELD.findingAtLine(layer.line(), PlainText.of(message)));
    }

    private void addEntity(Value entity, Value source) throws IOException {
        Layer layer = layerOf(source);
        String name = entity.text("__identifier");
        Point pixels = pair(entity, "px");
        if (name.isBlank()) {
            throw new DamagedPart(entity.line(), "an entity has no name; restore the file");
        }
        String label = PlainText.title("the entity '" + name + "' at x=" + (long) pixels.x() + ", y="
                + (long) pixels.y() + " on " + layer.label());
        Thing thing = new Thing(List.of(name), label, entity.line(), true);
        level.addProperties(fieldsOf(entity), label, entity.line());

        Point at = inCells(pixels);
        Point pivot = entity.has("__pivot") ? pair(entity, "__pivot") : Point.ZERO;
        Point extent = inCells(Numbers.point(entity, "width", "height"));
        boolean standing = pivot.y() >= 0.5 ? extent.y() <= 2 : extent.y() < 2 && definitions.hasFixedSize(name);
        boolean sprite = standing && extent.x() < 2 && !definitions.isResizable(name);
        Outline foot = around(at, pivot, new Point(Math.min(extent.x(), 1), Math.min(extent.y(), 1)));
        if (entity.has("__grid") && source.number("__gridSize") == size && !agrees(pair(entity, "__grid"), at, foot)) {
            level.refuseShape(thing);
        }
        level.putObject(layer, new Figure(around(at, pivot, extent), List.of(foot), sprite), thing);
    }

    private static Outline around(Point at, Point pivot, Point extent) {
        return Outline.rectangle(at.minus(pivot.scaled(extent.x(), extent.y())), extent.x(), extent.y());
    }

    /**
     * A game may take an entity's cell from {@code __grid} or from where it is drawn, so the two must be the same. A
     * pivot on the line between two cells may be counted to either.
     */
    private static boolean agrees(Point grid, Point pivot, Outline foot) {
        Cell cell = grid.cell();
        Cell drawn = foot.middle().cell();
        return (cell.col() == drawn.col() || grid.x() == pivot.x())
                && (cell.row() == drawn.row() || grid.y() == pivot.y());
    }
}
