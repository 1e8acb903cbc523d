package dev.levelproof.edit;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.engine.Figures;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.pack.read.text.MoveLists;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Turns the changes to a level into splices, in the style of the lines around them. */
final class LevelSplicer {
    private static final String HEADING = "Solution";
    private static final int MOVES_A_LINE = 70;

    /** What stands before a line's value or moves: its indent, and its key or heading if it has one. */
    private static final Pattern LEAD = Pattern.compile("(?:[^:：]*+[:：])?\\h*+");

    /** Only so many of each kind are tried, since each costs a reading of the pack. */
    private static final int PLACES_OF_A_KIND = 3;

    private final PackText text;
    private final boolean inline;

    /** With {@code inline}, new moves follow their heading on its line. */
    LevelSplicer(PackText text, boolean inline) {
        this.text = text;
        this.inline = inline;
    }

    static boolean isInline(PackText text, StoredSolution solution) {
        return !lead(text.line(solution.line())).isBlank();
    }

    /**
     * The lines after which new ones might belong to the level, likeliest first: the ends of the paragraphs below all
     * that it has, then single lines.
     *
     * @param next the level after it, if there is one
     */
    List<Integer> placesBelow(Level level, @Nullable Level next) {
        int limit = next == null ? text.lines() + 1 : next.source().line();
        int last = level.source().line()
                + (level.source().margin() < 0 ? 0 : level.rows().size() - 1);
        for (Note note : level.notes()) {
            last = Math.max(last, note.line());
        }
        for (StoredSolution solution : level.solutions()) {
            last = Math.max(last, solution.lastLine());
            for (Note note : solution.notes()) {
                last = Math.max(last, note.line());
            }
        }
        String title = level.title();
        if (title != null && (next == null || !title.equals(next.title()))) {
            last = IntStream.range(last, limit)
                    .filter(line -> text.words(line).equals(title))
                    .findFirst()
                    .orElse(last);
        }
        IntStream paragraphEnds =
                IntStream.range(last, limit).filter(line -> !text.isBlank(line) && text.isBlank(line + 1));
        IntStream lines = IntStream.range(last, limit).filter(line -> !text.isBlank(line) && !text.isBlank(line + 1));
        return IntStream.concat(paragraphEnds.limit(PLACES_OF_A_KIND), lines.limit(PLACES_OF_A_KIND))
                .boxed()
                .toList();
    }

    /** Any new lines go after the line {@code place}. */
    List<Splice> splices(LevelEdit edit, int place) {
        List<Splice> splices = new ArrayList<>();
        for (LevelEdit.Change change : edit.changes()) {
            if (change instanceof LevelEdit.SetFigures set) {
                splices.add(value(set.note().line(), old -> Figures.set(old, set.figures())));
            } else if (change instanceof LevelEdit.SetNote set) {
                splices.add(value(set.note().line(), old -> set.value()));
            } else if (change instanceof LevelEdit.AddNote add) {
                splices.add(after(place, List.of(add.key() + ": " + add.value())));
            } else if (change instanceof LevelEdit.ReplaceMoves replace) {
                replace(replace.stale(), replace.solution(), replace.engine(), splices);
            } else if (change instanceof LevelEdit.AddMoves add) {
                splices.add(after(place, newMoves(add.solution(), place)));
            }
        }
        return splices;
    }

    private Splice value(int line, UnaryOperator<String> change) {
        int from = lead(text.line(line)).length();
        String old = text.line(line).substring(from).trim();
        return new Splice(text.start(line) + from, text.start(line) + from + old.length(), change.apply(old));
    }

    private Splice after(int line, List<String> lines) {
        String ending = text.endingAt(line);
        return new Splice(text.end(line), text.end(line), ending + String.join(ending, lines));
    }

    private List<String> newMoves(Solution solution, int place) {
        if (inline) {
            return List.of(HEADING + ": " + solution.text());
        }
        List<String> lines = new ArrayList<>(List.of("", HEADING));
        lines.addAll(wrapped(solution.text(), MOVES_A_LINE));
        if (!text.isBlank(place + 1)) {
            lines.add("");
        }
        return lines;
    }

    /** The moves, and the figures that their heading and notes give of them. */
    private void replace(StoredSolution stale, Solution solution, GameEngine engine, List<Splice> splices) {
        int first = stale.line();
        String lead = lead(text.line(first));
        int above = text.textAbove(first);
        List<String> lines = new ArrayList<>(wrapped(solution.text(), widthOf(stale, lead)));
        if (!lead.isBlank()) {
            splices.add(new Splice(
                    text.start(first),
                    text.start(first) + lead.length(),
                    engine.recountHeading(lead, stale, solution)));
        } else if (text.line(above).contains(stale.title())) {
            splices.add(new Splice(
                    text.start(above), text.end(above), engine.recountHeading(text.line(above), stale, solution)));
        } else if (solution.text().length() < stale.moves().length() && lines.size() == 1) {
            // A few moves without a heading could be a word.
            lines.add(0, HEADING);
        }
        String ending = text.endingAt(first) + (lead.isBlank() ? lead : "");
        int end = text.start(stale.lastLine())
                + MoveLists.withoutRemark(text.line(stale.lastLine()))
                        .stripTrailing()
                        .length();
        splices.add(new Splice(text.start(first) + lead.length(), end, String.join(ending, lines)));
        for (Note note : stale.notes()) {
            for (Unit unit : solution.units()) {
                if (note.key().equalsIgnoreCase(unit.id())) {
                    splices.add(value(note.line(), old -> engine.recountNote(old, unit, stale, solution)));
                }
            }
        }
    }

    /** Moves that stood on one line stay on one, since a game may read just that. */
    private int widthOf(StoredSolution stale, String lead) {
        return stale.lastLine() == stale.line()
                ? Integer.MAX_VALUE
                : Math.max(1, text.line(stale.line()).stripTrailing().length() - lead.length());
    }

    private static List<String> wrapped(String moves, int width) {
        List<String> lines = new ArrayList<>();
        for (long at = 0; at < moves.length(); at += width) {
            lines.add(moves.substring((int) at, (int) Math.min(at + width, moves.length())));
        }
        return lines;
    }

    private static String lead(String line) {
        Matcher lead = LEAD.matcher(line);
        return lead.lookingAt() ? lead.group() : "";
    }
}
