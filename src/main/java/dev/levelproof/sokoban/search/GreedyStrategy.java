package dev.levelproof.sokoban.search;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.search.greedy.GreedySearch;
import dev.levelproof.sokoban.search.strategy.CompleteSearch;
import dev.levelproof.sokoban.search.strategy.Round;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.Set;

/** A {@link GreedySearch} in one direction. */
record GreedyStrategy(Motion motion) implements Strategy {
    @Override
    public Set<Assumption> assumes() {
        return motion == Motion.PUSH ? Assumption.SPARE_GOALS_ALLOWED : Assumption.CLASSIC;
    }

    @Override
    public boolean appliesTo(Task task) {
        return task.allowsSingleSteps();
    }

    @Override
    public long share(Round round) {
        return (long) (round.ticks() * part(round, motion));
    }

    /** What single steps leave to the searches by macro moves. */
    static long ticksLeft(Round round) {
        return (long) (round.ticks() * (1 - part(round, Motion.PULL) - part(round, Motion.PUSH)));
    }

    /** From 0 to 1. A search by single steps stays on one thread, which gives it its share of the whole team's time. */
    static double part(Round round, Motion motion) {
        Task task = round.task();
        Tuning tuning = task.tuning();
        boolean macroMoves = task.forward().mustFillEveryTarget()
                && round.spent() >= tuning.ticks(Parameter.TICKS_BEFORE_MACRO_MOVES);
        double steps = !task.allowsSingleSteps() ? 0 : macroMoves ? round.threads() * shareBySize(task.forward()) : 1;
        double pulls = task.scope() == Task.Scope.FULL ? steps * tuning.get(Parameter.GREEDY_PULL_SHARE) : 0;
        double pushes = task.scope() == Task.Scope.FULL && task.team().helperPushes()
                ? 0
                : steps * (1 - tuning.get(Parameter.GREEDY_PULL_SHARE));
        return (motion == Motion.PULL ? pulls : pushes) / Math.max(1, pulls + pushes);
    }

    /** Single steps can cover a small level's positions; a large one has too many, and only a plan helps. */
    private static double shareBySize(Problem forward) {
        Tuning tuning = forward.tuning();
        int squares = Bits.countCommon(forward.live(), forward.reversed().live());
        double digits = 0;
        for (int box = 0; box < forward.targetSquares().length; box++) {
            digits += StrictMath.log10(Math.max(squares - box, 1) / (box + 1.0));
        }
        double largeness = Math.max(
                0,
                Math.min(
                        (digits - tuning.get(Parameter.SMALL_LEVEL_DIGITS))
                                / tuning.get(Parameter.DIGITS_FROM_SMALL_TO_LARGE),
                        1));
        double most = tuning.get(Parameter.GREEDY_SHARE_IF_SMALL);
        return most - largeness * (most - tuning.get(Parameter.GREEDY_SHARE_IF_LARGE));
    }

    @Override
    public CompleteSearch start(Task task) {
        return new GreedySearch(motion == Motion.PUSH ? task.pushing() : task.pulling());
    }
}
