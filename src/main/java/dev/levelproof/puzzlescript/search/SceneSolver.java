package dev.levelproof.puzzlescript.search;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.puzzlescript.analysis.DeadCells;
import dev.levelproof.puzzlescript.analysis.GameSlice;
import dev.levelproof.puzzlescript.analysis.LevelScope;
import dev.levelproof.puzzlescript.analysis.Obstruction;
import dev.levelproof.puzzlescript.analysis.ObstructionFinder;
import dev.levelproof.puzzlescript.fast.FastInterpreter;
import dev.levelproof.puzzlescript.model.MoveResult;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;

/** Decides one level. Only the thread that made it may use it, and only once. */
public final class SceneSolver {

    /** What {@link Optimize#AUTO} spends on a solution after it is found. */
    private static final long SHORTENING_EFFORT = 100_000;

    /** When the memory is full, the search starts again with another seed, but only so often. */
    private static final int MOST_GRAPHS = 50;

    private static final int SEED_STRIDE = 1_009;

    private final RuleBook game;
    private final Scene level;
    private final Set<Integer> shunnedLines;
    private final List<String> guides;
    private final SolveOptions options;
    private final Meter meter;
    private final WorkClock clock;
    private final PlainCheck check;
    private SearchFindings findings = new SearchFindings();

    /**
     * Starts the clock.
     *
     * @param shunnedLines no move is made in which a rule on one of these lines has an effect
     * @param guides old solutions, which need not work any more
     */
    public SceneSolver(
            RuleBook game, Scene level, Set<Integer> shunnedLines, List<String> guides, SolveOptions options) {
        this.game = game;
        this.level = level;
        this.shunnedLines = shunnedLines;
        this.guides = guides;
        this.options = options;
        this.meter = options.startMeter();
        this.clock = new WorkClock(meter);
        this.check = new PlainCheck(game, level, shunnedLines, options);
    }

    /** Gives the answer, or throws {@link IllegalStateException} if the two interpreters disagree. */
    public SceneAnswer solve() {
        try {
            LevelScope scope = new LevelScope(game, level, clock);
            DeadCells deadCells = DeadCells.of(scope, level, clock);
            Optional<Obstruction> obstruction = ObstructionFinder.find(scope, deadCells, level);
            if (obstruction.isPresent()) {
                return deadStart(obstruction.get());
            }
            try {
                return solve(scope, deadCells, GameSlice.essential(scope, shunnedLines, clock));
            } catch (FastInterpreter.DecorationMatters decoration) {
                findings = new SearchFindings();
                return solve(scope, deadCells, GameSlice.whole(scope.liveRules()));
            }
        } catch (WorkClock.Expired expired) {
            return unknown();
        }
    }

    private SceneAnswer solve(LevelScope scope, DeadCells deadCells, GameSlice slice) {
        SearchTask task = SearchTask.of(scope, deadCells, slice, level, shunnedLines, guides, clock);
        try {
            if (search(task) == MoveResult.ENDLESS) {
                return deadStart(new Obstruction("the again turns at the start of the level never end", List.of()));
            }
        } catch (WorkClock.Expired expired) {
            if (!findings.isDecided()) {
                throw expired;
            }
        }
        String solution = findings.solution;
        if (solution == null) {
            check.confirmNoneShorterThan(Integer.MAX_VALUE);
            return new SceneAnswer.Unsolvable(findings.measures(clock.spent()));
        }
        return solved(solution, slice);
    }

    /** Fills in the findings, and tells how the level's opening ends. */
    private MoveResult search(SearchTask task) {
        try (SpareSearches spares = new SpareSearches(task, options, meter)) {
            for (int graphs = 0; graphs < MOST_GRAPHS; graphs++) {
                MoveResult opening = searchOneGraph(task, options.seed() + SEED_STRIDE * graphs, spares);
                if (opening != MoveResult.RESTING || findings.isDecided()) {
                    return opening;
                }
            }
        }
        throw clock.outOfMemory();
    }

    private MoveResult searchOneGraph(SearchTask task, int seed, SpareSearches spares) {
        GraphSearch search = new GraphSearch(task, findings, seed, spares::memoryLeft, clock);
        if (search.opening() == MoveResult.WON) {
            findings.offer("");
        } else if (search.opening() == MoveResult.RESTING) {
            search.decide(options.optimize(), bytes -> spares.poll(findings, bytes));
            if (findings.solution != null && options.optimize() != Optimize.NONE) {
                spares.close();
                search.shorten(options.optimize() == Optimize.AUTO ? SHORTENING_EFFORT : Budget.UNLIMITED);
            }
        }
        return search.opening();
    }

    private SceneAnswer solved(String solution, GameSlice slice) {
        Meter replay = check.replayMeter();
        try {
            if (!check.wins(solution, new WorkClock(replay))) {
                throw slice.whole()
                        ? new IllegalStateException("the solution " + solution + " does not replay")
                        : new FastInterpreter.DecorationMatters();
            }
        } catch (WorkClock.Expired expired) {
            boolean timed =
                    replay.reached() == Meter.Limit.EFFORT && options.budget().effort() == Budget.UNLIMITED;
            meter.stop(timed ? Meter.Limit.TIME : Objects.requireNonNull(replay.reached()));
            return unknown();
        }
        if (findings.atLeast > solution.length()) {
            throw new IllegalStateException("the solution " + solution + " is shorter than had been proved possible");
        } else if (findings.isOptimal()) {
            check.confirmNoneShorterThan(solution.length());
        }
        return new SceneAnswer.Solved(solution, findings.atLeast, findings.measures(clock.spent()));
    }

    private SceneAnswer deadStart(Obstruction obstruction) {
        check.confirmNoneShorterThan(Integer.MAX_VALUE);
        return new SceneAnswer.DeadStart(obstruction);
    }

    private SceneAnswer unknown() {
        long effort = clock.spent();
        return new SceneAnswer.Unknown(
                Objects.requireNonNull(meter.reached()),
                findings.progress(effort),
                findings.atLeast,
                findings.measures(effort));
    }
}
