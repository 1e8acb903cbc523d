package dev.levelproof.pack.locate.value;

import dev.levelproof.level.Source;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.GridBuilder;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.stream.IntStream;

/** A board whose cells stand in one list, row after row. */
public final class FlatBoard {
    /** One more than the largest board has. */
    static final int MOST_CELLS = Limits.BOARD_SIDE * Limits.BOARD_SIDE + 1;

    private static final int NARROWEST = 4;
    private static final int MOST_TOKENS = 10;

    private FlatBoard() {}

    public static BoardGrid fold(List<String> cells, int width, int line, SymbolTable legend) {
        GridBuilder grid = new GridBuilder(legend);
        for (int at = 0; at < cells.size(); at += width) {
            grid.addCells(cells.subList(at, Math.min(at + width, cells.size())));
        }
        return grid.build(line, Source.ENCODED);
    }

    /** The widths at which walls close around a room that has floor, a player and more in it. */
    public static List<Integer> closingWidths(List<String> cells, SymbolTable legend) {
        List<Integer> widths = new ArrayList<>();
        int tokens = new HashSet<>(cells).size();
        long stretches = IntStream.range(1, cells.size())
                .filter(at ->
                        cells.get(at - 1).equals(cells.get(0)) && !cells.get(at).equals(cells.get(0)))
                .count();
        // Any figures padded with zeros would fold into a corridor.
        if (stretches < 2 || tokens <= NARROWEST || tokens > MOST_TOKENS) {
            return widths;
        }
        for (int width = NARROWEST; width <= Limits.BOARD_SIDE; width++) {
            if (cells.size() % width == 0
                    && cells.size() / width <= Limits.BOARD_SIDE
                    && BoardEvidence.isWalledRoom(fold(cells, width, 1, legend), tokens - 2, legend)) {
                widths.add(width);
            }
        }
        return widths;
    }

    /** The width, if the cells are written on several lines with as many on each; else 0. */
    static int widthByLines(List<Value> cells) {
        int width = 0;
        while (width < cells.size() && cells.get(width).line() == cells.get(0).line()) {
            width++;
        }
        for (int at = width; at < cells.size(); at++) {
            if ((cells.get(at).line() != cells.get(at - 1).line()) != (at % width == 0)) {
                return 0;
            }
        }
        return width > 2 && cells.size() > 2 * width && cells.size() % width == 0 ? width : 0;
    }
}
