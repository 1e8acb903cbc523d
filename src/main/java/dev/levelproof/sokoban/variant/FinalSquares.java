package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import java.util.SplittableRandom;

/**
 * Guesses where the boxes end in a level without pits that has boxes or goals to spare. Each guess makes a classic
 * level: spare goals are left out, and each spare box gets a goal where it stands.
 */
final class FinalSquares {
    private final Board board;
    private final TargetDistances distances;
    private final Assignment assignment;
    private final long[] goalSet;
    private final int[] boxes;
    private final int[] goals;
    private final boolean sparesGoals;
    private final SplittableRandom random = new SplittableRandom(0);

    /** The level's bound must not call its start lost. */
    FinalSquares(VariantProblem variant, TargetDistances distances, Work work) {
        this.distances = distances;
        board = variant.board();
        goalSet = variant.goals();
        boxes = Bits.squares(board.boxes());
        goals = Bits.squares(goalSet);
        sparesGoals = goals.length > boxes.length;
        assignment = new Assignment(Math.max(boxes.length, goals.length), work);
    }

    /**
     * Guess 0 takes the nearest pairs of box and goal. Guess 1 first spares the goals that stand alone, or the boxes
     * that stand beside walls. Later ones add more and more chance to these two.
     */
    long[] guess(int number) {
        int[] plentiful = sparesGoals ? goals : boxes;
        int[] scarce = sparesGoals ? boxes : goals;
        int span = board.width() + board.height();
        assignment.reset(scarce.length, plentiful.length);
        for (int column = 0; column < plentiful.length; column++) {
            int dislike = (number % 2) * span * dislike(plentiful[column])
                    + random.nextInt(1 + span * Math.min(number / 2, span));
            for (int row = 0; row < scarce.length; row++) {
                int box = sparesGoals ? scarce[row] : plentiful[column];
                int goal = sparesGoals ? plentiful[column] : scarce[row];
                int pushes = distances.pushes(distances.stance(box, board.player()), goal);
                assignment.set(row, column, pushes == Assignment.IMPOSSIBLE ? pushes : pushes + dislike);
            }
        }
        assignment.solve();
        long[] squares = goalSet.clone();
        for (int column = 0; column < plentiful.length; column++) {
            if (!assignment.isTaken(column)) {
                spare(plentiful[column], squares);
            }
        }
        return squares;
    }

    /** A goal among others belongs to a goal room; a box beside walls is least in the way where it stands. */
    private int dislike(int square) {
        int dislike = 0;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int next = square + board.step(direction);
            dislike += (sparesGoals ? !Bits.has(goalSet, next) && board.isFloor(next) : !board.isFloor(next)) ? 1 : 0;
        }
        return dislike;
    }

    private void spare(int square, long[] squares) {
        if (sparesGoals) {
            Bits.remove(squares, square);
        } else {
            Bits.add(squares, square);
        }
    }
}
