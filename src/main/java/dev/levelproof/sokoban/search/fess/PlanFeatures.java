package dev.levelproof.sokoban.search.fess;

/** The score of a position in the {@link PackingPlanner}, which empties the targets. */
final class PlanFeatures {
    /** The boxes that have yet to reach a sink. */
    static final Feature BOXES_LEFT = new Feature(11, 43);

    /** The boxes on targets, and under {@link AttemptSettings#parksAside()} a penalty for floor that is cut off. */
    static final Feature OBSTRUCTION = new Feature(7, 36);

    /** The separate areas of free floor and, for a box that leaves, the sinks that it cannot get to. */
    static final Feature CUT_OFF = new Feature(7, 29);

    /** See {@link Connectivity#euler()}. */
    static final Feature EULER = new Feature(8, 21);

    /** Prefers boxes parked far from the targets and, of those that leave, the one nearest to the starts. */
    static final Feature TIE_BREAK = new Feature(13, 0);

    private PlanFeatures() {}
}
