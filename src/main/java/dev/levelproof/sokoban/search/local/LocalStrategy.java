package dev.levelproof.sokoban.search.local;

import dev.levelproof.sokoban.board.Assumption;
import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.search.strategy.IncompleteSearch;
import dev.levelproof.sokoban.search.strategy.Round;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;
import java.util.Set;

/** {@link MeetInTheMiddle}, for crowded levels that the first packing plans have not solved. */
public final class LocalStrategy implements Strategy {
    private static final long FIRST_TURN = 500 * Work.MILLISECOND;

    private static final int LEAST_PERCENT_NEAR = 50;

    /** Beside the share of the searches by macro moves. */
    private static final double SHARE = 0.4;

    @Override
    public Set<Assumption> assumes() {
        return Assumption.CLASSIC;
    }

    @Override
    public boolean appliesTo(Task task) {
        Problem forward = task.forward();
        return forward.hasDistanceTable() && mostBoxesAreNearGoals(forward);
    }

    /** Boxes that have far to go need a plan, which a local search lacks. */
    private static boolean mostBoxesAreNearGoals(Problem forward) {
        Board board = forward.board();
        long[] near = board.newSet();
        board.widen(board.goals(), near);
        return 100 * Bits.countCommon(near, board.boxes()) >= LEAST_PERCENT_NEAR * Bits.count(board.boxes());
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
