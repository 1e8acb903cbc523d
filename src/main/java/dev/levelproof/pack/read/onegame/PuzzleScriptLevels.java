package dev.levelproof.pack.read.onegame;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.GridBuilder;
import dev.levelproof.pack.board.WallOutline;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.LineReader;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.settings.SymbolTable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the levels of a PuzzleScript game. If its rules are not Sokoban's, each of them says so. */
final class PuzzleScriptLevels implements LevelReader {
    private final LineReader lines;
    private final PackContext pack;
    private final PuzzleScriptGame game = new PuzzleScriptGame();
    private final List<Note> notes = new ArrayList<>();
    private @Nullable SymbolTable symbols;
    private @Nullable Finding unsupported;
    private int openComments;
    private int index;

    PuzzleScriptLevels(LineReader lines, PackContext pack) {
        this.lines = lines;
        this.pack = pack;
    }

    @Override
    public @Nullable Level next() throws IOException {
        if (symbols == null) {
            readGame();
            unsupported = game.unsupported(line());
            symbols = game.symbols(pack.games().alphabet());
        }
        String row = nextLine();
        while (row != null && !isRow(row)) {
            row = nextLine();
        }
        int firstLine = line();
        List<List<String>> rows = new ArrayList<>();
        for (; row != null && isRow(row); row = nextLine()) {
            if (rows.size() <= Limits.BOARD_SIDE) {
                rows.add(SymbolTable.cellsOf(row.substring(0, Math.min(row.length(), 2 * GridBuilder.MOST_CELLS))
                        .toLowerCase(Locale.ROOT)
                        .replace(" ", "")));
            }
        }
        return rows.isEmpty() ? null : levelOf(rows, firstLine, symbols);
    }

    private static boolean isRow(String text) {
        return !text.isEmpty() && !text.regionMatches(true, 0, "message", 0, "message".length()) && !text.matches("=+");
    }

    private void readGame() throws IOException {
        String section = "";
        long chars = 0;
        for (String text = nextLine(); text != null; text = nextLine()) {
            String lower = text.toLowerCase(Locale.ROOT);
            chars += text.length() + 1;
            if (chars > Limits.PUZZLESCRIPT_CHARS) {
                throw new LimitExceeded(
                        "a game may have " + Limits.PUZZLESCRIPT_CHARS + " characters above its levels at most");
            }
            if (lower.equals(PuzzleScriptGame.LEVELS)) {
                return;
            }
            if (PuzzleScriptGame.SECTIONS.contains(lower)) {
                section = lower;
            } else if (section.isEmpty() && (lower.startsWith("title ") || lower.startsWith("author "))) {
                notes.add(new Note(
                        lower.startsWith("title") ? "Collection" : "Author",
                        PlainText.title(text.substring(text.indexOf(' '))),
                        line()));
            } else {
                game.read(section, text.matches("=+") ? "" : lower, line());
            }
        }
    }

    /** The next line with single spaces, and without comments, which stand in parentheses and nest. */
    private @Nullable String nextLine() throws IOException {
        for (String text = lines.next(); text != null; text = lines.next()) {
            boolean message =
                    openComments == 0 && text.stripLeading().regionMatches(true, 0, "message", 0, "message".length());
            StringBuilder kept = new StringBuilder();
            for (int i = 0; i < text.length(); i++) {
                char c = text.charAt(i);
                boolean closes = c == ')' && openComments > 0;
                openComments += c == '(' && !message ? 1 : closes ? -1 : 0;
                kept.append(openComments > 0 || closes ? ' ' : c);
            }
            // A line that is all comment does not end a level.
            if (text.isEmpty() || !kept.toString().isBlank()) {
                return kept.toString().strip().replaceAll("\\s+", " ");
            }
        }
        return null;
    }

    private Level levelOf(List<List<String>> rows, int line, SymbolTable known) {
        LevelDraft draft = new LevelDraft(pack);
        notes.forEach(draft::add);
        draft.add(new Note("Game", Game.SOKOBAN.id(), 0));
        int width = rows.stream().mapToInt(List::size).max().orElse(0);
        GridBuilder builder = new GridBuilder(known);
        for (List<String> row : rows) {
            // PuzzleScript fills a short row with its last cell.
            builder.addCells(IntStream.range(0, width)
                    .mapToObj(col -> row.isEmpty() ? "?" : row.get(Math.min(col, row.size() - 1)))
                    .map(cell -> known.defines(cell) ? cell : "?")
                    .toList());
        }
        BoardGrid grid = builder.build(line, 0);
        String cells = String.join("", grid.rows());
        if (unsupported != null) {
            draft.add(unsupported);
        } else if (cells.contains("?")) {
            int at = cells.indexOf('?');
            Cell cell = new Cell(
                    at / grid.rows().get(0).length(), at % grid.rows().get(0).length());
            draft.add(SharedRules.UNKNOWN_SYMBOL.finding(
                    "the symbol at " + cell + " is not in the game's LEGEND, or puts a wall on a goal", List.of(cell)));
        }
        if (unsupported == null && count(cells, "$") != count(cells, ".+")) {
            draft.add(new Note("Win", game.win(), 0));
        }
        if (!WallOutline.of(grid.rows(), known.alphabet()).isClosed()) {
            draft.add(new Note("Edge", "wall", 0));
        }
        return draft.finish(++index, grid);
    }

    private static long count(String cells, String symbols) {
        return cells.chars().filter(cell -> symbols.indexOf(cell) >= 0).count();
    }

    @Override
    public int line() {
        return lines.number();
    }
}
