package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.LoneBox;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.Arrays;

/** Which boxes stand in each other's way: one does if, taken as a wall, it keeps another from some of its targets. */
final class Hotspots {
    private final long[][] hinders;
    private final long[][] hinderedBy;

    Hotspots(Problem problem, Work work) {
        Board board = problem.board();
        hinders = new long[board.size()][];
        hinderedBy = new long[board.size()][];
        Arrays.fill(hinders, board.newSet());
        Arrays.fill(hinderedBy, board.newSet());
        int[] live = Bits.squares(problem.live());
        if (live.length > problem.tuning().count(Parameter.MOST_SQUARES_FOR_HOTSPOTS)) {
            return;
        }
        for (int square : live) {
            hinders[square] = board.newSet();
            hinderedBy[square] = board.newSet();
        }
        long[] unhindered = problem.loneBox().endsReached(problem, problem.targetSquares());
        for (int wall : live) {
            if (!Bits.has(problem.targets(), wall)) {
                long[] hindered = targetsReached(problem, wall);
                for (int square : live) {
                    if (square != wall && hindered[square] != unhindered[square]) {
                        Bits.add(hinders[wall], square);
                        Bits.add(hinderedBy[square], wall);
                    }
                }
                work.spend(Cost.HOTSPOT_SQUARE, board.size());
            }
        }
    }

    /** The wall may cut the floor in pieces; each piece with a target is looked at on its own. */
    private static long[] targetsReached(Problem problem, int wall) {
        Board board = problem.board();
        long[] floor = board.floor().clone();
        Bits.remove(floor, wall);
        long[] reached = new long[board.size()];
        for (int target : problem.targetSquares()) {
            if (reached[target] == 0) {
                long[] inPiece = new LoneBox(board, floor, target).endsReached(problem, problem.targetSquares());
                Arrays.setAll(reached, square -> reached[square] | inPiece[square]);
            }
        }
        return reached;
    }

    /** The pairs, of a box on this square and one of the others, in which one is in the other's way. */
    int pairsWith(int square, long[] others) {
        return Bits.countCommon(hinders[square], others) + Bits.countCommon(hinderedBy[square], others);
    }

    int pairsOf(int square, int other) {
        return Bits.bit(hinders[square], other) + Bits.bit(hinderedBy[square], other);
    }

    int pairsAmong(long[] boxes) {
        int pairs = 0;
        for (int box = Bits.first(boxes); box != Bits.NONE; box = Bits.next(boxes, box)) {
            pairs += Bits.countCommon(hinders[box], boxes);
        }
        return pairs;
    }
}
