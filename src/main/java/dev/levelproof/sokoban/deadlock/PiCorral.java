package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plays only the pushes into a <i>corral</i>: floor that the player cannot reach, with a fence of boxes all around it.
 *
 * <p>It applies when the corral needs work and every push of a fence box that could ever come first, even with all
 * other boxes gone, goes into the corral and can be played now. Some such push is in every solution, and the moves
 * before it use neither the corral nor the fence, so it can be played first at no cost in pushes. It may cost walking.
 */
public final class PiCorral implements PruningRule {
    private static final int NO_CORRAL = Integer.MAX_VALUE;

    private final Problem problem;
    private final Board board;
    private final Work work;
    private final long[] untried;
    private final long[] inside;
    private final long[] fence;
    private final long[] unchecked;
    private final long[] around;
    private final long[] bestFence;

    public PiCorral(Problem problem, Work work) {
        this.problem = problem;
        this.work = work;
        board = problem.board();
        untried = board.newSet();
        inside = board.newSet();
        fence = board.newSet();
        unchecked = board.newSet();
        around = board.newSet();
        bestFence = board.newSet();
    }

    @Override
    public Set<Assumption> assumes() {
        return Assumption.A_GOAL_FOR_EACH_BOX;
    }

    @Override
    public boolean preserves(Guarantee guarantee) {
        return guarantee != Guarantee.FEWEST_MOVES;
    }

    @Override
    public boolean prunes(Position position) {
        return restrictMoves(position) != null && countPushes(position, bestFence) == 0;
    }

    /** Leaves only the pushes into the corral that has the fewest, and returns its fence, if there is a corral. */
    public long @Nullable [] restrictMoves(Position position) {
        if (!problem.isForward()) {
            return null;
        }
        Bits.andNot(position.free, position.region, untried);
        int fewest = NO_CORRAL;
        for (int seed = Bits.first(untried); seed != Bits.NONE && fewest > 1; seed = Bits.first(untried)) {
            Bits.clear(inside);
            Bits.clear(fence);
            Bits.clear(unchecked);
            annex(position, seed);
            Bits.andNot(untried, inside, untried);
            int pushes = close(position) && needsWork(position) ? countPushes(position, fence) : NO_CORRAL;
            if (pushes < fewest) {
                fewest = pushes;
                Bits.copy(fence, bestFence);
            }
        }
        if (fewest == NO_CORRAL) {
            return null;
        }
        for (long[] movable : position.moves) {
            Bits.and(movable, bestFence, movable);
        }
        return bestFence;
    }

    /** Takes in a box, or a whole area of unreachable floor with the boxes around it. */
    private void annex(Position position, int square) {
        if (Bits.has(position.boxes, square)) {
            Bits.add(fence, square);
            Bits.add(unchecked, square);
            return;
        }
        Bits.add(inside, square);
        problem.flood().grow(position.boxes, inside);
        board.widen(inside, around);
        for (int w = 0; w < fence.length; w++) {
            long joining = around[w] & position.boxes[w] & ~fence[w];
            fence[w] |= joining;
            unchecked[w] |= joining;
        }
        work.spend(Cost.CORRAL_AREA, fence.length);
    }

    /** Grows the corral until every first push is inward and playable; false if one leads out. */
    private boolean close(Position position) {
        for (int box = Bits.first(unchecked); box != Bits.NONE; box = Bits.first(unchecked)) {
            Bits.remove(unchecked, box);
            work.spend(Cost.CORRAL_BOX);
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                int from = box - board.step(direction);
                int to = box + board.step(direction);
                if (!couldComeFirst(from, to)) {
                    continue;
                }
                if (!Bits.has(position.region, from)) {
                    annex(position, from);
                } else if (Bits.has(position.region, to)) {
                    return false;
                } else if (!Bits.has(inside, to)) {
                    annex(position, to);
                }
            }
        }
        return true;
    }

    private boolean couldComeFirst(int from, int to) {
        return board.isFloor(from)
                && Bits.has(problem.live(), to)
                && !Bits.has(fence, to)
                && !Bits.has(fence, from)
                && !Bits.has(inside, from);
    }

    private boolean needsWork(Position position) {
        return !Bits.isSubset(fence, problem.targets())
                || (Bits.intersect(inside, problem.targets()) && position.fillsEveryTarget());
    }

    private static int countPushes(Position position, long[] fence) {
        int pushes = 0;
        for (long[] movable : position.moves) {
            pushes += Bits.countCommon(movable, fence);
        }
        return pushes;
    }
}
