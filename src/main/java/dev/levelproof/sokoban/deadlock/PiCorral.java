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

    /** The squares out of reach onto which a box can be pushed now. Every corral that has a push holds one. */
    private final long[] entrances;

    /** The boxes that can be pushed within the player's region, and the areas that have led to one. */
    private final long[] leaks;

    private final long[] firstArea;
    private final long[] inside;
    private final long[] fence;
    private final long[] unchecked;
    private final long[] around;
    private final long[] bestFence;

    public PiCorral(Problem problem, Work work) {
        this.problem = problem;
        this.work = work;
        board = problem.board();
        entrances = board.newSet();
        leaks = board.newSet();
        firstArea = board.newSet();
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

    /** A corral without any push is left to {@link Freeze}. */
    @Override
    public boolean prunes(Position position) {
        restrictMoves(position);
        return false;
    }

    /** Leaves only the pushes into the corral that has the fewest, and returns its fence, if that is fewer than all. */
    public long @Nullable [] restrictMoves(Position position) {
        if (!problem.isForward() || Bits.isSubset(position.free, position.region)) {
            return null;
        }
        int all = sortPushes(position);
        int fewest = all;
        for (int seed = Bits.first(entrances); seed != Bits.NONE && fewest > 1; seed = Bits.first(entrances)) {
            int pushes = enclose(position, seed, fewest);
            for (int w = 0; w < leaks.length; w++) {
                entrances[w] &= ~firstArea[w];
                leaks[w] |= pushes == NO_CORRAL ? firstArea[w] : 0;
            }
            if (pushes < fewest && needsWork(position)) {
                fewest = pushes;
                Bits.copy(fence, bestFence);
            }
        }
        if (fewest == all) {
            return null;
        }
        for (long[] movable : position.moves) {
            Bits.and(movable, bestFence, movable);
        }
        return bestFence;
    }

    /** Finds the entrances and the boxes that leak, and returns the number of all pushes. */
    private int sortPushes(Position position) {
        int stride = board.stride();
        long[][] moves = position.moves;
        long[] region = position.region;
        int pushes = 0;
        for (int w = 0; w < region.length; w++) {
            long up = moves[0][w];
            long right = moves[1][w];
            long down = moves[2][w];
            long left = moves[3][w];
            pushes += Long.bitCount(up) + Long.bitCount(right) + Long.bitCount(down) + Long.bitCount(left);
            leaks[w] = (up & Bits.shifted(region, w, -stride))
                    | (right & Bits.shifted(region, w, 1))
                    | (down & Bits.shifted(region, w, stride))
                    | (left & Bits.shifted(region, w, -1));
            unchecked[w] = (up | right | down | left) & ~leaks[w];
        }
        board.widen(unchecked, entrances);
        board.widen(leaks, around);
        for (int w = 0; w < region.length; w++) {
            entrances[w] &= position.free[w] & ~region[w] & ~around[w];
        }
        work.spend(Cost.CORRAL_ENTRANCES, region.length);
        return pushes;
    }

    /**
     * Grows a corral from a square until every first push is inward and playable, and returns their number. That is
     * {@link #NO_CORRAL} if a push leads out, or if there are too many.
     */
    private int enclose(Position position, int seed, int tooMany) {
        for (int w = 0; w < inside.length; w++) {
            inside[w] = 0;
            fence[w] = 0;
            unchecked[w] = 0;
        }
        boolean holds = annexArea(position, seed);
        Bits.copy(inside, firstArea);
        int pushes = 0;
        for (int box = Bits.first(unchecked); holds && box != Bits.NONE; box = Bits.first(unchecked)) {
            work.spend(Cost.CORRAL_BOX);
            int fenced = board.sidesIn(fence, box);
            int within = board.sidesIn(inside, box);
            int first = livePushes(box) & ~fenced & ~Board.opposites(fenced | within);
            int playable = first & Board.opposites(board.sidesIn(position.region, box));
            int lacking = Board.opposites(first & ~playable) | (playable & ~within);
            if (lacking == 0) {
                Bits.remove(unchecked, box);
                pushes += Integer.bitCount(playable);
                holds = pushes < tooMany;
            } else {
                holds = annex(position, box + board.step(Integer.numberOfTrailingZeros(lacking)));
            }
        }
        return holds ? pushes : NO_CORRAL;
    }

    /** Takes in a box, or a whole area of unreachable floor with the boxes around it; false if that leaks. */
    private boolean annex(Position position, int square) {
        if (Bits.has(leaks, square) || Bits.has(position.region, square)) {
            return false;
        }
        if (!Bits.has(position.boxes, square)) {
            return annexArea(position, square);
        }
        Bits.add(fence, square);
        Bits.add(unchecked, square);
        return true;
    }

    private boolean annexArea(Position position, int square) {
        problem.flood().addArea(square, position.boxes, inside);
        board.widen(inside, around);
        long leaking = 0;
        for (int w = 0; w < fence.length; w++) {
            long joining = around[w] & position.boxes[w] & ~fence[w];
            fence[w] |= joining;
            unchecked[w] |= joining;
            leaking |= joining & leaks[w];
        }
        work.spend(Cost.CORRAL_AREA, fence.length);
        return leaking == 0;
    }

    /** A bit for each direction in which a lone box could be pushed to a live square. */
    private int livePushes(int box) {
        return board.sidesIn(problem.live(), box) & Board.opposites(board.sidesIn(board.floor(), box));
    }

    private boolean needsWork(Position position) {
        return !Bits.isSubset(fence, problem.targets())
                || (Bits.intersect(inside, problem.targets()) && position.fillsEveryTarget());
    }
}
