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

    /** Whether it has more than two words, but so few that one word has a bit for each, and no row is longer. */
    private final boolean isMedium;

    public Flood(Board board) {
        this(board, Deadline.NONE);
    }

    /** Most long loops flood in each turn, so this is where they learn that the time is up. */
    public Flood(Board board, Deadline deadline) {
        this.board = board;
        this.deadline = deadline;
        this.floor = board.floor();
        this.stride = board.stride();
        isMedium = stride < Long.SIZE && board.words() > 2 && board.words() <= Long.SIZE;
    }

    /** Writes into {@code region} the floor that can be walked from a square without crossing an obstacle. */
    public void fill(int start, long[] obstacles, long[] region) {
        for (int w = 0; w < region.length; w++) {
            region[w] = 0;
        }
        addArea(start, obstacles, region);
    }

    /** Adds the floor that can be walked from a square to a region that cannot be left without crossing an obstacle. */
    public void addArea(int start, long[] obstacles, long[] region) {
        Bits.add(region, start);
        if (isMedium) {
            settle(1L << (start >>> 6), obstacles, region);
        } else {
            grow(obstacles, region);
        }
    }

    /** Adds to a region all the floor that can be walked from it without crossing an obstacle. */
    public void grow(long[] obstacles, long[] region) {
        if (isMedium) {
            growMedium(obstacles, region);
        } else if (region.length == 2 && stride < Long.SIZE) {
            growTwoWords(obstacles, region);
        } else {
            growLarge(obstacles, region);
        }
    }

    private void growMedium(long[] obstacles, long[] region) {
        long unsettled = 0;
        long before = 0;
        for (int w = 0; w < region.length; w++) {
            long word = region[w];
            long after = w + 1 < region.length ? region[w + 1] : 0;
            long beside = Bits.behind(before, word, 1)
                    | Bits.behind(before, word, stride)
                    | Bits.ahead(word, after, 1)
                    | Bits.ahead(word, after, stride);
            unsettled |= seed(w, beside, obstacles, region);
            before = word;
        }
        settle(unsettled, obstacles, region);
    }

    /** Fills each word whose bit is set, and those that it spills into. A word touches only the words beside it. */
    private void settle(long firstWords, long[] obstacles, long[] region) {
        deadline.checkBeforePass(region.length);
        int back = Long.SIZE - stride;
        int last = region.length - 1;
        for (long unsettled = firstWords; unsettled != 0; ) {
            int w = Long.numberOfTrailingZeros(unsettled);
            long filled = fillWord(region[w], floor[w] & ~obstacles[w], stride);
            region[w] = filled;
            // Masks, not branches, keep it from spilling past the first and last word.
            long intoBefore = (filled << 63 | filled << back) & (-w >> 31);
            long intoAfter = (filled >>> 63 | filled >>> back) & ((w - last) >> 31);
            unsettled = (unsettled & (unsettled - 1))
                    | seed(Math.max(w - 1, 0), intoBefore, obstacles, region)
                    | seed(Math.min(w + 1, last), intoAfter, obstacles, region);
        }
    }

    /** Adds those of some squares of a word that are free, and returns the word's bit if any was new. */
    private long seed(int w, long squares, long[] obstacles, long[] region) {
        long fresh = squares & floor[w] & ~obstacles[w] & ~region[w];
        region[w] |= fresh;
        return (fresh | -fresh) >>> 63 << w;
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
            long nextLow = spread(low, lowOpen, stride) | ((high << 63 | high << back) & lowOpen);
            long nextHigh = spread(high, highOpen, stride) | ((low >>> 63 | low >>> back) & highOpen);
            grown = (nextLow ^ low) | (nextHigh ^ high);
            low = nextLow;
            high = nextHigh;
        } while (grown != 0);
        region[0] = low;
        region[1] = high;
    }

    /** Each step back is paid for by a new square, so a winding corridor costs no more than its length. */
    private void growLarge(long[] obstacles, long[] region) {
        deadline.checkBeforePass(board.words());
        int wordsToRowAbove = stride / Long.SIZE + 1;
        // Invariant: the words before w are closed under their neighbours.
        int w = 0;
        while (w < region.length) {
            long open = floor[w] & ~obstacles[w];
            long fresh = board.neighbours(region, w) & open & ~region[w];
            if (fresh == 0) {
                w++;
            } else {
                region[w] = fillWord(region[w] | fresh, open, stride < Long.SIZE ? stride : 1);
                w = Math.max(0, w - wordsToRowAbove);
            }
        }
    }

    private static long fillWord(long seeds, long open, int stride) {
        long filled = seeds;
        while (true) {
            // Two steps to a test, as the end of the loop is hard to predict.
            long grown = spread(spread(filled, open, stride), open, stride);
            if (grown == filled) {
                return filled;
            }
            filled = grown;
        }
    }

    /** A carry fills each run towards the high bits at once. The low bits gain two squares, and the rows one. */
    private static long spread(long filled, long open, int stride) {
        long beside = ((open + filled) ^ open) | filled >>> 1 | filled << stride | filled >>> stride;
        return filled | (beside & open) | (filled >>> 2 & (open & open >>> 1));
    }
}
