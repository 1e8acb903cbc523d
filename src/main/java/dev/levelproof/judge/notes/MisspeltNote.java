package dev.levelproof.judge.notes;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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

    private record Known(String key, Set<Game> games, Pattern values) {
        Known(String key, Set<Game> games, String values) {
            this(key, games, Pattern.compile(values, Pattern.CASE_INSENSITIVE));
        }

        boolean isMeantBy(Note note) {
            String typed = note.key().toLowerCase(Locale.ROOT);
            String meant = key.toLowerCase(Locale.ROOT);
            String value = note.value().strip();
            return typed.startsWith(meant.substring(0, 1))
                    && (isSlipOfTheFingers(typed, meant)
                            || (isNear(typed, meant)
                                    && !BARE_NUMBERS.matcher(value).matches()))
                    && values.matcher(value).matches();
        }
    }

    private MisspeltNote() {}

    public static List<Finding> check(Level level) {
        List<Finding> findings = new ArrayList<>();
        for (Note note : level.notes()) {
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

    /** A letter doubled, left out, or swapped with the next. These rarely make another word. */
    private static boolean isSlipOfTheFingers(String typed, String meant) {
        int at = firstDifference(typed, meant);
        String rest = typed.substring(at);
        String due = meant.substring(at);
        return (at > 0 && rest.equals(meant.charAt(at - 1) + due))
                || (!due.isEmpty() && rest.equals(due.substring(1)))
                || (due.length() > 1 && rest.equals("" + due.charAt(1) + due.charAt(0) + due.substring(2)));
    }

    /** Any one letter added or changed, or an ending added, as in "Expected". */
    private static boolean isNear(String typed, String meant) {
        int at = firstDifference(typed, meant);
        String rest = typed.substring(at);
        String due = meant.substring(at);
        if (rest.isEmpty() || due.isEmpty()) {
            return !rest.isEmpty() && rest.length() <= 2;
        }
        return rest.substring(1).equals(due) || rest.substring(1).equals(due.substring(1));
    }

    private static int firstDifference(String one, String other) {
        int at = 0;
        while (at < one.length() && at < other.length() && one.charAt(at) == other.charAt(at)) {
            at++;
        }
        return at;
    }
}
