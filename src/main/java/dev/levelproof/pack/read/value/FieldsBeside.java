package dev.levelproof.pack.read.value;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Footprint;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.notation.RuleNote;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.CellRows;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.locate.value.BoardFinder;
import dev.levelproof.pack.locate.value.Candidate;
import dev.levelproof.pack.locate.value.FlatBoard;
import dev.levelproof.pack.locate.value.MemberReader;
import dev.levelproof.pack.parse.value.Literal;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.text.TextPackReader;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The fields beside a board, such as its name, and the levels that they make of it. */
final class FieldsBeside implements MemberReader {
    private static final List<String> TITLES = List.of("title", "name");
    private static final List<String> WIDTHS = List.of("width", "cols", "columns", "w");
    private static final String ID = "Id";
    private static final String SOLUTION = "solution";

    private static final String AUTHOR = "Author";

    private static final Set<String> KEYS = Stream.of(TITLES, WIDTHS, List.of(AUTHOR, ID, SOLUTION))
            .flatMap(List::stream)
            .map(key -> key.toLowerCase(Locale.ROOT))
            .collect(Collectors.toSet());

    private final PackContext pack;
    private final Map<String, Literal> fields = new HashMap<>();

    FieldsBeside(PackContext pack) {
        this.pack = pack;
    }

    @Override
    public boolean put(String key, Literal value) {
        String lower = key.toLowerCase(Locale.ROOT);
        boolean known = KEYS.contains(lower) || pack.games().isRuleField(lower);
        if (known) {
            fields.put(lower, value);
        }
        return known;
    }

    @Override
    public boolean isEmpty() {
        return fields.isEmpty();
    }

    private @Nullable Literal first(List<String> keys) {
        return keys.stream()
                .map(fields::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** The notes that hold for every board here. */
    private List<Note> notes() {
        List<String> keys = new ArrayList<>(List.of(AUTHOR));
        pack.games().ruleNotes().stream().filter(RuleNote::field).forEach(note -> keys.add(note.key()));
        return notes(keys);
    }

    private List<Note> notes(List<String> keys) {
        List<Note> notes = new ArrayList<>();
        for (String key : keys) {
            Literal value = fields.get(key.toLowerCase(Locale.ROOT));
            if (value != null && !value.text().isBlank()) {
                notes.add(new Note(key, PlainText.title(value.text()), value.line()));
            }
        }
        return notes;
    }

    @Override
    public List<Level> levelsOf(Candidate candidate) throws IOException {
        if (candidate instanceof Candidate.Lines lines) {
            return levelsOf(lines);
        }
        return candidate instanceof Candidate.Flat flat
                ? folded(flat)
                : List.of(levelOf(((Candidate.Rows) candidate).grid()));
    }

    private Level levelOf(BoardGrid grid) {
        LevelDraft draft = new LevelDraft(pack);
        notes().forEach(draft::add);
        return draft.finish(1, grid);
    }

    private List<Level> folded(Candidate.Flat flat) {
        Literal stated = first(WIDTHS);
        if (stated != null && stated.text().matches("[1-9]\\d{0,3}")) {
            BoardGrid grid = FlatBoard.fold(flat.cells(), Integer.parseInt(stated.text()), flat.line(), pack.legend());
            return BoardEvidence.isBoard(grid, pack.legend()) ? List.of(levelOf(grid)) : List.of();
        }
        List<Integer> widths = FlatBoard.closingWidths(flat.cells(), pack.legend());
        if (widths.size() == 1) {
            pack.warn(
                    flat.line(), "this list of cells is read in rows of " + widths.get(0) + ", which closes its walls");
            return List.of(levelOf(FlatBoard.fold(flat.cells(), widths.get(0), flat.line(), pack.legend())));
        }
        IOException unclear =
                new IOException("its cells stand in one list; put each row on a line, or a width beside it");
        return widths.isEmpty()
                ? List.of()
                : List.of(BrokenFile.part(pack, 1, flat.line(), "a board was not read: ", unclear));
    }

    private List<Level> levelsOf(Candidate.Lines candidate) throws IOException {
        Literal string = candidate.literal();
        // Kotlin and Scala mark the left margin of a long string with a bar.
        String text = string.text().matches("(?s)\\s*\\|.*\\n\\s*\\|.*")
                ? string.text().replaceAll("(?m)^( *)\\|", "$1 ")
                : string.text();
        List<String> rows = text.lines().limit(2L * Limits.BOARD_SIDE).toList();
        // An even block keeps its blanks, which a text would lose at the edge.
        boolean even = !string.spansLines()
                && rows.size() > 1
                && rows.stream()
                        .allMatch(row -> row.length() == rows.get(0).length()
                                && !row.isEmpty()
                                && !pack.legend().holdsWord(row));
        BoardGrid whole = even ? CellRows.ofQuoted(rows, string.line(), Source.ENCODED, pack.legend()) : null;
        if (whole != null
                && rows.size() <= Limits.BOARD_SIDE
                && rows.stream().anyMatch(row -> row.startsWith(" ") || row.endsWith(" "))
                && pack.ofString(0, notes()).settings().isEdgeWall()) {
            return List.of(levelOf(whole));
        }
        List<Level> levels = new ArrayList<>();
        List<Note> beside = notes();
        LevelReader reader = new TextPackReader(new StringReader(text), pack.ofString(string.line(), beside));
        long bytes = 0;
        for (Level level = reader.next(); level != null; level = reader.next()) {
            bytes += Footprint.of(level);
            if (bytes > Limits.BYTES_A_STRING) {
                throw new LimitExceeded("the levels in the string on line " + string.line() + " take more than "
                        + (Limits.BYTES_A_STRING >> 20) + " MiB; give them as a file of their own");
            }
            levels.add(placed(level, string, beside));
        }
        if (levels.isEmpty() && candidate.trusted()) {
            levels.add(levelOf(CellRows.ofQuoted(rows, string.line(), Source.ENCODED, pack.legend())));
        }
        return levels;
    }

    /** Turns the lines of a string into those of the file. */
    private static Level placed(Level level, Literal string, List<Note> beside) {
        IntUnaryOperator inFile = line -> line == 0 ? 0 : string.line() + (string.spansLines() ? line - 1 : 0);
        UnaryOperator<Note> note =
                own -> beside.contains(own) ? own : new Note(own.key(), own.value(), inFile.applyAsInt(own.line()));
        Source within = level.source();
        boolean mapped = string.spansLines() && string.margin() != Source.ENCODED && within.margin() != Source.ENCODED;
        return new Level(
                new Source(
                        within.pack(),
                        1,
                        inFile.applyAsInt(within.line()),
                        mapped ? string.margin() + within.margin() : Source.ENCODED),
                level.title(),
                level.game(),
                level.gameStated(),
                level.rows(),
                level.notes().stream().map(note).toList(),
                level.solutions().stream()
                        .map(own -> new StoredSolution(
                                own.title(),
                                own.moves(),
                                inFile.applyAsInt(own.line()),
                                own.notes().stream().map(note).toList()))
                        .toList(),
                level.faults().stream()
                        .map(own -> new Finding(
                                own.rule(),
                                own.severity(),
                                own.message(),
                                own.cells(),
                                inFile.applyAsInt(own.line()),
                                own.excuse()))
                        .toList());
    }

    @Override
    public Level described(Level level) {
        Literal title = first(TITLES);
        List<Note> notes = new ArrayList<>(notes(List.of(ID)));
        notes.addAll(level.notes());
        List<StoredSolution> solutions = new ArrayList<>(level.solutions());
        Literal moves = fields.get(SOLUTION);
        if (moves != null && moves.text().length() <= Limits.MOVES && isMoves(moves.text())) {
            solutions.add(new StoredSolution("Solution", moves.text(), moves.line()));
        }
        return BoardFinder.titled(level, title == null ? "" : title.text())
                .withNotes(notes)
                .withSolutions(solutions);
    }

    private boolean isMoves(String text) {
        return !text.isEmpty()
                && text.chars().allMatch(c -> pack.games().moveLetters().indexOf(c) >= 0);
    }
}
