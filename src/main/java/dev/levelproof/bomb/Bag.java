package dev.levelproof.bomb;

import java.util.Arrays;

/** A set of small ints that adds, removes and picks by position in constant time. */
final class Bag {
    private final int[] items;
    private final int[] positions;
    private int size;

    Bag(int capacity) {
        items = new int[capacity];
        positions = new int[capacity];
    }

    /** The item must not be in the bag. */
    void add(int item) {
        positions[item] = size;
        items[size++] = item;
    }

    /** The item must be in the bag. */
    void remove(int item) {
        int last = items[--size];
        items[positions[item]] = last;
        positions[last] = positions[item];
    }

    boolean contains(int item) {
        return positions[item] < size && items[positions[item]] == item;
    }

    int get(int position) {
        return items[position];
    }

    int size() {
        return size;
    }

    int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
