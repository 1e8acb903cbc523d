package dev.levelproof.sokoban.search.fess;

/**
 * What the {@link MoveModel} knows of a macro move. Each trait has a value from 0 to 7. Distances and counts are taken
 * on a coarse scale, and a change of a feature is 3 if there is none. A line's <i>entry</i> is the position with which
 * it entered its cell.
 */
enum MoveTrait {
    // Of the position.
    /** The moves since the entry. */
    DEPTH,

    // Of the box.
    /** Its distance from where the last move began. */
    FROM_LAST_START,
    /** Its distance from where that move ended. */
    FROM_LAST_END,
    /** Its distance from floor that the player cannot reach. */
    FROM_CORRAL,
    /** Its distance from the square that the plan fills next, or else from any empty target. */
    FROM_TARGET,
    /** Its distance from a box that is off target, which is 0 if it is one. */
    FROM_STRAY,
    /** How often the cell has been offered this box with these first steps. */
    BOX_OFFERS,

    // Of the move.
    /** Why it is queued: see {@link MoveModel.Reason}. */
    REASON,
    TO_DO_CHANGE,
    REGIONS_CHANGE,
    EULER_CHANGE,
    STRANDED_CHANGE,
    HOTSPOTS_CHANGE,
    /** The steps of the plan that it is behind the entry. */
    TO_DO_SINCE_ENTRY,
    REGIONS_SINCE_ENTRY,
    EULER_SINCE_ENTRY,
    /** How far it takes the box. */
    LENGTH,
    /** How often the cell has been offered this very move. */
    MOVE_OFFERS,
    /** Whether it ends where the last move began, on a target, in a corral, or elsewhere. */
    DESTINATION,
    /** Whether the box is loose before it, and whether a box at its end would be. */
    LOOSENESS;

    static final int BITS = 3;
    static final int VALUES = 1 << BITS;
}
