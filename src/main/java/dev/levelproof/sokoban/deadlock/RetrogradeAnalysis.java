package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Arrays;

/**
 * For every pair or every triple of squares, the player squares from which those boxes alone can reach targets. A pair
 * is written as a triple whose third member repeats the second.
 */
final class RetrogradeAnalysis {
    private static final int INDEX_BITS = 12;
    private static final int INDEX_MASK = (1 << INDEX_BITS) - 1;

    private final Problem problem;
    private final Board board;
    private final Work work;
    private final int[] squares;
    private final int[] indexOf;
    private final boolean pairs;
    private final long[] alive;
    private final long[] boxes;
    private final long[] region;
    private final BucketQueue pending;

    RetrogradeAnalysis(Problem problem, Work work, int[] squares, int[] indexOf, int groupSize) {
        this.problem = problem;
        this.work = work;
        this.squares = squares;
        this.indexOf = indexOf;
        board = problem.board();
        pairs = groupSize == 2;
        alive = work.grow(new long[0], (int) groups(squares.length, groupSize) * board.words());
        boxes = board.newSet();
        region = board.newSet();
        pending = new BucketQueue(work);
        int[] targets = Arrays.stream(problem.targetSquares())
                .map(square -> indexOf[square])
                .filter(index -> index != Bits.NONE)
                .toArray();
        for (int a = 0; a < targets.length; a++) {
            for (int b = a + 1; b < targets.length; b++) {
                for (int c = pairs ? b : b + 1; c < (pairs ? b + 1 : targets.length); c++) {
                    spreadFrom(targets[a], targets[b], targets[c]);
                }
            }
        }
    }

    static long expectedTicks(Board board, int squares, int groupSize) {
        return groups(squares, groupSize) * (200 + 50L * board.words());
    }

    private static long groups(long squares, int groupSize) {
        return squares * (squares - 1) * (groupSize == 2 ? 3 : squares - 2) / 6;
    }

    /** The number of a group, whose members are indices in any order. */
    int rank(int a, int b, int c) {
        int low = Math.min(a, Math.min(b, c));
        int high = Math.max(a, Math.max(b, c));
        if (pairs) {
            return high * (high - 1) / 2 + low;
        }
        int middle = a + b + c - low - high;
        return high * (high - 1) * (high - 2) / 6 + middle * (middle - 1) / 2 + low;
    }

    boolean isAlive(int group, int player) {
        return (alive[group * boxes.length + (player >>> 6)] & 1L << player) != 0;
    }

    /** Forward, the player may end in any region beside a box. Backward, it must end where the level starts. */
    private void spreadFrom(int a, int b, int c) {
        if (problem.isForward()) {
            for (int member : new int[] {a, b, c}) {
                for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                    reach(a, b, c, squares[member] + board.step(direction));
                }
            }
        } else {
            reach(a, b, c, board.player());
        }
        while (!pending.isEmpty()) {
            long state = pending.poll();
            int first = (int) state & INDEX_MASK;
            int second = (int) (state >>> INDEX_BITS) & INDEX_MASK;
            int third = (int) (state >>> (2 * INDEX_BITS)) & INDEX_MASK;
            undoSteps(first, second, third);
            undoSteps(second, first, pairs ? first : third);
            if (!pairs) {
                undoSteps(third, first, second);
            }
            work.spend(Cost.GROUP_STATE);
        }
    }

    private void undoSteps(int mover, int b, int c) {
        Motion undo = problem.motion().reversed();
        int group = rank(mover, b, c);
        int box = squares[mover];
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int step = board.step(direction);
            int to = indexOf[box + step];
            if (to != Bits.NONE && to != b && to != c && isAlive(group, undo.playerBefore(box, step))) {
                reach(to, b, c, undo.playerAfter(box, step));
            }
        }
    }

    private void reach(int a, int b, int c, int player) {
        int group = rank(a, b, c);
        if (!board.isFloor(player)
                || isAlive(group, player)
                || player == squares[a]
                || player == squares[b]
                || player == squares[c]) {
            return;
        }
        Bits.clear(boxes);
        Bits.add(boxes, squares[a]);
        Bits.add(boxes, squares[b]);
        Bits.add(boxes, squares[c]);
        problem.flood().fill(player, boxes, region);
        for (int w = 0; w < region.length; w++) {
            alive[group * region.length + w] |= region[w];
        }
        work.spend(Cost.GROUP_FLOOD, region.length);
        pending.add(0, a | (long) b << INDEX_BITS | (long) c << (2 * INDEX_BITS));
    }
}
