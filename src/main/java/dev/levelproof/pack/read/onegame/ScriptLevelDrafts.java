package dev.levelproof.pack.read.onegame;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.ObjectGrid;
import dev.levelproof.level.Source;
import dev.levelproof.level.notation.GameScript;
import dev.levelproof.level.notation.NoteKeys;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.WallOutline;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.PackContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes levels of the boards of one PuzzleScript game, with the comments above them as their notes. */
final class ScriptLevelDrafts {
    private final PackContext pack;
    private final ScriptComments comments;
    private int index;

    /** The last level so far, which waits in case something that follows it has to be reported with it. */
    private @Nullable Level last;

    ScriptLevelDrafts(PackContext pack) {
        this.pack = pack;
        this.comments = new ScriptComments(pack.games());
    }

    /** The levels that are complete once this part has been read. */
    List<Level> levelsOf(ScriptPart part, boolean endOfFile) {
        GameScript script = part.script();
        List<Level> levels = new ArrayList<>();
        if (last != null) {
            levels.add(last);
        }
        script.boards().forEach(board -> levels.add(levelOf(part, board)));
        List<Finding> unplaced = new ArrayList<>();
        script.strayNotes().forEach(note -> comments.stray(part.inFile(note)).ifPresent(unplaced::add));
        if (script.openComment() > 0 && script.faults().isEmpty()) {
            unplaced.add(ScriptRules.OPEN_COMMENT.findingAtLine(
                    script.openComment() + part.shift(),
                    "this comment is never closed, and hides the rest of the file; end it with ')'"));
        }
        if (levels.isEmpty()) {
            unplaced.forEach(finding -> pack.warn(finding.line(), finding.message()));
            return endOfFile && !script.faults().isEmpty() ? List.of(withoutBoard(script)) : List.of();
        }
        attach(unplaced, levels);
        last = endOfFile ? null : levels.remove(levels.size() - 1);
        return levels;
    }

    /** Reports each finding with the first level that ends below it, or else with the last. */
    private static void attach(List<Finding> findings, List<Level> levels) {
        Map<Integer, List<Finding>> remarks = new HashMap<>();
        int at = 0;
        for (Finding finding :
                findings.stream().sorted(Comparator.comparingInt(Finding::line)).toList()) {
            while (at < levels.size() - 1
                    && levels.get(at).source().line() + levels.get(at).rows().size() <= finding.line()) {
                at++;
            }
            remarks.computeIfAbsent(
                            at, place -> new ArrayList<>(levels.get(place).remarks()))
                    .add(finding);
        }
        remarks.forEach((place, all) -> levels.set(place, levels.get(place).withRemarks(all)));
    }

    private Level withoutBoard(GameScript script) {
        Source source = new Source(pack.name(), 1, script.faults().get(0).line(), Source.ENCODED);
        return new Level(source, null, Game.PUZZLESCRIPT, true, List.of(), List.of(), List.of(), faultsOf(script));
    }

    /** The first level has all the faults of its game, and the others only the first of them. */
    private List<Finding> faultsOf(GameScript script) {
        return script.faults().stream()
                .limit(index <= 1 ? Long.MAX_VALUE : 1)
                .map(fault -> ScriptRules.of(fault.kind()).findingAtLine(fault.line(), fault.message()))
                .toList();
    }

    private Level levelOf(ScriptPart part, GameScript.Board board) {
        GameScript script = part.script();
        Source source = new Source(pack.name(), ++index, board.line() + part.shift(), part.marginOf(board));
        ScriptComments.Sorted above =
                comments.sort(board.notes().stream().map(part::inFile).toList());
        List<Finding> faults = new ArrayList<>(faultsOf(script));
        List<Finding> remarks = new ArrayList<>(above.remarks());
        if (index == 1) {
            script.warnings()
                    .forEach(fault ->
                            remarks.add(ScriptRules.of(fault.kind()).findingAtLine(fault.line(), fault.message())));
        }
        for (GameScript.Fault fault : board.faults()) {
            Rule rule = ScriptRules.of(fault.kind());
            Cell cell = fault.cell();
            (fault.kind() == GameScript.Kind.UNEVEN_ROWS ? remarks : faults)
                    .add(
                            cell == null || source.margin() == Source.ENCODED
                                    ? rule.findingAtLine(fault.line() + part.shift(), fault.message())
                                    : rule.finding(fault.message(), List.of(cell)));
        }
        List<Note> notes = new ArrayList<>(notesOfGame(part));
        notes.addAll(above.notes());
        GameScript.SokobanBoard sokoban = board.asSokoban();
        Level level = sokoban != null && suitsSokoban(sokoban, notes)
                ? sokobanLevel(sokoban, source, notes)
                        .withSolutions(above.solutions().stream()
                                .map(stored -> IdleKeys.without(stored, sokoban.rows()))
                                .toList())
                : new Level(
                        source,
                        null,
                        Game.PUZZLESCRIPT,
                        true,
                        shown(board),
                        withPackNotes(notes),
                        above.solutions(),
                        faults);
        return level.withTitle(above.title())
                .withRemarks(remarks)
                .withMechanics(script.mechanics())
                .withObjects(board.objects());
    }

    private static List<Note> notesOfGame(ScriptPart part) {
        List<Note> notes = new ArrayList<>();
        addOption(part, "title", new Note("Collection", part.script().title(), 0), notes);
        addOption(part, "author", new Note("Author", part.script().author(), 0), notes);
        return notes;
    }

    private static void addOption(ScriptPart part, String option, Note note, List<Note> notes) {
        if (!note.value().isEmpty()) {
            int line = IntStream.range(0, part.text().size())
                    .filter(at -> part.text().get(at).stripLeading().regionMatches(true, 0, option, 0, option.length()))
                    .findFirst()
                    .orElse(-1);
            notes.add(new Note(note.key(), PlainText.title(note.value()), line + 1));
        }
    }

    private List<Note> withPackNotes(List<Note> own) {
        Stream<Note> inherited = pack.settings().notes().stream()
                .filter(note -> Note.last(own, note.key()).isEmpty());
        return Stream.concat(inherited, own.stream()).toList();
    }

    /** The Sokoban solver takes boards up to a size, and knows no objects that a level could need. */
    private boolean suitsSokoban(GameScript.SokobanBoard board, List<Note> notes) {
        return Math.max(board.rows().size(), board.rows().get(0).length()) <= Limits.BOARD_SIDE
                && Note.last(withPackNotes(notes), NoteKeys.NEEDS).isEmpty();
    }

    private Level sokobanLevel(GameScript.SokobanBoard board, Source source, List<Note> notes) {
        LevelDraft draft = new LevelDraft(pack);
        notes.forEach(draft::add);
        draft.add(new Note("Game", Game.SOKOBAN.id(), 0));
        if (board.win() != null) {
            draft.add(new Note("Win", board.win(), 0));
        }
        if (!WallOutline.of(board.rows(), pack.games().alphabet()).isClosed()) {
            draft.add(new Note("Edge", "wall", 0));
        }
        return draft.finish(
                source.index(), new BoardGrid(board.rows(), source.line(), source.margin(), true, List.of()));
    }

    /** The rows as they are played, with one character for each cell that is safe to show. */
    private static List<String> shown(GameScript.Board board) {
        ObjectGrid objects = board.objects();
        List<String> rows = new ArrayList<>();
        for (String row : board.rows()) {
            int[] symbols = row.codePoints().toArray();
            int width = objects == null ? symbols.length : objects.rows().get(0).length();
            StringBuilder text = new StringBuilder();
            for (int column = 0; column < width; column++) {
                int symbol = symbols[Math.min(column, symbols.length - 1)];
                text.append(
                        Character.isBmpCodePoint(symbol) && !PlainText.isUnsafe((char) symbol) ? (char) symbol : '?');
            }
            rows.add(text.toString());
        }
        return rows;
    }
}
