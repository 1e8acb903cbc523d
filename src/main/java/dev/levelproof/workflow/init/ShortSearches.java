package dev.levelproof.workflow.init;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.level.rule.SharedRules;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Runs the short searches by which readings are compared. They are limited by effort, so a result repeats. */
final class ShortSearches {
    private static final int MOST_LEVELS = 16;
    private static final int WEIGHT_OF_A_LOSS = 4;
    private static final long EFFORT = 20_000;
    private static final long LEAST_EFFORT = 1_000;

    /** Once so much has gone into searches that decided nothing, the packs that are left get the least effort. */
    private static final long EFFORT_IN_VAIN = 2_000_000;

    private final Map<String, Outcome> known = new HashMap<>();
    private long effort = EFFORT;
    private long spentInVain;

    /** The effort changes only here, so that all readings of one pack get the same. */
    void startPack() {
        effort = spentInVain < EFFORT_IN_VAIN ? EFFORT : LEAST_EFFORT;
    }

    /** {@code levels} are what the reading, or its provisional form, has given. */
    Trial of(Reading reading, List<Level> levels) {
        List<Level> smallest = new ArrayList<>(levels);
        smallest.sort(Comparator.comparingInt(ShortSearches::sizeOf));
        return new Trial(
                reading,
                levels,
                smallest.stream()
                        .limit(MOST_LEVELS)
                        .map(level -> search(level, effort))
                        .toList());
    }

    /** What is no level comes last, so that it takes no level's place. */
    private static int sizeOf(Level level) {
        return LevelSigns.isDrawn(level)
                ? level.rows().stream().mapToInt(String::length).sum()
                : Integer.MAX_VALUE;
    }

    boolean isPlayable(Level level) {
        return search(level, 1).verdict() != Verdict.INVALID;
    }

    /** Whether the levels that differ are hardly ever lost in the first reading, and often only in the second. */
    boolean bearOut(List<Level> meant, List<Level> otherwise) {
        List<Integer> differing = IntStream.range(0, meant.size())
                .filter(i -> !meant.get(i).rows().equals(otherwise.get(i).rows()))
                .boxed()
                .sorted(Comparator.comparingInt(i -> sizeOf(meant.get(i))))
                .limit(MOST_LEVELS)
                .toList();
        int telling = 0;
        for (int i : differing) {
            Verdict verdict = search(meant.get(i), effort).verdict();
            if (verdict.isLost()) {
                telling -= WEIGHT_OF_A_LOSS;
            } else if (verdict != Verdict.INVALID
                    && search(otherwise.get(i), effort).verdict().isLost()) {
                telling++;
            }
        }
        return telling > 1;
    }

    private Trial.Searched search(Level level, long allowed) {
        if (!level.faults().isEmpty()) {
            return new Trial.Searched(level, Verdict.INVALID, false);
        }
        GameEngine engine = Engines.of(level.game());
        Outcome outcome = known.computeIfAbsent(allowed + level.game().id() + engine.content(level), content -> {
            SolveOptions options =
                    new SolveOptions(Budget.ofEffort(allowed), Optimize.NONE, false, SpareCores.NONE, () -> false, 0);
            Outcome found = engine.solve(level, options);
            spentInVain += found.verdict() == Verdict.UNKNOWN ? allowed : 0;
            return found;
        });
        boolean trivial =
                outcome.findings().stream().anyMatch(finding -> finding.rule().equals(SharedRules.ALREADY_SOLVED.id()));
        return new Trial.Searched(level, outcome.verdict(), trivial);
    }
}
