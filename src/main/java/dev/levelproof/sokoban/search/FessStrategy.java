package dev.levelproof.sokoban.search;

import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.search.fess.Attempts;
import dev.levelproof.sokoban.search.strategy.IncompleteSearch;
import dev.levelproof.sokoban.search.strategy.Round;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;
import java.util.Set;

/** The {@link Attempts}. Their plans come from emptying the goals, so every goal must be filled. */
final class FessStrategy implements Strategy {
    @Override
    public Set<Assumption> assumes() {
        return Assumption.CLASSIC;
    }

    @Override
    public boolean appliesTo(Task task) {
        return true;
    }

    @Override
    public long share(Round round) {
        return GreedyStrategy.ticksLeft(round) - MeetingStrategy.ticks(round);
    }

    @Override
    public IncompleteSearch start(Task task) {
        return new Attempts(task);
    }
}
