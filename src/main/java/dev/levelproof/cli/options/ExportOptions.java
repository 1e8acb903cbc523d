package dev.levelproof.cli.options;

import dev.levelproof.config.Config;
import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.judge.Shard;
import dev.levelproof.judge.policy.DifficultyRange;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.judge.policy.Rules;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Verdict;
import dev.levelproof.workflow.export.ExportFilter;
import dev.levelproof.workflow.export.ExportFormat;
import dev.levelproof.workflow.export.ExportSelection;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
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

    @Mixin
    final LengthOptions lengths = new LengthOptions();

    @Option(
            names = "--fail-on",
            paramLabel = "SEVERITY",
            order = 17,
            description = "Leave out levels with such a finding: error (default), warning, note or never.")
    @Nullable
    FailOn failOn;

    @Option(names = "--review", order = 18, description = "Leave out levels that a design review flags.")
    boolean review;

    @Option(
            names = "--with",
            paramLabel = "RULE",
            split = ",",
            hideParamSyntax = true,
            order = 19,
            description = "Only levels with a finding of one of these rules.")
    List<String> with = new ArrayList<>();

    @Option(
            names = "--without",
            paramLabel = "RULE",
            split = ",",
            hideParamSyntax = true,
            order = 20,
            description = "Only levels with no finding of these rules, as in shortcut,idle-box.")
    List<String> without = new ArrayList<>();

    @Option(names = "--unique", order = 21, description = "Leave out levels that repeat an earlier one.")
    boolean unique;

    @Option(
            names = "--sort",
            paramLabel = "ORDER",
            order = 22,
            description = "input (default), or easiest or hardest first. Levels without a rating come last.")
    ExportSelection.Order order = ExportSelection.Order.INPUT;

    @Option(names = "--limit", paramLabel = "N", order = 23, description = "Write at most N levels.")
    @Nullable
    Long limit;

    @Option(
            names = "--sample",
            paramLabel = "HOW",
            order = 24,
            description = "Which N: first (default), random, band for as many of each difficulty band, or varied.")
    ExportSelection.Sample sample = ExportSelection.Sample.FIRST;

    @Option(
            names = "--no-solutions",
            order = 25,
            description = "Add no solutions. Nothing is then solved, unless a filter, the order or jsonl needs it.")
    boolean noSolutions;

    public ExportSelection selection(ExportFormat format) {
        if (limit != null && limit < 1) {
            throw new UsageException("--limit must be 1 or more");
        }
        if (limit == null && sample != ExportSelection.Sample.FIRST) {
            throw new UsageException("--sample needs --limit, which says how many levels to take");
        }
        if (limit != null && limit > ExportSelection.MOST_VARIED && sample == ExportSelection.Sample.VARIED) {
            throw new UsageException("--sample varied takes a --limit of " + ExportSelection.MOST_VARIED
                    + " at most; use --sample band for more");
        }
        return new ExportSelection(
                verdicts,
                range(),
                filter(),
                unique,
                order,
                Objects.requireNonNullElse(limit, Long.MAX_VALUE),
                sample,
                !noSolutions,
                format);
    }

    /** The settings of a run, with the policy of levelproof.toml. */
    public Settings settings(List<String> paths, InputOptions input, SearchOptions search) {
        Config config = input.config();
        Policy policy = new PolicyOptions().policy(config);
        Settings settings = Settings.of(
                paths, config, input.readOptions(config), search.settings(), config.failOn(), policy, Shard.WHOLE);
        InputOptions.require(settings.paths());
        return settings;
    }

    private ExportFilter filter() {
        return new ExportFilter(failOn, review, rules("--with", with), rules("--without", without), lengths.given());
    }

    private static Set<String> rules(String flag, List<String> ids) {
        for (String id : ids) {
            if (Rules.all().stream().noneMatch(rule -> rule.id().equals(id))) {
                throw new UsageException(flag + ": there is no rule '" + id + "'; 'levelproof rules' lists them");
            }
            if (Rules.OF_CURVES.stream().anyMatch(rule -> rule.id().equals(id))) {
                throw new UsageException(flag + ": " + id + " depends on a level's neighbours, which an export changes;"
                        + " use --sort, or --min-difficulty and --max-difficulty");
            }
        }
        return Set.copyOf(ids);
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
