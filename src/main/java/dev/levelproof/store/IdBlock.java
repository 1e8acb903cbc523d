package dev.levelproof.store;

/**
 * A section of results, or a batch of outcomes, owns a block of consecutive ids, so that the primary key finds its
 * rows. The views repeat this arithmetic.
 */
final class IdBlock {
    static final int SIZE = 1000;

    private IdBlock() {}

    static long first(long owner) {
        return owner * SIZE;
    }

    static long ownerOf(long id) {
        return id / SIZE;
    }

    static long last(long owner) {
        return first(owner) + SIZE - 1;
    }
}
