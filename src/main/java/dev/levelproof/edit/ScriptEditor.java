package dev.levelproof.edit;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.engine.Figures;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Works out the new bytes of a PuzzleScript game, whose notes and solutions are comments above their level. */
final class ScriptEditor implements FormEditor {
    private static final String SOLUTION = "Solution";

    private final String pack;
    private final ReadOptions options;
    private final PackText text;

    ScriptEditor(String pack, PackText text, ReadOptions options) {
        this.pack = pack;
        this.text = text;
        // A guess at the encoding might come out otherwise for the new bytes, and blame the edit for it.
        this.options = options.withEncoding(text.charset());
    }

    @Override
    public Optional<String> objectionTo(LevelEdit edit) {
        for (LevelEdit.Change change : edit.changes()) {
            if (change instanceof LevelEdit.ReplaceMoves replace
                    && !replace.stale().moves().matches("(?i)[udlrx]*+")) {
                return Optional.of("the comment on line " + replace.stale().line() + " holds more than moves, and"
                        + " would be lost; give it another key than 'Solution:', or delete it");
            }
        }
        return Optional.empty();
    }

    @Override
    public EditedPack edited(List<LevelEdit> wanted) throws NotEditable {
        Map<Integer, LevelEdit> edits = new HashMap<>();
        wanted.forEach(edit -> edits.put(edit.level().source().index(), edit));
        requireUnchanged(edits);
        List<Splice> splices = new ArrayList<>();
        for (LevelEdit edit : wanted) {
            for (LevelEdit.Change change : edit.changes()) {
                splices.add(splice(edit.level(), change));
            }
        }
        byte[] edited = text.with(splices);
        requireIntended(edited, edits);
        return new EditedPack(edited);
    }

    private Splice splice(Level level, LevelEdit.Change change) throws NotEditable {
        if (change instanceof LevelEdit.SetFigures set) {
            return inNote(level, set.note(), old -> Figures.set(old, set.figures()));
        }
        if (change instanceof LevelEdit.SetNote set) {
            return inNote(level, set.note(), old -> set.value());
        }
        if (change instanceof LevelEdit.AddNote add) {
            return above(level, add.key(), add.value());
        }
        if (change instanceof LevelEdit.AddMoves add) {
            return above(level, SOLUTION, add.solution().text());
        }
        LevelEdit.ReplaceMoves replace = (LevelEdit.ReplaceMoves) change;
        StoredSolution stale = replace.stale();
        long earlier = level.solutions().stream()
                .takeWhile(other -> !other.equals(stale))
                .filter(other -> other.line() == stale.line())
                .count();
        return inComment(
                level,
                stale.line(),
                SOLUTION,
                earlier,
                old -> replace.solution().text());
    }

    /** A comment on a line of its own, between the level's other notes and its first row. */
    private Splice above(Level level, String key, String value) {
        int line = level.source().line();
        String row = text.line(line);
        String indent = row.substring(0, row.length() - row.stripLeading().length());
        return new Splice(
                text.start(line), text.start(line), indent + "(" + key + ": " + value + ")" + text.endingAt(line));
    }

    private Splice inNote(Level level, Note note, UnaryOperator<String> change) throws NotEditable {
        long earlier = level.notes(note.key()).stream()
                .takeWhile(other -> !other.equals(note))
                .filter(other -> other.line() == note.line())
                .count();
        return inComment(level, note.line(), note.key(), earlier, change);
    }

    /** Changes the value of a comment that starts on a line, after so many others with its key. Comments nest. */
    private Splice inComment(Level level, int line, String key, long earlier, UnaryOperator<String> change)
            throws NotEditable {
        int start = text.start(line);
        String rest = text.between(start, text.end(level.source().line()));
        int from = Pattern.compile("(?iU)\\(\\s*+" + Pattern.quote(key) + " *+:\\s*+")
                .matcher(rest)
                .results()
                .skip(earlier)
                .findFirst()
                .orElseThrow(() -> misreading(level))
                .end();
        int depth = 1;
        int to = from;
        for (; to < rest.length() && depth > 0; to++) {
            depth += rest.charAt(to) == '(' ? 1 : rest.charAt(to) == ')' ? -1 : 0;
        }
        if (depth > 0) {
            throw misreading(level);
        }
        String old = rest.substring(from, to - 1).stripTrailing();
        return new Splice(start + from, start + from + old.length(), change.apply(old));
    }

    private void requireUnchanged(Map<Integer, LevelEdit> edits) throws NotEditable {
        int unchanged = 0;
        try (LevelStream levels = Packs.openContent(pack, text.bytes(), options)) {
            for (Level level = levels.next(); level != null; level = levels.next()) {
                LevelEdit edit = edits.get(level.source().index());
                unchanged += edit != null && edit.level().withEarlier(null).equals(level) ? 1 : 0;
            }
        }
        if (unchanged < edits.size()) {
            throw new NotEditable(
                    "it was saved during the search, or mixes encodings; run the command again, or save it as UTF-8");
        }
    }

    private void requireIntended(byte[] edited, Map<Integer, LevelEdit> edits) throws NotEditable {
        try (LevelStream before = Packs.openContent(pack, text.bytes(), options);
                LevelStream after = Packs.openContent(pack, edited, options)) {
            for (Level old = before.next(); old != null; old = before.next()) {
                LevelEdit edit = edits.get(old.source().index());
                Level now = after.next();
                if (now == null
                        || !meaning(edit == null ? old : edit.intended()).equals(meaning(now))) {
                    throw misreading(old);
                }
            }
            if (after.next() != null) {
                throw new NotEditable("it would gain a level; put each comment among the levels on a line of its own");
            }
        }
    }

    private static NotEditable misreading(Level level) {
        return new NotEditable("level " + level.source().index()
                + " would read differently afterwards; put each comment above it on a line of its own");
    }

    /** All that must not depend on where lines stand. */
    private static List<@Nullable Object> meaning(Level level) {
        return Arrays.asList(
                level.title(),
                level.mechanics(),
                level.objects(),
                level.rows(),
                level.notes().stream()
                        .map(note -> note.key() + ": " + note.value())
                        .toList(),
                level.solutions().stream().map(StoredSolution::moves).toList(),
                level.faults().stream().map(Finding::rule).toList());
    }
}
