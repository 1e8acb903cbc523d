package dev.levelproof.judge.notes;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Severity;
import dev.levelproof.level.notation.NoteKeys;
import dev.levelproof.level.rule.Rule;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * A note that was surely meant to be one that Levelproof reads. Packs have notes of their own, such as {@code Part: 2}
 * or {@code Stars: 3}, so the value must suit the key as well, and the less it tells, the nearer the key must be.
 */
public final class MisspeltNote {
    public static final Rule RULE = new Rule(
            "misspelt-note",
            Severity.WARNING,
            "A note is ignored, though its key and value are nearly those of one that changes how the level is judged.",
            "Correct the key, or give a note of your own a key that is less alike.");

    private static final Set<Game> ANY = Set.of(Game.values());
    private static final Set<Game> BOMB = Set.of(Game.BOMB);
    private static final Set<Game> SOKOBAN = Set.of(Game.SOKOBAN);
    private static final String NUMBER = "\\d+";
    private static final Pattern BARE_NUMBERS = Pattern.compile("[\\d/ ]+");

    private static final List<Known> KNOWN = List.of(
            new Known(Par.KEY, ANY, "\\d+ *(/ *\\d+|(move|push|bomb).*)?"),
            new Known(Limit.KEY, ANY, "\\d[\\d, ]*((move|push|bomb).*)?"),
            new Known("Expect", ANY, "solved|dead.start|unsolvable|unknown|invalid"),
            new Known("Game", ANY, "sokoban|bomb"),
            new Known("Solution", SOKOBAN, "[lurd]+"),
            new Known("Win", SOKOBAN, "(boxes|goals|pits|exit)\\b.*"),
            new Known("Edge", SOKOBAN, "wall"),
            new Known("Kills", BOMB, NUMBER + "|all"),
            new Known("Bombs", BOMB, NUMBER),
            new Known("Range", BOMB, NUMBER),
            new Known("Retreat", BOMB, "yes|no"),
            new Known("Start", BOMB, "\\(?\\d+ *, *\\d+\\)?"),
            new Known("Mode", BOMB, "arena"),
            new Known("Plan", BOMB, "\\(\\d+ *, *\\d+\\).*"));

    private static final Map<String, List<String>> WORDS =
            Map.of("win", List.of("boxes", "goals", "pits", "exit"), "edge", List.of("wall"));

    /** A longer value is a sentence. */
    private static final int MOST_WORDS = 3;

    private record Known(String key, Set<Game> games, Pattern values) {
        Known(String key, Set<Game> games, String values) {
            this(key, games, Pattern.compile(values, Pattern.CASE_INSENSITIVE));
        }

        boolean isMeantBy(Note note) {
            String typed = note.key().toLowerCase(Locale.ROOT);
            String meant = key.toLowerCase(Locale.ROOT);
            String value = note.value().strip();
            boolean onlyNear = !NoteKeys.isSlipOfTheFingers(typed, meant) && !NoteKeys.isReworded(typed, meant);
            return NoteKeys.resembles(typed, meant)
                    && !(onlyNear && BARE_NUMBERS.matcher(value).matches())
                    && values.matcher(value).matches();
        }
    }

    private MisspeltNote() {}

    public static List<Finding> check(Level level) {
        List<Finding> findings = new ArrayList<>();
        List<Note> notes = new ArrayList<>(level.notes());
        level.solutions().forEach(solution -> notes.addAll(solution.notes()));
        for (Note note : notes) {
            checkValue(note, level, findings);
            for (Known known : KNOWN) {
                if (known.games().contains(level.game())
                        && known.isMeantBy(note)
                        && level.note(known.key()).isEmpty()) {
                    findings.add(RULE.findingAtLine(
                            note.line(), "\"" + note.key() + ":\" is ignored; did you mean \"" + known.key() + ":\"?"));
                }
            }
        }
        return findings;
    }

    /** These notes may be a pack's own prose, so the game passes over a value that has none of its words. */
    private static void checkValue(Note note, Level level, List<Finding> findings) {
        List<String> known = WORDS.get(note.key().toLowerCase(Locale.ROOT));
        if (known == null || level.game() != Game.SOKOBAN) {
            return;
        }
        List<String> words = List.of(note.value().toLowerCase(Locale.ROOT).split("\\P{L}+", -1));
        if (words.size() <= MOST_WORDS && Collections.disjoint(words, known)) {
            known.stream()
                    .filter(meant -> words.stream()
                            .anyMatch(word -> NoteKeys.resembles(word, meant) || meant.equals(word + "es")))
                    .findFirst()
                    .ifPresent(meant -> findings.add(RULE.findingAtLine(
                            note.line(),
                            "\"" + note.key() + ": " + note.value() + "\" is ignored; did you mean \"" + meant
                                    + "\"?")));
        }
    }
}
