package dev.levelproof.sokoban.search.fess;

/** Picks, of the moves that improve one feature, the one that is best overall. */
enum Advisor {
    PACKING,
    CONNECTIVITY,
    SUPPLY;

    private Feature feature() {
        return switch (this) {
            case PACKING -> SearchFeatures.TO_DO;
            case CONNECTIVITY -> SearchFeatures.REGIONS;
            case SUPPLY -> SearchFeatures.STRANDED;
        };
    }

    /** Only following the plan is worth cutting off floor, and nothing is worth undoing the plan. */
    boolean favours(long before, long after) {
        return feature().of(after) < feature().of(before)
                && SearchFeatures.TO_DO.of(after) <= SearchFeatures.TO_DO.of(before)
                && (this == PACKING || SearchFeatures.REGIONS.of(after) <= SearchFeatures.REGIONS.of(before));
    }
}
