package dev.levelproof.bomb;

import java.util.Arrays;

/** A set of small ints that is emptied in constant time. */
final class Marks {
    private final int[] stamps;
    private int stamp = 1;

    Marks(int size) {
        stamps = new int[size];
    }

    /** Tells whether the item is new. */
    boolean add(int item) {
        boolean added = stamps[item] != stamp;
        stamps[item] = stamp;
        return added;
    }

    boolean contains(int item) {
        return stamps[item] == stamp;
    }

    boolean containsAny(int[] items) {
        for (int item : items) {
            if (contains(item)) {
                return true;
            }
        }
        return false;
    }

    void clear() {
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(stamps, 0);
            stamp = 1;
        }
    }
}
