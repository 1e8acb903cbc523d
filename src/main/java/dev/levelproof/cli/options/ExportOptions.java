package dev.levelproof.cli.options;

import dev.levelproof.config.UsageException;
import dev.levelproof.judge.policy.DifficultyRange;
import dev.levelproof.level.Verdict;
import dev.levelproof.workflow.export.ExportFormat;
import dev.levelproof.workflow.export.ExportSelection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flags that say which levels {@code export} writes, and how. */
public final class ExportOptions {

    @Option(
            names = "--verdict",
            paramLabel = "VERDICT",
            split = ",",
            hideParamSyntax = true,
            order = 10,
            description = "Only these verdicts, as in solved,unknown.")
    List<Verdict> verdicts = new ArrayList<>();

    @Option(names = "--min-difficulty", paramLabel = "N", order = 11, description = "Only levels rated N or more.")
    @Nullable
    Double minDifficulty;

    @Option(names = "--max-difficulty", paramLabel = "N", order = 12, description = "Only levels rated N or less.")
    @Nullable
    Double maxDifficulty;

    @Option(names = "--unique", order = 13, description = "Leave out levels that repeat an earlier one.")
    boolean unique;

    @Option(
            names = "--sort",
            paramLabel = "ORDER",
            order = 14,
            description = "input (default), or easiest or hardest first. Levels without a rating come last.")
    ExportSelection.Order order = ExportSelection.Order.INPUT;

    @Option(names = "--limit", paramLabel = "N", order = 15, description = "Write at most N levels.")
    @Nullable
    Long limit;

    @Option(
            names = "--sample",
            paramLabel = "HOW",
            order = 16,
            description = "Which N: first (default), random, or band for as many of each difficulty band.")
    ExportSelection.Sample sample = ExportSelection.Sample.FIRST;

    @Option(
            names = "--no-solutions",
            order = 17,
            description = "Add no solutions. Nothing is then solved, unless a filter, the order or jsonl needs it.")
    boolean noSolutions;

    public ExportSelection selection(ExportFormat format) {
        if (limit != null && limit < 1) {
            throw new UsageException("--limit must be 1 or more");
        }
        if (limit == null && sample != ExportSelection.Sample.FIRST) {
            throw new UsageException("--sample needs --limit, which says how many levels to take");
        }
        return new ExportSelection(
                verdicts,
                range(),
                unique,
                order,
                Objects.requireNonNullElse(limit, Long.MAX_VALUE),
                sample,
                !noSolutions,
                format);
    }

    private @Nullable DifficultyRange range() {
        if (minDifficulty == null && maxDifficulty == null) {
            return null;
        }
        try {
            return new DifficultyRange(
                    Objects.requireNonNullElse(minDifficulty, 0.0), Objects.requireNonNullElse(maxDifficulty, 100.0));
        } catch (IllegalArgumentException e) {
            throw new UsageException("--min-difficulty and --max-difficulty: " + e.getMessage());
        }
    }
}
