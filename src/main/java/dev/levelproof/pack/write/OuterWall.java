package dev.levelproof.pack.write;

import dev.levelproof.level.Level;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.io.Limits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;

/** Draws the wall that the note {@code Edge: wall} stands for, since other programs do not know the note. */
public final class OuterWall {
    private OuterWall() {}

    /** A board that is closed already stays as it is, so a second export adds no second wall. */
    public static Level drawnAround(Level level, Notations games) {
        int width = level.rows().stream().mapToInt(String::length).max().orElse(0);
        if (!games.of(level.game()).isEdgeWall(level.notes())
                || Math.max(width, level.rows().size()) + 2 > Limits.BOARD_SIDE) {
            return level;
        }
        List<String> padded = level.rows().stream()
                .map(row -> row + " ".repeat(width - row.length()))
                .toList();
        if (isClosed(padded, width)) {
            return level;
        }
        List<String> rows = new ArrayList<>(List.of("#".repeat(width + 2)));
        padded.forEach(row -> rows.add("#" + row + "#"));
        rows.add(rows.get(0));
        return new Level(
                level.source(),
                level.title(),
                level.game(),
                level.gameStated(),
                rows,
                level.notes(),
                level.solutions(),
                level.faults());
    }

    /** Whether only floor can be reached from outside the grid. */
    private static boolean isClosed(List<String> rows, int width) {
        char[] cells = String.join("", rows).toCharArray();
        Deque<Integer> open = new ArrayDeque<>();
        for (int cell = 0; cell < cells.length; cell++) {
            if (cell < width || cell >= cells.length - width || cell % width == 0 || cell % width == width - 1) {
                open.add(cell);
            }
        }
        while (!open.isEmpty()) {
            int cell = open.remove();
            if (cell >= 0 && cell < cells.length && cells[cell] != '#') {
                if (cells[cell] != ' ') {
                    return false;
                }
                cells[cell] = '#';
                // A step off the end of a row lands on the edge, which is outside too.
                open.addAll(List.of(cell - width, cell - 1, cell + 1, cell + width));
            }
        }
        return true;
    }
}
