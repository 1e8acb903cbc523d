package dev.levelproof.puzzlescript;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.rule.BudgetSpent;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.Selector;
import dev.levelproof.puzzlescript.model.WinCondition;
import dev.levelproof.puzzlescript.search.SceneAnswer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * The searches of one level: for its verdict, for a way round each object that it needs, and for fewer moves. They
 * share the time limit, and each has the whole effort.
 */
final class SceneJudge {
    static final Rule CANNOT_WIN = new Rule(
            "cannot-win",
            Severity.ERROR,
            "By the game's own rules, the level is lost before the first move.",
            "Add what is missing, or move what the finding points at.");

    private final Level level;
    private final ScriptedLevel scripted;
    private final SolveOptions options;
    private final Meter clock;

    SceneJudge(Level level, ScriptedLevel scripted, SolveOptions options) {
        this.level = level;
        this.scripted = scripted;
        this.options = options;
        this.clock = options.startMeter();
    }

    Outcome outcome() {
        List<NeededObjects.Need> needs = NeededObjects.of(level, scripted.game().cast());
        SceneAnswer answer = search(StoredInputs.guides(level), needs.isEmpty() ? options.optimize() : Optimize.NONE);
        if (answer instanceof SceneAnswer.Solved solved) {
            return solved(solved, needs);
        }
        if (answer instanceof SceneAnswer.Unknown unknown) {
            return StoredInputs.replay(level, scripted, clock.share(1))
                    .shortest()
                    .map(stored -> settled(stored, unknown, needs))
                    .orElseGet(() -> Outcome.of(
                                    Verdict.UNKNOWN,
                                    List.of(BudgetSpent.RULE.finding(BudgetSpent.message(unknown.limit()))))
                            .withProgress(unknown.progress()));
        }
        Finding reason = answer instanceof SceneAnswer.DeadStart dead
                ? CANNOT_WIN.finding(
                        dead.obstruction().reason(), dead.obstruction().cells())
                : SharedRules.UNSOLVABLE.finding("no position that the player can reach is won");
        return Outcome.of(answer.verdict(), List.of(reason));
    }

    private Outcome solved(SceneAnswer.Solved first, List<NeededObjects.Need> needs) {
        boolean shortens = !needs.isEmpty() && options.optimize() != Optimize.NONE && !first.isOptimal();
        List<Finding> findings = checkNeeds(needs, first.moves(), shortens ? 1 : 0);
        SceneAnswer.Solved best = first;
        if (shortens
                && search(List.of(first.moves()), options.optimize()) instanceof SceneAnswer.Solved later
                && later.moves().length() <= first.moves().length()) {
            best = later;
        }
        if (startsWon(best.moves())) {
            findings.add(
                    0, SharedRules.ALREADY_SOLVED.finding("the level is won as it starts, so there is nothing to do"));
        }
        return Outcome.solved(new Solution.Inputs(best.moves(), Math.max(first.atLeast(), best.atLeast())), findings)
                .withDifficulty(options.rate() ? SearchRating.of(scripted, best, options) : null);
    }

    /** The budget ran out before the search had played a stored solution that works. */
    private Outcome settled(Solution stored, SceneAnswer.Unknown unknown, List<NeededObjects.Need> needs) {
        return Outcome.solved(
                new Solution.Inputs(stored.text(), unknown.atLeast()), checkNeeds(needs, stored.text(), 0));
    }

    private List<Finding> checkNeeds(List<NeededObjects.Need> needs, String solution, int laterSearches) {
        List<Finding> findings = new ArrayList<>();
        for (int i = 0; i < needs.size(); i++) {
            SolveOptions share = share(needs.size() - i + laterSearches, Optimize.AUTO);
            SceneAnswer without =
                    scripted.game().solveWithout(needs.get(i).objects(), scripted.scene(), List.of(solution), share);
            NeededObjects.finding(needs.get(i), without).ifPresent(findings::add);
        }
        return findings;
    }

    /** PuzzleScript looks for a win only after a turn, so a board that is won as it is drawn still takes a key. */
    private boolean startsWon(String solution) {
        List<WinCondition> conditions = scripted.game().rules().winConditions();
        return solution.isEmpty()
                || (solution.length() == 1
                        && !conditions.isEmpty()
                        && start().filter(scene -> conditions.stream().allMatch(win -> holds(win, scene)))
                                .isPresent());
    }

    private Optional<Scene> start() {
        return scripted.game().replay(scripted.scene(), "", options.startMeter()).frames().stream()
                .findFirst()
                .map(Playback.Frame::scene);
    }

    private static boolean holds(WinCondition condition, Scene scene) {
        Selector on = condition.on();
        Predicate<ObjectSet> isOn = cell -> on == null || on.matches(cell);
        Stream<ObjectSet> subjects = scene.cells().stream().filter(condition.subject()::matches);
        return switch (condition.quantifier()) {
            case ALL -> subjects.allMatch(isOn);
            case SOME -> subjects.anyMatch(isOn);
            case NO -> subjects.noneMatch(isOn);
        };
    }

    private SceneAnswer search(List<String> guides, Optimize optimize) {
        return scripted.game().solve(scripted.scene(), guides, share(1, optimize));
    }

    /** Options with one of so many equal shares of the time that is left. */
    private SolveOptions share(int shares, Optimize optimize) {
        Budget whole = options.budget();
        Budget budget = new Budget(clock.share(shares).budget().timeLimit(), whole.effort(), whole.memoryBytes());
        return new SolveOptions(budget, optimize, false, options.spareCores(), options.cancelled(), options.seed());
    }
}
