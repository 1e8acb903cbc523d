package dev.levelproof.sokoban.search.meeting;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Arrays;
import java.util.SplittableRandom;

/**
 * Extra costs for the squares in which the two sides of a gap keep differing, as in the breakout method of local
 * search. They rise while nothing is gained, until it pays to settle such a square by unsettling others. So a gap that
 * cannot be closed where it is moves on.
 */
final class Penalties {
    private static final int HIGHEST = 12;

    private final Gaps gaps;

    // By square, for a box that only that side has there.
    private final int[] ofForward;
    private final int[] ofBackward;

    Penalties(Gaps gaps, Board board) {
        this.gaps = gaps;
        ofForward = new int[board.size()];
        ofBackward = new int[board.size()];
    }

    /** Their sum over the boxes in which the sides differ. */
    int of(Gap gap) {
        int sum = 0;
        for (Motion side : Motion.values()) {
            for (int box : Bits.squares(gaps.misplaced(gap, side))) {
                sum += ofSide(side)[box];
            }
        }
        return sum;
    }

    /** Raises that of a random box of one side which the other has elsewhere. The sides must differ. */
    void raise(Gap gap, Motion side, SplittableRandom random) {
        int[] boxes = Bits.squares(gaps.misplaced(gap, side));
        int box = boxes[random.nextInt(boxes.length)];
        ofSide(side)[box] = Math.min(ofSide(side)[box] + 1, HIGHEST);
    }

    /** For the side that heads for an aim: what a box on each square saves, which is negative if it costs. */
    int[] savings(Problem aim) {
        int[] savings =
                Arrays.stream(ofSide(aim.motion())).map(penalty -> -penalty).toArray();
        for (int target : aim.targetSquares()) {
            savings[target] = ofSide(aim.motion().reversed())[target];
        }
        return savings;
    }

    private int[] ofSide(Motion side) {
        return side == Motion.PUSH ? ofForward : ofBackward;
    }
}
