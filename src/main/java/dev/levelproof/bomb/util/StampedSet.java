package dev.levelproof.bomb.util;

import java.util.Arrays;

/** A set of small ints that is emptied in constant time. */
public final class StampedSet {
    private final int[] stamps;
    private int stamp = 1;

    public StampedSet(int size) {
        stamps = new int[size];
    }

    /** Tells whether the item is new. */
    public boolean add(int item) {
        boolean added = stamps[item] != stamp;
        stamps[item] = stamp;
        return added;
    }

    boolean contains(int item) {
        return stamps[item] == stamp;
    }

    public boolean containsAny(int[] items) {
        for (int item : items) {
            if (contains(item)) {
                return true;
            }
        }
        return false;
    }

    public void clear() {
        if (++stamp == Integer.MAX_VALUE) {
            Arrays.fill(stamps, 0);
            stamp = 1;
        }
    }
}
