package dev.levelproof.puzzlescript.search;

import dev.levelproof.puzzlescript.fast.IntStack;
import java.util.BitSet;

/** Items by a rank below 16,384, lowest first, and among equals the oldest first.  */
final class RankedQueue {
    private static final int RANKS = 1 << 14;

    private final BitSet used = new BitSet();
    private final IntStack[] buckets = new IntStack[RANKS];
    private final int[] heads = new int[RANKS];
    private long added;

    void add(int rank, int item) {
        if (buckets[rank] == null) {
            buckets[rank] = new IntStack();
        }
        buckets[rank].add(item);
        used.set(rank);
        added++;
    }

    boolean isEmpty() {
        return used.isEmpty();
    }

    int take() {
        int rank = used.nextSetBit(0);
        int item = buckets[rank].get(heads[rank]++);
        if (heads[rank] == buckets[rank].size()) {
            buckets[rank].clear();
            heads[rank] = 0;
            used.clear(rank);
        }
        return item;
    }

    long bytes() {
        return 8L * RANKS + 6 * added;
    }
}
