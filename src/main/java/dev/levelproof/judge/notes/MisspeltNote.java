package dev.levelproof.judge.notes;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Unit;
import dev.levelproof.level.engine.GameEngine.KnownNote;
import dev.levelproof.level.notation.NoteKeys;
import dev.levelproof.level.rule.Rule;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A note that was surely meant to be one that Levelproof reads. Packs have notes of their own, such as {@code Part: 2}
 * or {@code Stars: 3}, so the value must suit the key as well, and the less it tells, the nearer the key must be.
 */
public final class MisspeltNote {
    public static final Rule RULE = new Rule(
            "misspelt-note",
            Severity.WARNING,
            "A note has no effect, but looks like a misspelling of one that does.",
            "Correct the key, or give a note of your own a key that is less alike.");

    private static final Pattern BARE_NUMBERS = Pattern.compile("[\\d/ ]+");

    private static final Map<Game, List<Known>> KNOWN =
            Arrays.stream(Game.values()).collect(Collectors.toMap(game -> game, MisspeltNote::knownTo));

    /** A longer value is a sentence. */
    private static final int MOST_WORDS = 3;

    private record Known(String key, Pattern values, List<String> words) {
        Known(KnownNote note) {
            this(note.key(), Pattern.compile(note.values(), Pattern.CASE_INSENSITIVE), note.words());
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

    private static List<Known> knownTo(Game game) {
        Stream<KnownNote> ofEveryGame = Stream.of(
                new KnownNote(Par.KEY, "\\d+ *(/ *\\d+|" + Unit.anySingular() + ".*)?"),
                new KnownNote(Limit.KEY, "\\d[\\d, ]*(" + Unit.anySingular() + ".*)?"),
                new KnownNote("Expect", "solved|dead.start|unsolvable|unknown|invalid"),
                new KnownNote("Game", Arrays.stream(Game.values()).map(Game::id).collect(Collectors.joining("|"))));
        return Stream.concat(ofEveryGame, Engines.of(game).notes().stream())
                .map(Known::new)
                .toList();
    }

    public static List<Finding> check(Level level) {
        List<Finding> findings = new ArrayList<>();
        List<Note> notes = new ArrayList<>(level.notes());
        level.solutions().forEach(solution -> notes.addAll(solution.notes()));
        for (Note note : notes) {
            for (Known known : Objects.requireNonNull(KNOWN.get(level.game()))) {
                if (note.key().equalsIgnoreCase(known.key()) && !known.words().isEmpty()) {
                    checkValue(note, known.words(), findings);
                }
                if (known.isMeantBy(note) && level.note(known.key()).isEmpty()) {
                    findings.add(RULE.findingAtLine(
                            note.line(), "\"" + note.key() + ":\" is ignored; did you mean \"" + known.key() + ":\"?"));
                }
            }
        }
        return findings;
    }

    /** These notes may be a pack's own prose, so the game passes over a value that has none of its words. */
    private static void checkValue(Note note, List<String> known, List<Finding> findings) {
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
