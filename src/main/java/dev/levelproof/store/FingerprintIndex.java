package dev.levelproof.store;

import java.util.function.LongConsumer;

/** Finds the ids that go with a fingerprint, of which there may be several, in about 32 bytes for each. */
final class FingerprintIndex {
    private final long[] fingerprints;
    /** Zero marks a free slot; no id is zero. */
    private final long[] ids;

    /** Fingerprints are random already, so their low bits choose the slot. A third of the slots stay free. */
    FingerprintIndex(int capacity) {
        int slots = 2 * Integer.highestOneBit(capacity + capacity / 2 + 1);
        fingerprints = new long[slots];
        ids = new long[slots];
    }

    void add(long fingerprint, long id) {
        int slot = wrap((int) fingerprint);
        while (ids[slot] != 0) {
            slot = wrap(slot + 1);
        }
        fingerprints[slot] = fingerprint;
        ids[slot] = id;
    }

    void forEachId(long fingerprint, LongConsumer action) {
        for (int slot = wrap((int) fingerprint); ids[slot] != 0; slot = wrap(slot + 1)) {
            if (fingerprints[slot] == fingerprint) {
                action.accept(ids[slot]);
            }
        }
    }

    private int wrap(int slot) {
        return slot & (ids.length - 1);
    }
}
