package dev.levelproof.search;

import java.util.Arrays;

/** A priority queue of words under small keys that are not negative. Among equal keys the newest comes first. */
public final class BucketQueue {
    private static final int END = 0;

    private final Work work;
    private int[] heads = new int[0];
    private int[] next = new int[0];
    private long[] items = new long[0];
    private int used;
    private int recycled = END;
    private int size;
    private int lowest = Integer.MAX_VALUE;

    public BucketQueue(Work work) {
        this.work = work;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        Arrays.fill(heads, END);
        used = 0;
        recycled = END;
        size = 0;
        lowest = Integer.MAX_VALUE;
    }

    /** Gives the queue's memory back to the budget. It must not be used again. */
    public void drop() {
        work.release((long) Integer.BYTES * (heads.length + next.length) + (long) Long.BYTES * items.length);
    }

    public void add(int key, long item) {
        if (key >= heads.length) {
            heads = work.grow(heads, 2 * key + 16);
        }
        int entry = newEntry();
        items[entry] = item;
        next[entry] = heads[key];
        heads[key] = entry;
        lowest = Math.min(lowest, key);
        size++;
    }

    /** The key of the item that {@link #poll()} would return. The queue must not be empty. */
    public int lowestKey() {
        while (heads[lowest] == END) {
            lowest++;
        }
        return lowest;
    }

    public long poll() {
        int key = lowestKey();
        int entry = heads[key];
        heads[key] = next[entry];
        next[entry] = recycled;
        recycled = entry;
        size--;
        return items[entry];
    }

    private int newEntry() {
        if (recycled != END) {
            int entry = recycled;
            recycled = next[entry];
            return entry;
        }
        if (++used >= items.length) {
            int length = used + used / 2 + 64;
            items = work.grow(items, length);
            next = work.grow(next, length);
        }
        return used;
    }
}
