package dev.levelproof.sokoban.search;

/** Picks, of the moves that improve one feature, the one that is best overall. */
enum Advisor {
    PACKING(Feature.TO_DO),
    CONNECTIVITY(Feature.REGIONS),
    SUPPLY(Feature.STRANDED);

    private final Feature feature;

    Advisor(Feature feature) {
        this.feature = feature;
    }

    /** Only following the plan is worth cutting off floor, and nothing is worth undoing the plan. */
    boolean favours(long before, long after) {
        return feature.of(after) < feature.of(before)
                && Feature.TO_DO.of(after) <= Feature.TO_DO.of(before)
                && (this == PACKING || Feature.REGIONS.of(after) <= Feature.REGIONS.of(before));
    }
}
