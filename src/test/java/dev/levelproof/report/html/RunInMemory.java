package dev.levelproof.report.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.levelproof.judge.Judge;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.judge.policy.Rules;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Playtest;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.Picture;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import dev.levelproof.pack.ReadOptions;
import dev.levelproof.report.diff.Change;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * A run without a database. Its results are made as they are asked for, so it may be of any size.
 *
 * @param changes null if there are too many
 * @param playtests by the level's index
 */
record RunInMemory(
        int size,
        long levelsWithoutResult,
        IntFunction<Result> results,
        boolean passed,
        FailOn failOn,
        List<Change> changes,
        List<Totals> trend,
        Map<Integer, Playtest> playtests)
        implements RunView {

    static RunInMemory of(List<Result> results) {
        boolean passed = results.stream().noneMatch(FailOn.ERROR::isReachedBy);
        return of(results.size(), results::get, passed);
    }

    /** A run of any size with no history. */
    static RunInMemory of(int size, IntFunction<Result> results, boolean passed) {
        return new RunInMemory(size, 0, results, passed, FailOn.ERROR, List.of(), List.of(), Map.of());
    }

    RunInMemory after(List<Change> changed, List<Totals> runs) {
        return new RunInMemory(size, levelsWithoutResult, results, passed, failOn, changed, runs, playtests);
    }

    RunInMemory failingOn(FailOn least) {
        return new RunInMemory(size, levelsWithoutResult, results, passed, least, changes, trend, playtests);
    }

    RunInMemory played(Map<Integer, Playtest> byIndex) {
        return new RunInMemory(size, levelsWithoutResult, results, passed, failOn, changes, trend, byIndex);
    }

    /** What the real engines make of a board. */
    static Result judged(Game game, String board, Note... notes) {
        Level level = Level.of(game, board.lines().toList(), notes);
        return Judge.judge(level, SolveOptions.of(Budget.ofEffort(2_000_000), Optimize.AUTO));
    }

    /** What the real readers and engines make of a file, under {@code --review}. */
    static List<Result> judgedPack(String name, String text) {
        List<Level> levels = new ArrayList<>();
        try (LevelStream stream = Packs.openContent(name, text.getBytes(UTF_8), ReadOptions.of(Engines.notations()))) {
            for (Level level = stream.next(); level != null; level = stream.next()) {
                levels.add(level);
            }
        }
        return JudgingLoop.judgeAll(
                levels, Budget.ofEffort(200_000), Optimize.AUTO, Policy.DEFAULT.withOptIns(Set.of(OptIn.REVIEW)));
    }

    static Result withFindings(Result result, Finding... findings) {
        return new Result(result.level(), result.outcome(), List.of(findings), false, 0);
    }

    /** The same result for a level that stands elsewhere, under another title. */
    static Result placed(Result result, String pack, int index, String title) {
        Level was = result.level();
        Level level = new Level(
                new Source(pack, index, 10 * index, 0),
                title,
                was.game(),
                was.gameStated(),
                was.rows(),
                was.notes(),
                was.solutions(),
                was.faults());
        return new Result(level, result.outcome(), result.findings(), result.cached(), result.seconds());
    }

    @Override
    public Facts facts() {
        Long previous = trend.size() < 2 ? null : trend.get(trend.size() - 2).id();
        return new Facts(
                Math.max(1, trend.size()),
                Instant.EPOCH,
                Duration.ofMillis(1500),
                passed,
                failOn,
                previous,
                List.of("levels"),
                Map.of("Time limit", "10s"));
    }

    @Override
    public void forEachResult(Consumer<Result> action) {
        IntStream.range(0, size).mapToObj(results).forEach(action);
    }

    @Override
    public void forEachChange(Consumer<Change> action) {
        if (changes != null) {
            changes.forEach(action);
        }
    }

    @Override
    public boolean hasTooManyChanges() {
        return changes == null;
    }

    @Override
    public Playtest playtestOf(Level level) {
        return playtests.get(level.source().index());
    }

    @Override
    public List<Rule> rules() {
        return Rules.all();
    }

    @Override
    public Optional<Picture> picture(Level level, Outcome outcome) {
        return Engines.of(level.game()).picture(level, outcome);
    }
}
