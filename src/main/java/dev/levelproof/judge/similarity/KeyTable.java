package dev.levelproof.judge.similarity;

import java.util.function.IntConsumer;

/**
 * Numbers by keys that are already well mixed. A key keeps only its first few, so a look-up costs the same however many
 * levels share a room.
 */
final class KeyTable {
    private static final int MOST_UNDER_A_KEY = 8;
    private static final long FREE = 0;

    /** Open addressing: a key in the high half and a number plus one in the low, or {@link #FREE}. */
    private long[] slots = new long[64];

    private int size;

    void add(int key, int number) {
        if (put((long) key << Integer.SIZE | (number + 1)) && ++size > slots.length / 4 * 3) {
            long[] old = slots;
            slots = new long[2 * old.length];
            for (long entry : old) {
                if (entry != FREE) {
                    put(entry);
                }
            }
        }
    }

    void forEachUnder(int key, IntConsumer action) {
        int mask = slots.length - 1;
        for (int slot = key & mask; slots[slot] != FREE; slot = (slot + 1) & mask) {
            if (keyOf(slots[slot]) == key) {
                action.accept((int) slots[slot] - 1);
            }
        }
    }

    private boolean put(long entry) {
        int mask = slots.length - 1;
        int alike = 0;
        int slot = keyOf(entry) & mask;
        for (; slots[slot] != FREE; slot = (slot + 1) & mask) {
            alike += keyOf(slots[slot]) == keyOf(entry) ? 1 : 0;
        }
        if (alike == MOST_UNDER_A_KEY) {
            return false;
        }
        slots[slot] = entry;
        return true;
    }

    private static int keyOf(long entry) {
        return (int) (entry >> Integer.SIZE);
    }
}
