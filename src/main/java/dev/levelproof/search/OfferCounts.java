package dev.levelproof.search;

import java.util.Arrays;

/**
 * Counts how often each move has been offered to a search. Most positions offer the same idle moves again and again,
 * and one that is new is probably one that the last move made possible.
 *
 * <p>Moves are told apart by hash alone, which is harmless as long as the counts only put them in order.
 */
public final class OfferCounts {
    private final int shift;
    private final byte[] counts;

    /** With 2 to the power of {@code bits} counters. */
    public OfferCounts(int bits) {
        shift = Integer.SIZE - bits;
        counts = new byte[1 << bits];
    }

    public void clear() {
        Arrays.fill(counts, (byte) 0);
    }

    /** Counts an offer, and returns how often the count had doubled before: 0 for a new move, and at most 7. */
    public int offer(int move) {
        int slot = (move * 0x9E3779B9) >>> shift;
        int before = counts[slot];
        counts[slot] = (byte) Math.min(before + 1, Byte.MAX_VALUE);
        return Integer.SIZE - Integer.numberOfLeadingZeros(before);
    }
}
