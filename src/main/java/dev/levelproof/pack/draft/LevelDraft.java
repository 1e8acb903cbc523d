package dev.levelproof.pack.draft;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Rule;
import dev.levelproof.level.Severity;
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
            "Keep such levels out of the input, or correct the Game: or Variant: note.");

    /** The values of {@code Variant:} that name no other rules. */
    private static final Set<String> NO_VARIANT =
            Set.of("", "sokoban", "bomb", "classic", "classic sokoban", "standard", "normal", "original", "none");

    /** Other fields, such as {@code bombs} or {@code par}, too often mean something else in a game. */
    private static final Set<String> FIELD_KEYS = Set.of("id", ProseLine.AUTHOR, "win", ProseLine.EDGE);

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

    /** Takes a custom field of an editor as the title or as a note, if it is named as one. */
    public void addField(String key, String value, int line) {
        ProseLine field = ProseLine.of(line, key + ": " + PlainText.title(value));
        if (field.isNote(ProseLine.TITLE) || field.isNote("name")) {
            setTitle(value);
        } else if (!value.isBlank() && field.isNote() && FIELD_KEYS.contains(field.key())) {
            add(field.toNote());
        }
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

    /** Marks the level as one that cannot be judged. */
    public void add(Finding fault) {
        faults.add(fault);
    }

    public Level finish(int index, BoardGrid grid) {
        if (size != null) {
            notes.add(0, size.start());
        }
        inherit(pack.notes());
        Game stated = statedGame();
        Game game = stated == null ? Game.SOKOBAN : stated;
        BoardRows board = new BoardRows(List.of(), Source.ENCODED);
        try {
            board = boardOf(grid, game);
        } catch (LimitExceeded e) {
            refuse(BrokenFile.reason(e));
        }
        Source source = new Source(pack.name(), index, grid.line(), board.margin());
        return new Level(source, title, game, stated != null, board.rows(), notes, solutions, faults);
    }

    private BoardRows boardOf(BoardGrid found, Game game) throws LimitExceeded {
        boolean encoded = !found.tokenised() && !pack.legend().definesDigit() && RunLengthBoard.isEncoded(found.rows());
        BoardGrid grid =
                encoded ? new BoardGrid(RunLengthBoard.expand(found.rows()), found.line(), Source.ENCODED) : found;
        BoardRows board = BoardRows.of(grid, game, size, game == Game.SOKOBAN && isEdgeWall(notes), pack);
        if (game == Game.BOMB && pack.legend().isEmpty() && mixesFloors(grid.rows())) {
            pack.warn(
                    grid.line(),
                    "this bomb map has both spaces and * as floor; if * is a brick, say so with --legend '*=brick'");
        }
        List<String> rows = size != null && game == Game.BOMB ? fitted(board.rows(), size) : board.rows();
        Finding unknown =
                faults.isEmpty() ? UnknownTokens.check(grid, board, game, note("Win") == null ? "" : "^E", pack) : null;
        if (unknown != null) {
            faults.add(unknown);
        }
        for (int i = 0; i < grid.longTokens().size(); i++) {
            char placeholder = BoardGrid.placeholder(i);
            rows = rows.stream().map(row -> row.replace(placeholder, '?')).toList();
        }
        return new BoardRows(rows, board.margin());
    }

    /** Whether notes say that the edge of the grid is a wall. */
    public static boolean isEdgeWall(List<Note> notes) {
        Note edge = Note.last(notes, ProseLine.EDGE).orElse(null);
        return edge != null && edge.value().equalsIgnoreCase("wall");
    }

    private static boolean mixesFloors(List<String> rows) {
        return BoardRows.holdAny(rows, "*")
                && rows.stream().anyMatch(row -> row.strip().contains(" ") || row.contains("-"));
    }

    private @Nullable Game statedGame() {
        Note variant = note("Variant");
        if (variant != null && !NO_VARIANT.contains(variant.value().toLowerCase(Locale.ROOT))) {
            String message = "the rules of the variant '" + PlainText.title(variant.value())
                    + "' are not known; pits, exits and spare boxes or goals need only the note \"Win:\"";
            faults.add(UNSUPPORTED_GAME.findingAtLine(variant.line(), message));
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
        int width = BoardRows.widthOf(rows);
        boolean book = rows.stream().noneMatch(row -> row.contains("*") || row.contains("$"));
        boolean walledShort = width < size.cols() && rows.stream().allMatch(row -> row.endsWith("#"));
        if (rows.size() != size.rows() || width > size.cols() || size.cols() > Limits.BOARD_SIDE || walledShort) {
            faults.add(SizeLine.misfit(size.line(), size.rows(), size.cols(), rows.size(), width));
            return rows;
        }
        return rows.stream()
                .map(row -> book && !row.endsWith("#") ? row + ".".repeat(size.cols() - row.length()) : row)
                .toList();
    }

    /** The rows of a level as a file must have them, with floor drawn where it would be trimmed. */
    public static List<String> rowsToWrite(Level level) {
        return isEdgeWall(level.notes()) && level.game() == Game.SOKOBAN
                ? level.rows().stream().map(row -> row.replace(' ', '-')).toList()
                : level.rows();
    }
}
