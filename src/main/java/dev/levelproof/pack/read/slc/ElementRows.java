package dev.levelproof.pack.read.slc;

import dev.levelproof.level.Source;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.CellRows;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.read.PackContext;
import java.util.ArrayList;
import java.util.List;

/** A level's rows, each from an element, and whether they stand one below the other so that cells map to the file. */
final class ElementRows {
    private final List<String> lines = new ArrayList<>();
    private int firstLine;
    private int firstColumn;
    private boolean aligned = true;
    private boolean tooLarge;

    ElementRows(int levelLine) {
        firstLine = levelLine;
    }

    void add(String row, int rowLine, int column) {
        if (lines.isEmpty() && !tooLarge) {
            firstLine = rowLine;
            firstColumn = column;
        }
        aligned &= column == firstColumn && rowLine == firstLine + lines.size();
        tooLarge |= lines.size() > Limits.BOARD_SIDE || row.length() > Limits.BOARD_SIDE * Limits.BOARD_SIDE;
        if (!tooLarge) {
            lines.add(row);
        }
    }

    boolean isEmpty() {
        return lines.isEmpty() && !tooLarge;
    }

    int count() {
        return lines.size();
    }

    /** @param isOwn whether the rows are still in a game's own symbols */
    BoardGrid grid(boolean isOwn, PackContext pack) {
        if (isEmpty()) {
            lines.add("");
        }
        int margin = aligned && firstColumn > 0 ? firstColumn - 1 : Source.ENCODED;
        return tooLarge || !isOwn
                ? new BoardGrid(tooLarge ? List.of() : lines, firstLine, margin)
                : CellRows.ofQuoted(lines, firstLine, margin, pack.legend());
    }
}
