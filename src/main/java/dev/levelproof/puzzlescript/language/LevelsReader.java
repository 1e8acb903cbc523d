package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.ScriptFault;
import dev.levelproof.puzzlescript.model.Selector;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads LEVELS. Levels are set apart by blank lines and messages, and a fault in one does not touch the others. */
final class LevelsReader {
    private static final Pattern NOTE = Pattern.compile("(?s)\\s*+(\\p{L}[\\p{L}\\p{N} _-]{0,40}):(.*)");

    private final Cast cast;
    private final List<ScriptLevel> levels = new ArrayList<>();
    private final List<ScriptLevel.KeyedComment> strayNotes = new ArrayList<>();
    private final List<ScriptLevel.KeyedComment> notes = new ArrayList<>();
    private final List<ScriptLine> rows = new ArrayList<>();

    LevelsReader(List<ScriptLine> lines, Cast cast) {
        this.cast = cast;
        for (ScriptLine line : lines) {
            line.comments().forEach(comment -> note(comment, rows.isEmpty() ? notes : strayNotes));
            if (line.blank() || line.text().equals("message")) {
                endLevel();
            } else if (!line.text().isEmpty() && !closesNothing(line)) {
                rows.add(line);
            }
        }
        endLevel();
    }

    List<ScriptLevel> levels() {
        return List.copyOf(levels);
    }

    List<ScriptLevel.KeyedComment> strayNotes() {
        return List.copyOf(strayNotes);
    }

    /** PuzzleScript passes over a round bracket that is left over from a comment. */
    private boolean closesNothing(ScriptLine line) {
        return line.text().chars().allMatch(symbol -> symbol == ')')
                && cast.meaning(")").isEmpty();
    }

    /** A comment is one note at most, so what looks like another on a later line of it is stray. */
    private void note(ScriptLine.Comment comment, List<ScriptLevel.KeyedComment> into) {
        note(comment.line(), comment.text(), into);
        List<String> lines = comment.text().lines().toList();
        IntStream.range(0, lines.size())
                .filter(at -> !lines.get(at).isBlank())
                .skip(1)
                .forEach(at -> note(comment.line() + at, lines.get(at), strayNotes));
    }

    private static void note(int line, String text, List<ScriptLevel.KeyedComment> into) {
        Matcher note = NOTE.matcher(text);
        if (note.matches()) {
            into.add(new ScriptLevel.KeyedComment(
                    line, note.group(1).strip(), note.group(2).strip()));
        }
    }

    private void endLevel() {
        if (rows.isEmpty()) {
            strayNotes.addAll(notes);
        } else {
            List<String> texts = rows.stream().map(ScriptLine::text).toList();
            levels.add(new ScriptLevel(
                    levels.size() + 1, rows.get(0).number(), texts, List.copyOf(notes), scene(), raggedRow()));
        }
        rows.clear();
        notes.clear();
    }

    private SceneOrFault scene() {
        try {
            int width = length(rows.get(0));
            SceneBuilder.checkSize(width, rows.size(), rows.get(0).number());
            return new SceneOrFault.Playable(SceneBuilder.build(
                    cast, rows.stream().map(row -> cells(row, width)).toList()));
        } catch (ScriptRefusal refusal) {
            return new SceneOrFault.Faulty(refusal.fault());
        }
    }

    /** The first row sets the width. A shorter row repeats its last cell, and a longer one is cut. */
    private List<ObjectSet> cells(ScriptLine row, int width) {
        int[] symbols = row.text().codePoints().limit(width).toArray();
        return IntStream.range(0, width)
                .mapToObj(column ->
                        cell(Character.toString(symbols[Math.min(column, symbols.length - 1)]), row.number()))
                .toList();
    }

    private ObjectSet cell(String symbol, int line) {
        Selector meaning = cast.meaning(symbol)
                .orElseThrow(() -> ScriptRefusal.invalid(
                        line,
                        (symbol.isBlank() ? "a space" : ScriptRefusal.quote(symbol)) + " is not a symbol of the legend",
                        symbol.isBlank()
                                ? "remove it, or write the background's symbol"
                                : "correct it, or define it in LEGEND"));
        if (!meaning.all() && meaning.objects().size() > 1) {
            throw ScriptRefusal.invalid(
                    line,
                    ScriptRefusal.quote(symbol) + " is defined with 'or', so it is unclear what the cell holds",
                    "use a symbol for one object, or one defined with 'and'");
        }
        return meaning.objects();
    }

    private @Nullable ScriptFault raggedRow() {
        int width = length(rows.get(0));
        return rows.stream()
                .filter(row -> length(row) != width)
                .findFirst()
                .map(row -> ScriptRefusal.invalid(
                                row.number(),
                                "this row has " + length(row) + " cells and the first has " + width
                                        + ", so PuzzleScript "
                                        + (length(row) < width ? "repeats its last cell" : "cuts it short"),
                                "give every row the same length")
                        .fault())
                .orElse(null);
    }

    private static int length(ScriptLine row) {
        return row.text().codePointCount(0, row.text().length());
    }
}
