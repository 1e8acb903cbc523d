package dev.levelproof.sokoban.board;

import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What the notes {@code Win:} and {@code Edge:} say about the rules of a level.
 *
 * @param win the conditions that must all hold at once
 * @param stated whether a note names them, which makes pits and exits symbols of the game
 * @param strayWords the words of that note that name no condition; any makes the level invalid
 */
public record Ruleset(Set<Win> win, boolean stated, List<String> strayWords, boolean edgeIsWall) {
    public static final Ruleset CLASSIC = new Ruleset(Set.of(Win.BOXES, Win.GOALS), false, List.of(), false);

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[^\\p{L}\\p{N}]+");

    /** With these, a note such as "push all boxes onto the goals" only restates the classic game. */
    private static final Set<String> CLASSIC_PROSE =
            Set.of("all", "are", "get", "move", "on", "onto", "push", "put", "the", "their", "to", "when");

    /** One condition of a win. */
    public enum Win {
        /** Each box that is left is on a goal. */
        BOXES,
        /** Each goal has a box. */
        GOALS,
        /** No pit is open. */
        PITS,
        /** The player stands on an exit. */
        EXIT;

        /** As the note writes it. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Ruleset {
        win = Set.copyOf(win);
        strayWords = List.copyOf(strayWords);
    }

    /** A {@code Win:} that names no condition, and an {@code Edge:} other than wall, are ordinary notes. */
    public static Ruleset of(Level level) {
        boolean edgeIsWall = valueOf(level, "Edge").equals("wall");
        List<String> words = new ArrayList<>(List.of(BETWEEN_WORDS.split(valueOf(level, "Win"), -1)));
        Set<Win> win = EnumSet.noneOf(Win.class);
        for (Win condition : Win.values()) {
            if (words.removeIf(condition.word()::equals)) {
                win.add(condition);
            }
        }
        if (win.isEmpty()) {
            return new Ruleset(CLASSIC.win, false, List.of(), edgeIsWall);
        }
        boolean classic = win.equals(CLASSIC.win);
        words.removeIf(word -> word.isEmpty() || word.equals("and") || (classic && CLASSIC_PROSE.contains(word)));
        return new Ruleset(win, true, words, edgeIsWall);
    }

    private static String valueOf(Level level, String key) {
        return level.note(key).map(Note::value).orElse("").strip().toLowerCase(Locale.ROOT);
    }

    public boolean needs(Win condition) {
        return win.contains(condition);
    }

    /** The conditions as a note, however they were spelt. */
    public String winNote() {
        return win.stream().sorted().map(Win::word).collect(Collectors.joining(", ", "Win: ", ""));
    }

    /** Lines that two rulesets share only if they are equal. The classic one has none. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(strayWords);
        if (stated) {
            lines.add(winNote());
        }
        if (edgeIsWall) {
            lines.add("Edge: wall");
        }
        return lines;
    }
}
