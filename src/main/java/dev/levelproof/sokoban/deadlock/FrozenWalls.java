package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.LoneBox;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;

/**
 * With the boxes that are stuck on targets taken as walls, the others must still match to the remaining targets, and
 * the targets that could never be the last to be filled must be filled already.
 */
final class FrozenWalls implements PruningRule {
    /** The tables of all floors together, past which they are dropped and made again as needed. */
    private static final int MOST_SQUARES_KEPT = 1 << 22;

    private final Problem problem;
    private final Board board;
    private final Work work;
    private final StuckBoxes stuckBoxes;
    private final PositionTable floors;
    private final List<Remainder> remainders = new ArrayList<>();
    private final long[] loose;

    // The last matching, which is mended for the boxes that differ.
    private long[] choices = new long[0];
    private final long[] matched;
    private final int[] boxOnTarget = new int[Long.SIZE];
    private final byte[] targetOfBox;
    private long freeTargets;
    private long triedTargets;

    /**
     * What holds on the floor that stuck boxes leave.
     *
     * @param targetsFrom for each square, a bit for each target that a lone box can reach
     * @param filledAlready the targets from which, with all of them filled, no box could be taken back
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Remainder(long[] targetsFrom, long[] filledAlready) {}

    FrozenWalls(Problem problem, Work work, StuckBoxes stuckBoxes) {
        this.problem = problem;
        this.work = work;
        this.stuckBoxes = stuckBoxes;
        board = problem.board();
        floors = new PositionTable(board.words(), work);
        loose = board.newSet();
        matched = board.newSet();
        targetOfBox = new byte[board.size()];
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
        long[] stuck = stuckBoxes.of(position);
        long[] floor = stuckBoxes.floor();
        Bits.andNot(position.boxes, stuck, loose);
        if (Bits.isEmpty(loose) || Bits.countCommon(floor, problem.targets()) > Long.SIZE) {
            return false;
        }
        if (remainders.size() > MOST_SQUARES_KEPT / board.size()) {
            forgetFloors();
        }
        int number = floors.intern(floor, 0, 0);
        if (number == remainders.size()) {
            remainders.add(survey(floor));
        }
        Remainder remainder = remainders.get(number);
        return (position.fillsEveryTarget() && !Bits.isSubset(remainder.filledAlready(), loose))
                || !matches(remainder.targetsFrom());
    }

    @Override
    public void drop() {
        forgetFloors();
        floors.drop();
    }

    private void forgetFloors() {
        work.release((long) Long.BYTES * board.size() * remainders.size());
        remainders.clear();
        floors.clear();
    }

    private Remainder survey(long[] floor) {
        long[] targets = board.newSet();
        Bits.and(floor, problem.targets(), targets);
        LoneBox loneBox =
                Arrays.equals(floor, board.floor()) ? problem.loneBox() : new LoneBox(board, floor, Bits.first(floor));
        work.claim((long) Long.BYTES * board.size());
        work.spend(Cost.FROZEN_FLOOR, board.size());
        long[] targetsFrom = loneBox.endsReached(problem, Bits.squares(targets));
        return new Remainder(targetsFrom, filledAlready(floor, targets));
    }

    /** Takes boxes back off the filled targets, with the player free to stand anywhere, and returns those left. */
    private long[] filledAlready(long[] floor, long[] filled) {
        Motion undo = problem.motion().reversed();
        long[] free = Bits.minus(floor, filled);
        for (long taken = 1; taken != 0; ) {
            taken = 0;
            for (int w = 0; w < filled.length; w++) {
                for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                    long movable = filled[w] & undo.movable(w, board.step(direction), free, free);
                    filled[w] &= ~movable;
                    free[w] |= movable;
                    taken |= movable;
                }
            }
        }
        return filled;
    }

    private boolean matches(long[] targetsFrom) {
        if (targetsFrom != choices) {
            choices = targetsFrom;
            Bits.clear(matched);
            freeTargets = -1L;
        }
        for (int w = 0; w < loose.length; w++) {
            for (long gone = matched[w] & ~loose[w]; gone != 0; gone &= gone - 1) {
                freeTargets |= 1L << targetOfBox[(w << 6) + Long.numberOfTrailingZeros(gone)];
            }
            matched[w] &= loose[w];
        }
        int placed = 0;
        for (int w = 0; w < loose.length; w++) {
            for (long come = loose[w] & ~matched[w]; come != 0; come &= come - 1, placed++) {
                triedTargets = 0;
                if (!place((w << 6) + Long.numberOfTrailingZeros(come))) {
                    return false;
                }
                matched[w] |= Long.lowestOneBit(come);
            }
        }
        work.spend(Cost.FROZEN_MATCHING, placed);
        return true;
    }

    /** Finds a box a target, moving other boxes on to other targets if it must. A failure moves none. */
    private boolean place(int box) {
        long free = choices[box] & freeTargets;
        if (free != 0) {
            freeTargets &= ~Long.lowestOneBit(free);
            assign(box, Long.numberOfTrailingZeros(free));
            return true;
        }
        for (long left = choices[box] & ~triedTargets; left != 0; left = choices[box] & ~triedTargets) {
            int target = Long.numberOfTrailingZeros(left);
            triedTargets |= 1L << target;
            if (place(boxOnTarget[target])) {
                assign(box, target);
                return true;
            }
        }
        return false;
    }

    private void assign(int box, int target) {
        boxOnTarget[target] = box;
        targetOfBox[box] = (byte) target;
    }
}
