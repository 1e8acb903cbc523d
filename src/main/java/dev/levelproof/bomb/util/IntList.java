package dev.levelproof.bomb.util;

import java.util.Arrays;

/** A growing list of ints, which also serves as a stack. With HPPC's list instead, the planner is 4% slower. */
public final class IntList {
    private int[] items = new int[8];
    private int size;

    public void add(int item) {
        if (size == items.length) {
            items = Arrays.copyOf(items, 2 * size);
        }
        items[size++] = item;
    }

    public int get(int index) {
        return items[index];
    }

    public int pop() {
        return items[--size];
    }

    public int size() {
        return size;
    }

    public boolean isEmpty() {
        return size == 0;
    }

    public void clear() {
        size = 0;
    }

    public void truncate(int length) {
        size = length;
    }

    public int[] toArray() {
        return Arrays.copyOf(items, size);
    }
}
