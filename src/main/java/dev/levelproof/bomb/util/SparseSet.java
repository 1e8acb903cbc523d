package dev.levelproof.bomb.util;

import java.util.Arrays;

/** A set of small ints that adds, removes and picks by position in constant time. */
public final class SparseSet {
    private final int[] items;
    private final int[] positions;
    private int size;

    public SparseSet(int capacity) {
        items = new int[capacity];
        positions = new int[capacity];
    }

    /** The item must not be in the set. */
    public void add(int item) {
        positions[item] = size;
        items[size++] = item;
    }

    /** The item must be in the set. */
    public void remove(int item) {
        int last = items[--size];
        items[positions[item]] = last;
        positions[last] = positions[item];
    }

    public boolean contains(int item) {
        return positions[item] < size && items[positions[item]] == item;
    }

    public int get(int position) {
        return items[position];
    }

    public int size() {
        return size;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
