package dev.levelproof.sokoban.search.local;

import dev.levelproof.sokoban.board.Assumption;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.search.strategy.IncompleteSearch;
import dev.levelproof.sokoban.search.strategy.Round;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;
import java.util.Set;

/** {@link MeetInTheMiddle}, for large levels that the first packing plans have not solved. */
public final class LocalStrategy implements Strategy {
    private static final long FIRST_TURN = 500 * Work.MILLISECOND;

    /** Beside the share of the searches by macro moves. */
    private static final double SHARE = 0.4;

    @Override
    public Set<Assumption> assumes() {
        return Assumption.CLASSIC;
    }

    @Override
    public boolean appliesTo(Task task) {
        return task.forward().hasDistanceTable();
    }

    @Override
    public long share(Round round) {
        double macroShare = 1 - round.singleStepShare();
        return round.spent() < FIRST_TURN ? 0 : (long) (round.ticks() * SHARE * macroShare * macroShare);
    }

    @Override
    public IncompleteSearch start(Task task) {
        return new MeetInTheMiddle(task);
    }
}
