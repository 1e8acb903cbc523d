package dev.levelproof.sokoban.search.greedy;

import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.search.strategy.CompleteSearch;
import dev.levelproof.sokoban.search.strategy.Round;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;
import java.util.Set;

/** A {@link GreedySearch} in one direction. */
public record GreedyStrategy(Motion motion) implements Strategy {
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
        return (long) (round.ticks() * (motion == Motion.PULL ? round.pullShare() : round.pushShare()));
    }

    @Override
    public CompleteSearch start(Task task) {
        return new GreedySearch(motion == Motion.PUSH ? task.pushing() : task.pulling());
    }
}
