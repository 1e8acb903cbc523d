package dev.levelproof.pack.draft;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Rule;
import dev.levelproof.level.Severity;
import dev.levelproof.level.SharedRules;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Gathers what a pack says about one level, in any format. The board is read last, once the game is known. */
public final class LevelDraft {
    public static final Rule TOO_LARGE = new Rule(
            "too-large",
            Severity.ERROR,
            "A board, line, solution or archive is past a limit that is set well above real use.",
            "Check that the file is what you meant; the finding names the limit.");

    public static final Rule UNSUPPORTED_GAME = new Rule(
            "unsupported-game",
            Severity.ERROR,
            "The level belongs to a variant, such as Hexoban, whose rules Levelproof does not know.",
            "Keep such levels out of the input, or correct the Game: note.");

    private static final Set<String> OTHER_GAMES = Set.of("hexoban", "trioban", "octoban", "multiban");

    private final PackContext pack;
    private final List<Note> notes = new ArrayList<>();
    private final List<StoredSolution> solutions = new ArrayList<>();
    private final List<Finding> faults = new ArrayList<>();
    private @Nullable String title;
    private @Nullable SizeLine size;

    public LevelDraft(PackContext pack) {
        this.pack = pack;
    }

    /** Replaces the title, unless the new one is empty. */
    public void setTitle(String text) {
        String plain = PlainText.title(text);
        title = plain.isEmpty() ? title : plain;
    }

    public void setSize(@Nullable SizeLine size) {
        this.size = size;
    }

    public void add(Note note) {
        notes.add(note);
    }

    /** Adds the pack's notes where the level has none of its own with the same key. */
    public void inherit(List<Note> packNotes) {
        for (int i = packNotes.size() - 1; i >= 0; i--) {
            if (note(packNotes.get(i).key()) == null) {
                notes.add(0, packNotes.get(i));
            }
        }
    }

    @Nullable
    public Note note(String key) {
        return Note.last(notes, key).orElse(null);
    }

    public void add(StoredSolution solution) {
        solutions.add(solution);
    }

    public void refuse(String pastLimit) {
        faults.add(TOO_LARGE.finding(pastLimit));
    }

    public Level finish(int index, BoardGrid grid) {
        if (size != null) {
            notes.add(0, size.start());
        }
        Game stated = statedGame();
        Game game = stated == null ? Game.SOKOBAN : stated;
        BoardRows rows = new BoardRows(List.of(), Source.ENCODED);
        try {
            rows = BoardRows.of(grid, game, size, pack);
            if (size != null && game == Game.BOMB) {
                rows = new BoardRows(fitted(rows.rows(), size), rows.margin());
            }
        } catch (LimitExceeded e) {
            refuse(BrokenFile.reason(e));
        }

        Source source = new Source(pack.name(), index, grid.line(), rows.margin());
        return new Level(source, title, game, stated != null, rows.rows(), notes, solutions, faults);
    }

    private @Nullable Game statedGame() {
        Note variant = note("Variant");
        if (variant != null && OTHER_GAMES.contains(variant.value().toLowerCase(Locale.ROOT))) {
            refuseGame(variant);
        }
        Note note = note(ProseLine.GAME);
        if (note == null || note.value().isEmpty()) {
            return pack.game();
        }
        String name = note.value().toLowerCase(Locale.ROOT);
        for (Game game : Game.values()) {
            // Some packs name the product that a level came from, such as "Sokoban Perfect".
            if (name.equals(game.id()) || name.startsWith(game.id() + " ")) {
                return game;
            }
        }
        refuseGame(note);
        return pack.game();
    }

    private void refuseGame(Note note) {
        String message = "the game '" + PlainText.title(note.value()) + "' is neither sokoban nor bomb";
        faults.add(UNSUPPORTED_GAME.findingAtLine(note.line(), message));
    }

    /** Gives back the floor that was lost with trailing blanks. Any other misfit means that the map is not whole. */
    private List<String> fitted(List<String> rows, SizeLine size) {
        int width = rows.stream().mapToInt(String::length).max().orElse(0);
        boolean book = rows.stream().noneMatch(row -> row.contains("*") || row.contains("$"));
        boolean walledShort = width < size.cols() && rows.stream().allMatch(row -> row.endsWith("#"));
        if (rows.size() != size.rows() || width > size.cols() || size.cols() > Limits.BOARD_SIDE || walledShort) {
            String message = "the size line says " + size.rows() + " rows and " + size.cols()
                    + " columns, but the map has " + rows.size() + " and " + width + "; correct one of them";
            faults.add(SharedRules.BAD_NOTE.findingAtLine(size.line(), message));
            return rows;
        }
        return rows.stream()
                .map(row -> book && !row.endsWith("#") ? row + ".".repeat(size.cols() - row.length()) : row)
                .toList();
    }
}
