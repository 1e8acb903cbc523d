package dev.levelproof.pack.read.ldtk;

import dev.levelproof.level.Cell;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.layered.DamagedPart;
import dev.levelproof.pack.read.layered.Numbers;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The IntGrid values or the hand-placed tiles of a layer.
 *
 * @param size of its cells, in pixels
 * @param marks its cells that are not empty, from the bottom of a stack up
 */
record GridLayer(Value source, boolean isIntGrid, double size, List<Mark> marks) {
    /** A value or a tile's id, on a cell of its own layer. */
    record Mark(int row, int col, int number, boolean flipped) {}

    /** Gives {@code null} for a layer that has neither values nor tiles. */
    static @Nullable GridLayer of(Value layer) throws DamagedPart {
        boolean values = layer.text("__type").equals("IntGrid")
                || !layer.get("intGridCsv").items().isEmpty()
                || !layer.get("intGrid").items().isEmpty();
        if (!values && layer.get("gridTiles").items().isEmpty()) {
            return null;
        }
        double size = Numbers.cellSize(layer, "__gridSize");
        return new GridLayer(layer, values, size, values ? valuesOf(layer) : tilesOf(layer, size));
    }

    private static List<Mark> valuesOf(Value layer) throws DamagedPart {
        int width = Math.max((int) Numbers.field(layer, "__cWid"), 1);
        List<Mark> marks = new ArrayList<>();
        if (layer.has("intGrid") && !layer.has("intGridCsv")) {
            // Before LDtk 0.8, only cells that are not empty were listed, and values counted from 0.
            for (Value cell : layer.get("intGrid").items()) {
                int at = (int) Numbers.field(cell, "coordId");
                marks.add(new Mark(at / width, at % width, (int) Numbers.field(cell, "v") + 1, false));
            }
            return marks;
        }
        List<Value> values = layer.get("intGridCsv").items();
        long count = width * (long) (int) Numbers.field(layer, "__cHei");
        if (values.size() != count) {
            throw new DamagedPart(
                    layer.line(),
                    "the layer '" + layer.text("__identifier") + "' does not have the " + count
                            + " cells that its size says; correct it or restore the file");
        }
        for (int i = 0; i < values.size(); i++) {
            int value = (int) Numbers.of(values.get(i), "a cell");
            if (value != 0) {
                marks.add(new Mark(i / width, i % width, value, false));
            }
        }
        return marks;
    }

    private static List<Mark> tilesOf(Value layer, double size) throws DamagedPart {
        List<Mark> marks = new ArrayList<>();
        for (Value tile : layer.get("gridTiles").items()) {
            Cell cell = LdtkLevel.pair(tile, "px").scaled(1 / size, 1 / size).cell();
            marks.add(new Mark(cell.row(), cell.col(), (int) Numbers.field(tile, "t"), tile.number("f") != 0));
        }
        return marks;
    }

    String name() {
        return source.text("__identifier");
    }

    /** What a legend calls a number, where no other layer has it too. */
    String tokenOf(int number) {
        return (isIntGrid ? "" : "tile") + number;
    }

    /** Within which its numbers mean one thing: each IntGrid layer counts for itself, and so does each tileset. */
    String numbering() {
        return isIntGrid ? source.text("layerDefUid") + name() : source.text("__tilesetDefUid");
    }

    /** Whether it is one tile on every cell, which says nothing of any. */
    boolean isBackdrop() {
        return marks.stream().map(Mark::number).distinct().count() == 1
                && marks.stream()
                                .map(mark -> new Cell(mark.row(), mark.col()))
                                .distinct()
                                .count()
                        == (long) (source.number("__cWid") * source.number("__cHei"));
    }
}
