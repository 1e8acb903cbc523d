package dev.levelproof.sokoban.search;

/** The measures of a position, as fields of one word in which lower is better, weightiest first. */
enum Feature {
    /** The steps of the plan still to come. */
    TO_DO(11, 43),
    /** The separate areas of free floor. */
    REGIONS(7, 36),
    /** The boxes that the rest of the plan would cut off. */
    STRANDED(7, 29),
    /** See {@link BoxMoves#knots()}. */
    KNOTS(8, 21),
    /** The pairs of boxes in which one is in the other's way. */
    HOTSPOTS(8, 13),
    DISTANCE(13, 0);

    static final int BITS = 54;

    private final int most;
    private final int shift;

    Feature(int bits, int shift) {
        this.most = (1 << bits) - 1;
        this.shift = shift;
    }

    /** The field for a value, which is cut to fit. */
    long field(int value) {
        return (long) Math.max(0, Math.min(value, most)) << shift;
    }

    /** The field for a value of which more is better. */
    long inverse(int value) {
        return field(most - value);
    }

    /** The field for a value that may be negative. */
    long centred(int value) {
        return field(most / 2 + value);
    }

    int of(long score) {
        return (int) (score >>> shift) & most;
    }

    /** The score without the fields after this one. */
    long upTo(long score) {
        return (score & (1L << BITS) - 1) >>> shift;
    }
}
