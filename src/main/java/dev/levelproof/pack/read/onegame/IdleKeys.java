package dev.levelproof.pack.read.onegame;

import dev.levelproof.level.StoredSolution;
import java.util.BitSet;
import java.util.List;

/** PuzzleScript takes the action key, or a step into a wall, as a move that does nothing. Sokoban has no such moves. */
final class IdleKeys {
    private IdleKeys() {}

    /** A solution that wins on these rows of Sokoban, without such moves. Any other is left for its replay to fault. */
    static StoredSolution without(StoredSolution stored, List<String> rows) {
        // A margin of one cell is never floor, so no step leaves the grid.
        int width = rows.get(0).length() + 2;
        BitSet floor = cells(rows, width, "-.$*@+");
        BitSet goals = cells(rows, width, ".*+");
        BitSet boxes = cells(rows, width, "$*");
        int player = cells(rows, width, "@+").nextSetBit(0);
        StringBuilder moves = new StringBuilder();
        for (char key : stored.moves().toCharArray()) {
            int way = "udlrx".indexOf(Character.toLowerCase(key));
            if (way < 0) {
                return stored;
            }
            int step = new int[] {-width, width, -1, 1, 0}[way];
            int next = player + step;
            if (step == 0 || !floor.get(next)) {
                continue;
            }
            if (boxes.get(next)) {
                if (!floor.get(next + step) || boxes.get(next + step)) {
                    continue;
                }
                boxes.clear(next);
                boxes.set(next + step);
            }
            player = next;
            moves.append(key);
        }
        int pairs = Math.min(boxes.cardinality(), goals.cardinality());
        boxes.and(goals);
        return boxes.cardinality() == pairs
                ? new StoredSolution(stored.title(), moves.toString(), stored.line(), stored.lastLine(), stored.notes())
                : stored;
    }

    private static BitSet cells(List<String> rows, int width, String symbols) {
        BitSet cells = new BitSet();
        for (int row = 0; row < rows.size(); row++) {
            for (int column = 0; column < rows.get(row).length(); column++) {
                cells.set(
                        (row + 1) * width + column + 1,
                        symbols.indexOf(rows.get(row).charAt(column)) >= 0);
            }
        }
        return cells;
    }
}
