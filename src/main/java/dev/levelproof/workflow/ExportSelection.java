package dev.levelproof.workflow;

import dev.levelproof.judge.DifficultyRange;
import dev.levelproof.level.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which levels an export writes, and how.
 *
 * @param verdicts empty for all
 * @param unique whether to leave out the levels that repeat an earlier one
 */
public record ExportSelection(
        List<Verdict> verdicts, @Nullable DifficultyRange range, boolean unique, Order order, boolean addsSolutions) {
    public enum Order {
        INPUT,
        EASIEST,
        HARDEST
    }

    boolean excludes(Verdict verdict) {
        return !verdicts.isEmpty() && !verdicts.contains(verdict);
    }

    boolean filtersResults() {
        return range != null || !verdicts.isEmpty();
    }

    boolean needsDifficulty() {
        return range != null || order != Order.INPUT;
    }

    boolean needsResults() {
        return needsDifficulty() || !verdicts.isEmpty() || addsSolutions;
    }
}
