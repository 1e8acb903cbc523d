package dev.levelproof.sokoban.deadlock;

import dev.levelproof.sokoban.board.Assumption;
import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.Motion;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;
import java.util.Set;

/**
 * Boxes that can never move again must be on targets, and are then as good as walls: every other box still needs a way
 * to a target, and every empty target a way from a box.
 */
final class Freeze implements PruningRule {
    private final Problem problem;
    private final Board board;
    private final Work work;
    private final FreezeDetector detector;
    private final long[] loose;
    private final long[] wanted;
    private final long[] reach;

    Freeze(Problem problem, Work work) {
        this.problem = problem;
        this.work = work;
        board = problem.board();
        detector = new FreezeDetector(problem);
        loose = board.newSet();
        wanted = board.newSet();
        reach = board.newSet();
    }

    @Override
    public Set<Assumption> assumes() {
        return Assumption.A_GOAL_FOR_EACH_BOX;
    }

    @Override
    public boolean preserves(Guarantee guarantee) {
        return true;
    }

    @Override
    public boolean prunes(Position position) {
        long[] stuck = detector.stuckBoxes(position.boxes, position.region);
        work.spend(Cost.FREEZE_ROUND, (long) detector.rounds() * board.words());
        if (Bits.isEmpty(stuck)) {
            return false;
        }
        long[] floor = detector.widestRegion();
        if (!Bits.isSubset(stuck, problem.targets()) || !(problem.isForward() || Bits.has(floor, board.player()))) {
            return true;
        }
        Bits.andNot(position.boxes, stuck, loose);
        Bits.andNot(problem.targets(), stuck, wanted);
        return !covers(wanted, problem.motion().reversed(), floor, loose)
                || (position.fillsEveryTarget() && !covers(loose, problem.motion(), floor, wanted));
    }

    /** Whether lone boxes from {@code seeds} could get to all of {@code ends}, if the player could always get round. */
    private boolean covers(long[] seeds, Motion motion, long[] floor, long[] ends) {
        Bits.and(seeds, floor, reach);
        long grown = 1;
        while (grown != 0 && !Bits.isSubset(ends, reach)) {
            grown = 0;
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                int step = board.step(direction);
                // Seen from where the box arrives, the player needs floor two steps back or one step on.
                int playerOffset = motion == Motion.PUSH ? -2 * step : step;
                for (int w = 0; w < reach.length; w++) {
                    long arrivals = Bits.shifted(reach, w, -step) & floor[w] & Bits.shifted(floor, w, playerOffset);
                    grown |= arrivals & ~reach[w];
                    reach[w] |= arrivals;
                }
            }
            work.spend(Cost.FREEZE_REACH, reach.length);
        }
        return Bits.isSubset(ends, reach);
    }
}
