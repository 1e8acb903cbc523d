package dev.levelproof.sokoban.board.geometry;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * The squares that a box may use near a centre. It grows by walking distance, or raggedly by random lengths of step.
 */
public final class FloorWindow {
    private static final int FIRST_SQUARES = 3;

    /** Each growth adds one square for this many that it has. */
    private static final int GROWTH = 6;

    /** A random step is this long at most, and mostly much shorter. A plain step has length 1. */
    private static final int LONGEST_STEP = 11;

    private final Board board;
    private final long[] usable;
    private final @Nullable SplittableRandom random;
    private final Work work;
    private final long[] squares;
    private final long[] met;
    private final BucketQueue rim;

    public FloorWindow(Board board, long[] usable, int centre, @Nullable SplittableRandom random, Work work) {
        this.board = board;
        this.usable = usable;
        this.random = random;
        this.work = work;
        squares = board.newSet();
        met = board.newSet();
        rim = new BucketQueue(work);
        Bits.add(met, centre);
        rim.add(0, centre);
        add(FIRST_SQUARES);
    }

    public long[] squares() {
        return squares;
    }

    /** False if there is no square left to add. */
    public boolean grow() {
        return add(Math.max(1, Bits.count(squares) / GROWTH));
    }

    /** Gives the window's memory back to the budget. */
    public void drop() {
        rim.drop();
    }

    private boolean add(int wanted) {
        int added = 0;
        while (added < wanted && !rim.isEmpty()) {
            int distance = rim.lowestKey();
            int square = (int) rim.poll();
            if (Bits.has(usable, square)) {
                Bits.add(squares, square);
                added++;
            }
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                int next = square + board.step(direction);
                if (board.isFloor(next) && !Bits.has(met, next)) {
                    Bits.add(met, next);
                    double chance = random == null ? 0 : random.nextDouble();
                    rim.add(distance + 1 + (int) (LONGEST_STEP * chance * chance * chance), next);
                }
            }
            work.spend(Cost.WINDOW_SQUARE);
        }
        return added > 0;
    }
}
