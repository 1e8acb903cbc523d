package dev.levelproof.pack.read;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.ObjectGrid;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.GameScript;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.level.notation.NoteKeys;
import dev.levelproof.level.notation.ObjectRules;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.BoardRows;
import dev.levelproof.pack.board.RunLengthBoard;
import dev.levelproof.pack.board.SizeLine;
import dev.levelproof.pack.board.WallOutline;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.mechanics.ObjectTiles;
import dev.levelproof.pack.mechanics.ShippedMechanics;
import dev.levelproof.pack.parse.text.ProseLine;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Gathers what a pack says about one level, in any format. The board is read last, once the game is known. */
public final class LevelDraft {
    public static final Rule TOO_LARGE = new Rule(
            "too-large",
            Severity.ERROR,
            "A board, line, solution or archive is larger than Levelproof accepts.",
            "Check that the file is what you meant; the finding names the limit.");

    public static final Rule UNSUPPORTED_GAME = new Rule(
            "unsupported-game",
            Severity.ERROR,
            "The level belongs to a variant, such as Hexoban, whose rules Levelproof does not know.",
            "Give its rules with --mechanics, keep it out of the input, or correct the Game: or Variant: note.");

    /** The values of {@code Variant:} that name no other rules, besides the names of games. */
    private static final Set<String> NO_VARIANT = Set.of("", "classic", "standard", "normal", "original", "none");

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

    /** Marks the level as one that cannot be judged. */
    public void add(Finding fault) {
        faults.add(fault);
    }

    public Level finish(int index, BoardGrid grid) {
        if (size != null) {
            notes.add(0, size.start());
        }
        inherit(pack.settings().notes());
        String legendFault = pack.settings().legendFault();
        if (legendFault != null) {
            faults.add(SharedRules.UNKNOWN_SYMBOL.finding(
                    PlainText.of("the legend does not suit this pack: " + legendFault)));
        }
        ObjectTiles tiles = pack.legend().objects();
        if (tiles != null) {
            return finishUnder(tiles, index, grid);
        }
        Game stated = statedGame();
        Game game = stated == null ? pack.games().defaultGame() : stated;
        BoardRows board = new BoardRows(List.of(), Source.ENCODED);
        try {
            board = boardOf(grid, pack.games().of(game));
        } catch (LimitExceeded e) {
            refuse(BrokenFile.reason(e));
        }
        Source source = new Source(pack.name(), index, grid.line(), board.margin());
        return new Level(source, title, game, stated != null, board.rows(), notes, solutions, faults);
    }

    /** Makes a level that is played by a file of rules. */
    private Level finishUnder(ObjectTiles tiles, int index, BoardGrid grid) {
        faults.addAll(OverruledNotes.faultsIn(notes, tiles.file(), pack.games().usual()));
        BoardRows rows = new BoardRows(List.of(), Source.ENCODED);
        try {
            rows = BoardRows.unindented(grid);
        } catch (LimitExceeded e) {
            refuse(BrokenFile.reason(e));
        }
        ObjectBoard board = new ObjectBoard(grid, rows.rows(), tiles);
        Optional.ofNullable(board.fault()).ifPresent(faults::add);
        ObjectRules rules = tiles.file().rules();
        ObjectGrid objects = faults.isEmpty() ? board.objects() : null;
        Source source = new Source(pack.name(), index, grid.line(), rows.margin());
        // The Sokoban solver knows no objects that a level could need.
        Level level = Optional.ofNullable(note(NoteKeys.NEEDS) == null ? objects : null)
                .flatMap(rules::asSokoban)
                .map(sokoban -> asSokoban(sokoban, source))
                .orElseGet(() -> new Level(
                        source, title, tiles.game(), true, board.drawing(objects != null), notes, solutions, faults));
        return level.withMechanics(rules.mechanics()).withObjects(objects);
    }

    private Level asSokoban(GameScript.SokobanBoard board, Source source) {
        PackContext plain = pack.with(pack.settings().inUsualSymbols().within(List.of()));
        LevelDraft draft = new LevelDraft(plain);
        if (board.win() != null) {
            draft.add(new Note("Win", board.win(), 0));
        }
        if (!WallOutline.of(board.rows(), plain.games().alphabet()).isClosed()) {
            draft.add(new Note("Edge", "wall", 0));
        }
        Level bare = draft.finish(
                source.index(), new BoardGrid(board.rows(), source.line(), source.margin(), true, List.of()));
        notes.addAll(bare.notes());
        return new Level(bare.source(), title, bare.game(), true, bare.rows(), notes, solutions, bare.faults());
    }

    private BoardRows boardOf(BoardGrid found, Notation notation) throws LimitExceeded {
        Alphabet alphabet = pack.games().alphabet();
        boolean encoded =
                !found.tokenised() && !pack.legend().definesDigit() && RunLengthBoard.isEncoded(found.rows(), alphabet);
        BoardGrid grid = encoded
                ? new BoardGrid(RunLengthBoard.expand(found.rows(), alphabet), found.line(), Source.ENCODED)
                : found;
        BoardRows board = BoardRows.of(grid, notation, size, notation.isEdgeWall(notes), pack.legend(), pack);
        String doubt =
                pack.legend().isEmpty() ? notation.doubtAbout(grid.rows()).orElse(null) : null;
        if (doubt != null) {
            pack.warn(grid.line(), doubt);
        }
        List<String> rows = size == null || notation.needsWalls() ? board.rows() : fitted(board.rows(), size, notation);
        Finding unknown = faults.isEmpty() ? UnknownTokens.check(grid, board, notation, notes, pack) : null;
        if (unknown != null) {
            faults.add(unknown);
        }
        for (int i = 0; i < grid.longTokens().size(); i++) {
            char placeholder = BoardGrid.placeholder(i);
            rows = rows.stream().map(row -> row.replace(placeholder, '?')).toList();
        }
        return new BoardRows(rows, board.margin());
    }

    private @Nullable Game statedGame() {
        Note variant = note("Variant");
        if (variant != null && namesOtherRules(variant.value().toLowerCase(Locale.ROOT))) {
            String message = "the rules of the variant '" + PlainText.title(variant.value()) + "' are not known; "
                    + ShippedMechanics.advice(variant.value())
                    + ". Pits, exits and spare boxes or goals need only the note \"Win:\"";
            faults.add(UNSUPPORTED_GAME.findingAtLine(variant.line(), message));
        }
        Note note = note(ProseLine.GAME);
        if (note == null || note.value().isEmpty()) {
            return pack.settings().game();
        }
        String name = note.value().toLowerCase(Locale.ROOT);
        for (Notation notation : pack.games().all()) {
            Game game = notation.game();
            // Some packs name the product that a level came from, such as "Sokoban Perfect".
            if (name.equals(game.id()) || name.startsWith(game.id() + " ")) {
                return game;
            }
        }
        refuseGame(note);
        return pack.settings().game();
    }

    private boolean namesOtherRules(String variant) {
        return !NO_VARIANT.contains(variant)
                && pack.games().named(variant) == null
                && !variant.equals("classic " + pack.games().defaultGame().id());
    }

    private void refuseGame(Note note) {
        String known = pack.games().all().stream()
                .map(notation -> notation.game().id())
                .collect(Collectors.joining(" nor "));
        String message = "the game '" + PlainText.title(note.value()) + "' is neither " + known + "; "
                + ShippedMechanics.advice(note.value());
        faults.add(UNSUPPORTED_GAME.findingAtLine(note.line(), message));
    }

    /** Gives back the floor that was lost with trailing blanks. Any other misfit means that the map is not whole. */
    private List<String> fitted(List<String> rows, SizeLine size, Notation notation) {
        int width = BoardRows.widthOf(rows);

        boolean walledShort = width < size.cols() && rows.stream().allMatch(row -> row.endsWith("#"));
        if (rows.size() != size.rows() || width > size.cols() || size.cols() > Limits.BOARD_SIDE || walledShort) {
            faults.add(SizeLine.misfit(size.line(), size.rows(), size.cols(), rows.size(), width));
            return rows;
        }
        return notation.padded(rows, size.cols());
    }

    /** The rows of a level as a file must have them, with floor drawn where it would be trimmed. */
    public static List<String> rowsToWrite(Level level, Notations games) {
        return games.of(level.game()).isEdgeWall(level.notes())
                ? level.rows().stream().map(row -> row.replace(' ', '-')).toList()
                : level.rows();
    }
}
