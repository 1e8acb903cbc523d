package dev.levelproof.cli.options;

import dev.levelproof.config.UsageException;
import dev.levelproof.judge.DifficultyRange;
import dev.levelproof.level.Verdict;
import dev.levelproof.workflow.ExportSelection;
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

    @Option(
            names = "--no-solutions",
            order = 15,
            description = "Add no solutions. Nothing is then solved, unless a filter or the order needs it.")
    boolean noSolutions;

    public ExportSelection selection() {
        return new ExportSelection(verdicts, range(), unique, order, !noSolutions);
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
