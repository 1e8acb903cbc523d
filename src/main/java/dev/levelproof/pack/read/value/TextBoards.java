package dev.levelproof.pack.read.value;

import dev.levelproof.level.Footprint;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.CellRows;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.text.TextPackReader;
import dev.levelproof.pack.settings.SymbolTable;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads a string of several lines as a text, which may have notes of its own or be a whole pack. */
final class TextBoards {
    private TextBoards() {}

    /** The rows of the first level in a string; none if it has no level. */
    static List<String> firstRows(Value.Scalar string, PackContext pack) {
        PackContext silent = new PackContext(pack.head(), null, pack.settings(), (line, message) -> {});
        try {
            Level level = new TextPackReader(new StringReader(textOf(string)), silent.ofString(0, List.of())).next();
            // A board that is too large has no rows.
            return level == null
                    ? unwalledRows(string, pack.legend())
                    : level.rows().isEmpty() ? List.of("#") : level.rows();
        } catch (IOException e) {
            return List.of();
        }
    }

    /** A rectangle with one player is a board even without walls, since its quotes say where it ends. */
    private static List<String> unwalledRows(Value.Scalar string, SymbolTable legend) {
        BoardGrid grid = gridOf(string, legend);
        String players = legend.alphabet().spellings(Tile.Role.PLAYER);
        boolean board = grid != null
                && isRectangle(grid.rows())
                && String.join("", grid.rows())
                                .chars()
                                .filter(c -> players.indexOf(c) >= 0)
                                .count()
                        == 1
                && BoardEvidence.isBoard(grid, legend);
        return board && grid != null ? grid.rows() : List.of();
    }

    private static boolean isRectangle(List<String> rows) {
        return rows.stream().allMatch(row -> row.length() == rows.get(0).length());
    }

    /** Whether a string is a rectangle of nothing but the legend's tokens, so that each of its lines is a row. */
    static boolean isDrawnByLegend(Value.Scalar string, SymbolTable legend) {
        List<String> rows = string.text()
                .strip()
                .lines()
                .limit(Limits.BOARD_SIDE + 1)
                .map(String::strip)
                .toList();
        return !legend.isEmpty()
                && isRectangle(rows)
                && rows.stream()
                        .flatMap(row -> SymbolTable.cellsOf(row).stream())
                        .allMatch(cell -> !cell.isBlank() && legend.defines(cell));
    }

    /** Kotlin and Scala mark the left margin of a long string with a bar. */
    private static String textOf(Value.Scalar string) {
        return string.text().matches("(?s)\\s*+\\|[^\\n]*+\\n\\s*+\\|.*")
                ? string.text().replaceAll("(?m)^( *)\\|", "$1 ")
                : string.text();
    }

    /** The string as one grid, with a row for each line. */
    static @Nullable BoardGrid gridOf(Value.Scalar string, SymbolTable legend) {
        String text = textOf(string);
        List<String> rows = (string.spansLines() ? text.stripTrailing().stripIndent() : text)
                .lines()
                .dropWhile(String::isEmpty)
                .limit(2L * Limits.BOARD_SIDE)
                .toList();
        return text.isBlank() ? null : CellRows.ofQuoted(rows, string.line(), Source.ENCODED, legend);
    }

    /** An even block keeps its blanks, which a text would lose at the edge. */
    static boolean needsItsBlanks(Value.Scalar string, List<Note> notes, PackContext pack) {
        List<String> rows = string.text().lines().limit(Limits.BOARD_SIDE + 1).toList();
        return !string.spansLines()
                && rows.size() <= Limits.BOARD_SIDE
                && rows.stream()
                        .allMatch(row -> row.length() == rows.get(0).length()
                                && !pack.legend().holdsWord(row))
                && rows.stream().anyMatch(row -> row.startsWith(" ") || row.endsWith(" "))
                && pack.ofString(0, notes).settings().isEdgeWall();
    }

    /** The levels of a string that has these notes beside it. */
    static List<Level> levelsOf(Value.Scalar string, List<Note> beside, PackContext pack) throws IOException {
        List<Level> levels = new ArrayList<>();
        LevelReader reader = new TextPackReader(new StringReader(textOf(string)), pack.ofString(string.line(), beside));
        long bytes = 0;
        for (Level level = reader.next(); level != null; level = reader.next()) {
            bytes += Footprint.of(level);
            if (bytes > Limits.BYTES_A_STRING) {
                throw new LimitExceeded("the levels in the string on line " + string.line() + " take more than "
                        + (Limits.BYTES_A_STRING >> 20) + " MiB; give them as a file of their own");
            }
            levels.add(placed(level, string, beside));
        }
        return levels;
    }

    /** Turns the lines of a string into those of the file. */
    private static Level placed(Level level, Value.Scalar string, List<Note> beside) {
        IntUnaryOperator inFile = line -> line <= 0 ? line : string.line() + (string.spansLines() ? line - 1 : 0);
        Source within = level.source();
        boolean mapped = string.spansLines() && string.margin() != Source.ENCODED && within.margin() != Source.ENCODED;
        int margin = mapped ? string.margin() + within.margin() : Source.ENCODED;
        return MovedLevels.to(
                level, new Source(within.pack(), 1, inFile.applyAsInt(within.line()), margin), inFile, beside);
    }
}
