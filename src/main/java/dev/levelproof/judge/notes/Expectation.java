package dev.levelproof.judge.notes;

import dev.levelproof.judge.compare.DuplicateIds;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.level.rule.SharedRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The note {@code Expect: VERDICT}, which lets a pack hold levels that are broken on purpose. */
public final class Expectation {
    public static final Rule RULE = new Rule(
            "expectation-not-met",
            Severity.ERROR,
            "The level's verdict is not the one that its \"Expect:\" note names.",
            "Change the level or the note. UNSOLVABLE also accepts DEAD_START.");

    private static final String KEY = "Expect";

    private Expectation() {}

    public static Optional<Finding> badNote(Level level) {
        return level.note(KEY)
                .filter(note -> verdictIn(note) == null)
                .map(note -> SharedRules.BAD_NOTE.findingAtLine(
                        note.line(),
                        "\"Expect: " + note.value() + "\" names no verdict; use one of "
                                + Arrays.toString(Verdict.values()).replaceAll("[\\[\\]]", "")));
    }

    /** Excuses the findings if the level meets its note, and adds one if it does not. */
    public static List<Finding> apply(Level level, Verdict verdict, List<Finding> findings) {
        Note note = level.note(KEY).orElse(null);
        Verdict expected = note == null ? null : verdictIn(note);
        if (note == null || expected == null) {
            return findings;
        }
        if (accepts(expected, verdict)) {
            return findings.stream().map(finding -> excuse(finding, verdict)).toList();
        }
        List<Finding> all = new ArrayList<>(findings);
        // An unknown level may yet be what the note says.
        if (verdict != Verdict.UNKNOWN) {
            all.add(RULE.findingAtLine(note.line(), "expected " + expected + ", but the level is " + verdict));
        }
        return all;
    }

    /** For a level that meets its note. That a level is solved, say, tells nothing of its par, name or needs. */
    public static Finding excuse(Finding finding, Verdict verdict) {
        boolean unrelated = finding.rule().equals(ParCheck.IMPOSSIBLE.id())
                || finding.rule().equals(DuplicateIds.RULE.id())
                || finding.rule().equals(SharedRules.SKIPPABLE.id())
                || (verdict == Verdict.SOLVED && finding.rule().equals(SharedRules.UNVERIFIED_NEEDS.id()));
        return unrelated ? finding : finding.withExcuse(Finding.Excuse.EXPECTED);
    }

    public static boolean isMet(Level level, Verdict verdict) {
        return level.note(KEY)
                .map(Expectation::verdictIn)
                .filter(expected -> accepts(expected, verdict))
                .isPresent();
    }

    private static boolean accepts(Verdict expected, Verdict verdict) {
        return expected == verdict || (expected == Verdict.UNSOLVABLE && verdict.isLost());
    }

    private static @Nullable Verdict verdictIn(Note note) {
        String name = note.value().strip().replace(' ', '_').replace('-', '_');
        for (Verdict verdict : Verdict.values()) {
            if (verdict.name().equalsIgnoreCase(name)) {
                return verdict;
            }
        }
        return null;
    }
}
