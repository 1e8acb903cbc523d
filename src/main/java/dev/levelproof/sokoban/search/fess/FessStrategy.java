package dev.levelproof.sokoban.search.fess;

import dev.levelproof.sokoban.search.strategy.IncompleteSearch;
import dev.levelproof.sokoban.search.strategy.Round;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;

/** The {@link Attempts}. Their plans come from emptying the goals, so every goal must be filled. */
public final class FessStrategy implements Strategy {
    @Override
    public boolean appliesTo(Task task) {
        return task.forward().mustFillEveryTarget();
    }

    @Override
    public long share(Round round) {
        return (long) (round.ticks() * (1 - round.singleStepShare()));
    }

    @Override
    public IncompleteSearch start(Task task) {
        return new Attempts(task);
    }
}
