package dev.levelproof.sokoban.search.fess;

/** One measure of a position, as a field of a score: one word in which lower is better, weightiest field first. */
record Feature(int bits, int shift) {
    /** The width of a whole score. */
    static final int BITS = 54;

    /** The field for a value, which is cut to fit. */
    long field(int value) {
        return (long) Math.max(0, Math.min(value, most())) << shift;
    }

    /** The field for a value of which more is better. */
    long inverse(int value) {
        return field(most() - value);
    }

    /** The field for a value that may be negative. */
    long centred(int value) {
        return field(most() / 2 + value);
    }

    int of(long score) {
        return (int) (score >>> shift) & most();
    }

    /** The score without the fields after this one. */
    long upTo(long score) {
        return (score & (1L << BITS) - 1) >>> shift;
    }

    private int most() {
        return (1 << bits) - 1;
    }
}
