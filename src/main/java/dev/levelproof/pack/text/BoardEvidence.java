package dev.levelproof.pack.text;

import static dev.levelproof.pack.text.TextLine.BOX;
import static dev.levelproof.pack.text.TextLine.ENCODED;
import static dev.levelproof.pack.text.TextLine.ENEMY;
import static dev.levelproof.pack.text.TextLine.FILLER;
import static dev.levelproof.pack.text.TextLine.GOAL;
import static dev.levelproof.pack.text.TextLine.PIECES;
import static dev.levelproof.pack.text.TextLine.PLAYER;
import static dev.levelproof.pack.text.TextLine.ROW_BREAK;
import static dev.levelproof.pack.text.TextLine.WALL;

import dev.levelproof.pack.draft.RunLengthBoard;
import dev.levelproof.pack.draft.WallOutline;
import java.util.List;

/** Tells a board, however broken, from the banners, rules and lettering that people draw with the same characters. */
final class BoardEvidence {
    private static final int SMALLEST_ROOM = 3;

    private BoardEvidence() {}

    /** {@code bomb} says that a bomb map is expected, which needs no wall and may be a single row. */
    static boolean isBoard(List<TextLine> lines, boolean bomb) {
        int marks = 0;
        int cleanMarks = 0;
        int cleanRows = 0;
        for (int i = 0; i < lines.size(); i++) {
            TextLine line = lines.get(i);
            // The stop in a heading such as "## No. 1 ##" is no goal.
            marks |= line.has(TextLine.NUMBER) ? line.marks() & ~GOAL : line.marks();
            cleanMarks |= line.kind() == TextLine.Kind.ROW ? line.marks() : 0;
            cleanRows += line.kind() == TextLine.Kind.ROW ? 1 : 0;
        }
        if (lines.size() == 1) {
            return isBoardAlone(lines.get(0), bomb);
        }
        if (!has(marks, WALL)) {
            boolean fencedByBoxes = has(cleanMarks, PLAYER) && has(cleanMarks, FILLER) && cleanRows >= SMALLEST_ROOM;
            return fencedByBoxes
                    || (cleanRows > 0 && has(marks, bomb ? PIECES | FILLER : BOX | ENEMY) && !isLettersOnly(lines));
        }
        if (!has(cleanMarks, WALL)) {
            return has(marks, PLAYER | ENEMY) && has(marks, BOX | FILLER | GOAL);
        }
        boolean filled = has(cleanMarks, FILLER) && (bomb || lines.size() >= SMALLEST_ROOM);
        return has(marks, PIECES) || filled || isEmptyRoom(lines);
    }

    /** Whether lines that are no board are close enough to one that the user should hear of them. */
    static boolean isDrawing(List<TextLine> lines) {
        int walled = 0;
        for (TextLine line : lines) {
            if (line.kind() == TextLine.Kind.TEXT) {
                return false;
            }
            walled += line.has(WALL) && line.width() > 1 ? 1 : 0;
        }
        return walled > 1;
    }

    private static boolean isBoardAlone(TextLine line, boolean bomb) {
        boolean playable = line.has(PLAYER) && line.has(BOX | ENEMY | FILLER) && !isLettersOnly(List.of(line));
        if (line.kind() != TextLine.Kind.ROW) {
            return playable && line.has(WALL);
        }
        if (line.has(ENCODED) && line.has(WALL)) {
            return playable || line.has(ROW_BREAK) || RunLengthBoard.overflows(line.cells());
        }
        if (bomb && line.has(ENEMY | BOX | PLAYER) && !isLettersOnly(List.of(line))) {
            return true;
        }
        return playable || (line.hasWallAtBothEnds() && line.has(PLAYER | BOX | ENEMY));
    }

    /** Whether the only pieces are letters and stops, as in the initials {@code B. P.}. */
    private static boolean isLettersOnly(List<TextLine> lines) {
        for (TextLine line : lines) {
            String cells = line.cells();
            boolean enemyOnFloor =
                    line.has(ENEMY) && (cells.contains("..") || cells.contains(".G") || lines.size() > 1);
            if (line.has(WALL)
                    || enemyOnFloor
                    || cells.indexOf('@') >= 0
                    || cells.indexOf('$') >= 0
                    || cells.indexOf('*') >= 0) {
                return false;
            }
        }
        return true;
    }

    private static boolean isEmptyRoom(List<TextLine> lines) {
        int widest = 0;
        for (TextLine line : lines) {
            if (line.kind() == TextLine.Kind.TEXT || (line.has(TextLine.NUMBER) && !line.has(ROW_BREAK))) {
                return false;
            }
            widest = Math.max(widest, line.width());
        }
        boolean large = lines.size() >= SMALLEST_ROOM && widest >= SMALLEST_ROOM;
        return has(TextLine.marksOf(lines), ENCODED) || (large && WallOutline.isOnePiece(TextLine.cellsOf(lines)));
    }

    private static boolean has(int marks, int anyOf) {
        return (marks & anyOf) != 0;
    }
}
