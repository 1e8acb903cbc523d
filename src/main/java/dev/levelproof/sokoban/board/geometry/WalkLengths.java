package dev.levelproof.sokoban.board.geometry;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;

/**
 * The lengths of shortest walks, without their routes. A small board is searched a whole <i>ring</i> at a time, which
 * is all the squares at one distance; on a large one, most words of a ring would be empty.
 */
public final class WalkLengths {
    /** Longer than any walk, and small enough to be added up. */
    public static final int TOO_FAR = 1 << 28;

    private static final int MOST_WORDS_FOR_RINGS = 8;

    private final Board board;
    private final Work work;
    private final long[] floor;
    private final int stride;
    private final boolean byRings;
    private final Walks walks;
    private final long[] unseen;
    private final long[] ring;
    private final long[] target;
    private final int[] length;

    public WalkLengths(Board board, Work work) {
        this.board = board;
        this.work = work;
        floor = board.floor();
        stride = board.stride();
        byRings = board.words() <= MOST_WORDS_FOR_RINGS && stride < Long.SIZE;
        walks = new Walks(board);
        unseen = board.newSet();
        ring = board.newSet();
        target = board.newSet();
        length = new int[board.size()];
    }

    /** The length of the walk between two squares, or {@link #TOO_FAR} if there is none of at most {@code most}. */
    public int between(int from, int to, long[] boxes, int most) {
        if (from == to) {
            return most < 0 ? TOO_FAR : 0;
        }
        Bits.add(target, to);
        measure(from, boxes, target, most);
        Bits.remove(target, to);
        return lengthTo(to) <= most ? lengthTo(to) : TOO_FAR;
    }

    /** Measures the walks to the wanted squares. It may leave out those of more than {@code most} steps. */
    public void measure(int from, long[] boxes, long[] wanted, int most) {
        int left = 0;
        for (int w = 0; w < wanted.length; w++) {
            left += Long.bitCount(wanted[w]);
            record(wanted[w], w, TOO_FAR);
        }
        length[from] = 0;
        left -= Bits.has(wanted, from) ? 1 : 0;
        if (!byRings) {
            searchSquares(from, boxes, wanted);
        } else if (floor.length == 2) {
            work.spend(Cost.WALK_RING, 1 + searchTwoWords(from, boxes, wanted, left, most));
        } else {
            work.spend(Cost.WALK_RING, floor.length * (1L + searchRings(from, boxes, wanted, left, most)));
        }
    }

    /** Writes, by square, the lengths of the walks on the floor without boxes. */
    public void measureAll(int from, int[] into) {
        measure(from, board.newSet(), floor, Integer.MAX_VALUE);
        System.arraycopy(length, 0, into, 0, length.length);
        work.spend(Cost.WALK_RING, length.length);
    }

    /** For a square that the last {@link #measure} wanted: the length of the walk, or {@link #TOO_FAR}. */
    public int lengthTo(int square) {
        return length[square];
    }

    private void searchSquares(int from, long[] boxes, long[] wanted) {
        int until = Bits.count(wanted) == 1 ? Bits.first(wanted) : Bits.NONE;
        work.spend(Cost.WALK, walks.measure(from, boxes, until) + board.words());
        for (int square = Bits.first(wanted); square != Bits.NONE; square = Bits.next(wanted, square)) {
            if (board.isFloor(square) && !Bits.has(boxes, square) && !walks.hasMissed(square)) {
                length[square] = walks.lengthTo(square);
            }
        }
    }

    /** Returns the number of rings. */
    private int searchRings(int from, long[] boxes, long[] wanted, int count, int most) {
        Bits.andNot(floor, boxes, unseen);
        Bits.remove(unseen, from);
        Bits.clear(ring);
        Bits.add(ring, from);
        int steps = 0;
        int left = count;
        for (long any = 1; any != 0 && left > 0 && steps < most; ) {
            steps++;
            any = 0;
            long before = 0;
            for (int w = 0; w < ring.length; w++) {
                long word = ring[w];
                long next = unseen[w] & beside(before, word, w + 1 < ring.length ? ring[w + 1] : 0);
                before = word;
                ring[w] = next;
                unseen[w] ^= next;
                any |= next;
                left -= record(next & wanted[w], w, steps);
            }
        }
        return steps;
    }

    /** Most levels fit two words, which can stay in registers. */
    private int searchTwoWords(int from, long[] boxes, long[] wanted, int count, int most) {
        long low = from < Long.SIZE ? 1L << from : 0;
        long high = from < Long.SIZE ? 0 : 1L << from;
        long lowUnseen = floor[0] & ~boxes[0] & ~low;
        long highUnseen = floor[1] & ~boxes[1] & ~high;
        int steps = 0;
        for (int left = count; (low | high) != 0 && left > 0 && steps < most; ) {
            steps++;
            long nextLow = lowUnseen & beside(0, low, high);
            high = highUnseen & beside(low, high, 0);
            low = nextLow;
            lowUnseen ^= low;
            highUnseen ^= high;
            if (((low & wanted[0]) | (high & wanted[1])) != 0) {
                left -= record(low & wanted[0], 0, steps) + record(high & wanted[1], 1, steps);
            }
        }
        return steps;
    }

    private long beside(long before, long word, long after) {
        return Bits.behind(before, word, 1)
                | Bits.ahead(word, after, 1)
                | Bits.behind(before, word, stride)
                | Bits.ahead(word, after, stride);
    }

    /** Returns the number of squares. */
    private int record(long squares, int w, int steps) {
        for (long left = squares; left != 0; left &= left - 1) {
            length[w * Long.SIZE + Long.numberOfTrailingZeros(left)] = steps;
        }
        return Long.bitCount(squares);
    }
}
