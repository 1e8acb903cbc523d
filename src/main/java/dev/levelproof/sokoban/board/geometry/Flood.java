package dev.levelproof.sokoban.board.geometry;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Deadline;
import dev.levelproof.sokoban.board.Board;

/** Finds what can be walked, 64 squares at a time. It holds no state of its own. */
public final class Flood {
    private final Board board;
    private final long[] floor;
    private final int stride;
    private final Deadline deadline;

    public Flood(Board board) {
        this(board, Deadline.NONE);
    }

    /** Most long loops flood in each turn, so this is where they learn that the time is up. */
    public Flood(Board board, Deadline deadline) {
        this.board = board;
        this.deadline = deadline;
        this.floor = board.floor();
        this.stride = board.stride();
    }

    /** Writes into {@code region} the floor that can be walked from a square without crossing an obstacle. */
    public void fill(int start, long[] obstacles, long[] region) {
        for (int w = 0; w < region.length; w++) {
            region[w] = 0;
        }
        Bits.add(region, start);
        grow(obstacles, region);
    }

    /** Adds to a region all the floor that can be walked from it without crossing an obstacle. */
    public void grow(long[] obstacles, long[] region) {
        deadline.checkBeforePass(board.words());
        if (stride >= Long.SIZE) {
            growWide(obstacles, region);
            return;
        }
        if (region.length == 2) {
            growTwoWords(obstacles, region);
            return;
        }
        // A word touches only the words beside it. Invariant: the words before w are closed under their neighbours.
        int last = region.length - 1;
        int back = Long.SIZE - stride;
        int visited = -1;
        int w = 0;
        while (w <= last) {
            long open = floor[w] & ~obstacles[w];
            long before = w > 0 ? region[w - 1] : 0;
            long after = w < last ? region[w + 1] : 0;
            long seeds = region[w] | (open & (before >>> 63 | before >>> back | after << 63 | after << back));
            if (seeds == 0 || (seeds == region[w] && w <= visited)) {
                w++;
                continue;
            }
            long filled = fillWord(seeds, open, stride);
            region[w] = filled;
            visited = Math.max(visited, w);
            boolean spillsBack =
                    w > 0 && ((filled << 63 | filled << back) & floor[w - 1] & ~obstacles[w - 1] & ~before) != 0;
            w += spillsBack ? -1 : 1;
        }
    }

    /** Most levels fit two words, which can stay in registers. */
    private void growTwoWords(long[] obstacles, long[] region) {
        long lowOpen = floor[0] & ~obstacles[0];
        long highOpen = floor[1] & ~obstacles[1];
        long low = region[0];
        long high = region[1];
        int back = Long.SIZE - stride;
        long grown;
        do {
            long intoLow = spread(low, lowOpen) | high << 63 | high << back;
            long intoHigh = spread(high, highOpen) | low >>> 63 | low >>> back;
            long nextLow = low | (intoLow & lowOpen);
            long nextHigh = high | (intoHigh & highOpen);
            grown = (nextLow ^ low) | (nextHigh ^ high);
            low = nextLow;
            high = nextHigh;
        } while (grown != 0);
        region[0] = low;
        region[1] = high;
    }

    private long spread(long filled, long open) {
        return ((open + filled) ^ open)
                | filled >>> 1
                | (filled >>> 1 & open) >>> 1
                | filled << stride
                | filled >>> stride;
    }

    /** Each step back is paid for by a new square, so a winding corridor costs no more than its length. */
    private void growWide(long[] obstacles, long[] region) {
        int wordsToRowAbove = stride / Long.SIZE + 1;
        // Invariant: the words before w are closed under their neighbours.
        int w = 0;
        while (w < region.length) {
            long open = floor[w] & ~obstacles[w];
            long fresh = board.neighbours(region, w) & open & ~region[w];
            if (fresh == 0) {
                w++;
            } else {
                region[w] = fillWord(region[w] | fresh, open, 1);
                w = Math.max(0, w - wordsToRowAbove);
            }
        }
    }

    /** A carry fills each run towards the high bits at once; towards the low bits the steps double. */
    private static long fillWord(long seeds, long open, int stride) {
        long twoOpen = open & open >>> 1;
        long fourOpen = twoOpen & twoOpen >>> 2;
        long filled = seeds;
        while (true) {
            long before = filled;
            filled |= ((open + filled) ^ open) & open;
            filled |= filled >>> 1 & open;
            filled |= filled >>> 2 & twoOpen;
            filled |= filled >>> 4 & fourOpen;
            filled |= (filled << stride | filled >>> stride) & open;
            if (filled == before) {
                return filled;
            }
        }
    }
}
