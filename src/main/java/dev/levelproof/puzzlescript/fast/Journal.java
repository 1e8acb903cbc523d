package dev.levelproof.puzzlescript.fast;

import java.util.Arrays;

/** The places that have been written since some moment, each listed once, with the values that they had then. */
public final class Journal {
    private final boolean[] listed;
    private int[] places = new int[64];
    private int[] oldValues = new int[64];
    private int size;

    Journal(int allPlaces) {
        this.listed = new boolean[allPlaces];
    }

    void record(int place, int old) {
        if (listed[place]) {
            return;
        }
        if (size == places.length) {
            places = Arrays.copyOf(places, 2 * size);
            oldValues = Arrays.copyOf(oldValues, 2 * size);
        }
        listed[place] = true;
        places[size] = place;
        oldValues[size++] = old;
    }

    public boolean contains(int place) {
        return listed[place];
    }

    void clear() {
        for (int at = 0; at < size; at++) {
            listed[places[at]] = false;
        }
        size = 0;
    }

    public int size() {
        return size;
    }

    public int place(int entry) {
        return places[entry];
    }

    public int oldValue(int entry) {
        return oldValues[entry];
    }
}
