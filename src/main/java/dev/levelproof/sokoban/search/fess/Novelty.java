package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;

/**
 * Remembers which moves each cell of a search has been offered before. Most positions offer the same idle moves again
 * and again; a move that is new is probably one that the last move made possible.
 *
 * <p>Facts are kept by hash alone, which is harmless, as they only order moves.
 */
final class Novelty {
    /** Stands for the box's origin in a fact about where any box has gone. */
    static final int ANYWHERE = Bits.NONE;

    private static final int HASH_BITS = 18;

    private final long[] seen = new long[1 << (HASH_BITS - 6)];

    /** A fact is a cell and two numbers, such as where a move starts and where it ends. */
    boolean has(long cell, int from, int to) {
        return Bits.has(seen, bit(cell, from, to));
    }

    /** Adds a fact, and tells whether it was new. */
    boolean add(long cell, int from, int to) {
        int bit = bit(cell, from, to);
        boolean fresh = !Bits.has(seen, bit);
        Bits.add(seen, bit);
        return fresh;
    }

    private static int bit(long cell, int from, int to) {
        long hash = ((cell * 0x9E3779B97F4A7C15L + from) * 0xD6E8FEB86659FD93L + to) * 0x9E3779B97F4A7C15L;
        return (int) (hash >>> (Long.SIZE - HASH_BITS));
    }
}
