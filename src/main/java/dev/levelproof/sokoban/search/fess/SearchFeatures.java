package dev.levelproof.sokoban.search.fess;

/** The score of a position in a {@link FeatureSearch}. */
final class SearchFeatures {
    /** The steps of the plan still to come. */
    static final Feature TO_DO = new Feature(11, 43);

    /** The separate areas of free floor. */
    static final Feature REGIONS = new Feature(7, 36);

    /** The boxes that the rest of the plan would cut off. */
    static final Feature STRANDED = new Feature(7, 29);

    /** See {@link Connectivity#euler()}. */
    static final Feature EULER = new Feature(8, 21);

    /** The pairs of boxes in which one is in the other's way. */
    static final Feature HOTSPOTS = new Feature(8, 13);

    /** How far the boxes are from where the plan wants them. */
    static final Feature DISTANCE = new Feature(13, 0);

    private SearchFeatures() {}
}
