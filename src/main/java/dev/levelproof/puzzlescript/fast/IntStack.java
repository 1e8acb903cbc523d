package dev.levelproof.puzzlescript.fast;

import java.util.Arrays;

/** A growable list of ints. */
public final class IntStack {
    private int[] items = new int[16];
    private int size;

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, size + (size >> 1));
        }
        items[size++] = item;
    }

    public int get(int index) {
        return items[index];
    }

    public void set(int index, int item) {
        items[index] = item;
    }

    public int size() {
        return size;
    }

    /** Drops the items from this index on. */
    public void truncate(int index) {
        size = index;
    }

    public void clear() {
        size = 0;
    }

    /** Sorts the items from this index on. */
    public void sort(int from) {
        if (size - from > 1) {
            Arrays.sort(items, from, size);
        }
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }

    public long bytes() {
        return (long) items.length * Integer.BYTES;
    }
}
