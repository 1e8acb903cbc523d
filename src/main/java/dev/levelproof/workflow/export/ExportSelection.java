package dev.levelproof.workflow.export;

import dev.levelproof.judge.policy.DifficultyRange;
import dev.levelproof.level.Verdict;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Which levels an export writes, and how.
 *
 * @param verdicts empty for all
 * @param unique whether to leave out the levels that repeat an earlier one
 * @param limit the most levels to write
 */
public record ExportSelection(
        List<Verdict> verdicts,
        @Nullable DifficultyRange range,
        ExportFilter filter,
        boolean unique,
        Order order,
        long limit,
        Sample sample,
        boolean addsSolutions,
        ExportFormat format) {

    /** Choosing for variety takes time by the square of the limit. */
    public static final int MOST_VARIED = 10_000;

    public enum Order {
        INPUT,
        EASIEST,
        HARDEST
    }

    /** Which levels to keep of more than the limit. */
    public enum Sample {
        FIRST,
        RANDOM,
        /** As many of each band as can be, at random within it. */
        BAND,
        /** Those that differ most from each other. */
        VARIED
    }

    boolean excludes(Verdict verdict) {
        return !verdicts.isEmpty() && !verdicts.contains(verdict);
    }

    boolean excludesUnrated() {
        return range != null || sample == Sample.BAND || sample == Sample.VARIED;
    }

    boolean filtersResults() {
        return excludesUnrated() || !verdicts.isEmpty() || filter.isGiven();
    }

    /** Whether each level can be written as it comes. */
    boolean streams() {
        return order == Order.INPUT && sample == Sample.FIRST;
    }

    boolean needsDifficulty() {
        return excludesUnrated() || order != Order.INPUT || format.holdsOutcomes();
    }

    boolean needsResults() {
        return needsDifficulty() || filtersResults() || addsSolutions;
    }
}
