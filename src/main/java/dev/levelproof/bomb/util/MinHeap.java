package dev.levelproof.bomb.util;

import java.util.Arrays;

/** A binary heap of non-negative ints by key. Of equal keys, the lowest item comes first. */
public final class MinHeap {
    private long[] entries = new long[16];
    private int size;

    public void add(int key, int item) {
        if (size == entries.length) {
            entries = Arrays.copyOf(entries, 2 * size);
        }
        long entry = (long) key << Integer.SIZE | item;
        int at = size++;
        while (at > 0 && entries[(at - 1) / 2] > entry) {
            entries[at] = entries[(at - 1) / 2];
            at = (at - 1) / 2;
        }
        entries[at] = entry;
    }

    public int leastKey() {
        return (int) (entries[0] >> Integer.SIZE);
    }

    public int least() {
        return (int) entries[0];
    }

    /** Removes the item with the least key. */
    public int pop() {
        int item = least();
        long last = entries[--size];
        int at = 0;
        for (int child = 1; child < size; child = 2 * at + 1) {
            if (child + 1 < size && entries[child + 1] < entries[child]) {
                child++;
            }
            if (entries[child] >= last) {
                break;
            }
            entries[at] = entries[child];
            at = child;
        }
        entries[at] = last;
        return item;
    }

    public boolean isEmpty() {
        return size == 0;
    }
}
