package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Arrays;

/**
 * The pairs, and perhaps the triples, of boxes that are lost even when alone on the board. Each group is filed under
 * each of its boxes and the side of it that the player is on. A triple that holds a lost pair is left out, so few
 * boxes have to be looked at. Once built, it is only read, and threads may share it.
 */
final class LostGroups {
    private final Board board;
    private final int size;
    private final int[] squares;
    private final int[] indexOf;
    private final int words;

    // Sets of squares, by a box and a side: the boxes that lose with it, and the lower boxes of the two that do.
    private final long[] losingSeconds;
    private final long[] secondsOfTriples;

    /** By a box, a side and such a lower box: the higher ones. */
    private final long[] losingThirds;

    /** Finds the groups of up to {@code size} boxes on the squares that can lie on a box's way. */
    LostGroups(Problem problem, Work work, int size) {
        this.size = size;
        board = problem.board();
        words = board.words();
        squares = Bits.squares(problem.usable());
        indexOf = new int[board.size()];
        Arrays.fill(indexOf, Bits.NONE);
        for (int i = 0; i < squares.length; i++) {
            indexOf[squares[i]] = i;
        }
        int stances = squares.length * Board.DIRECTIONS;
        losingSeconds = work.grow(new long[0], stances * words);
        secondsOfTriples = work.grow(new long[0], stances * words);
        losingThirds = work.grow(new long[0], size == 2 ? 0 : stances * squares.length * words);
        RetrogradeAnalysis pairs = new RetrogradeAnalysis(problem, work, squares, indexOf, 2);
        enterPairs(pairs, work);
        if (size > 2) {
            enterTriples(new RetrogradeAnalysis(problem, work, squares, indexOf, 3), pairs, work);
        }
    }

    /** The most boxes in a group. */
    int size() {
        return size;
    }

    long bytes() {
        return (long) Long.BYTES * (losingSeconds.length + secondsOfTriples.length + losingThirds.length);
    }

    /** Whether a box, with the player on one side of it, is lost with one or two of the others. */
    boolean holds(int box, int side, long[] boxes) {
        if (indexOf[box] == Bits.NONE) {
            return false;
        }
        int stance = indexOf[box] * Board.DIRECTIONS + side;
        long losing = 0;
        for (int w = 0; w < words; w++) {
            losing |= losingSeconds[stance * words + w] & boxes[w];
        }
        for (int w = 0; w < words && losing == 0; w++) {
            for (long rest = secondsOfTriples[stance * words + w] & boxes[w]; rest != 0; rest &= rest - 1) {
                int row = (stance * squares.length + indexOf[(w << 6) + Long.numberOfTrailingZeros(rest)]) * words;
                for (int v = w; v < words; v++) {
                    losing |= losingThirds[row + v] & boxes[v];
                }
            }
        }
        return losing != 0;
    }

    private void enterPairs(RetrogradeAnalysis pairs, Work work) {
        for (int box = 0; box < squares.length; box++) {
            for (int second = 0; second < squares.length; second++) {
                for (int side = 0; side < Board.DIRECTIONS && second != box; side++) {
                    if (!pairs.isAlive(pairs.rank(box, second, second), squares[box] + board.step(side))) {
                        add(losingSeconds, box * Board.DIRECTIONS + side, second);
                    }
                }
            }
            work.spend(Cost.PAIR_ENTRY, squares.length);
        }
    }

    /** In the order of their ranks. */
    private void enterTriples(RetrogradeAnalysis triples, RetrogradeAnalysis pairs, Work work) {
        int group = 0;
        for (int high = 2; high < squares.length; high++) {
            for (int middle = 1; middle < high; middle++) {
                for (int low = 0; low < middle; low++, group++) {
                    enterTriple(triples, group, pairs, low, middle, high);
                    enterTriple(triples, group, pairs, middle, low, high);
                    enterTriple(triples, group, pairs, high, low, middle);
                }
                work.spend(Cost.TRIPLE_ENTRY, middle);
            }
        }
    }

    private void enterTriple(
            RetrogradeAnalysis triples, int group, RetrogradeAnalysis pairs, int box, int second, int third) {
        for (int side = 0; side < Board.DIRECTIONS; side++) {
            int player = squares[box] + board.step(side);
            if (!triples.isAlive(group, player)
                    && pairs.isAlive(pairs.rank(box, second, second), player)
                    && pairs.isAlive(pairs.rank(box, third, third), player)
                    && pairs.isAlive(pairs.rank(second, third, third), player)) {
                int stance = box * Board.DIRECTIONS + side;
                add(secondsOfTriples, stance, second);
                add(losingThirds, stance * squares.length + second, third);
            }
        }
    }

    private void add(long[] sets, int set, int index) {
        sets[set * words + (squares[index] >>> 6)] |= 1L << squares[index];
    }
}
