package dev.levelproof.sokoban.search.fess;

import java.util.SplittableRandom;

/**
 * How one attempt spreads its time. No choice is best, and a level that defeats one often falls to another at
 * once.
 *
 * @param axes the features that make a cell
 * @param context what must differ for a move that a cell has seen to count as new again
 * @param demotes whether a position that is worse than its ancestors gets a cell of its own, rather than theirs
 * @param parking which ways to park a box the planner tries first
 * @param parksAside whether the planner would rather leave a box on a target than cut off floor with it
 * @param salt varies the order of moves that are otherwise equal
 */
record AttemptSettings(Axes axes, Context context, boolean demotes, Parking parking, boolean parksAside, int salt) {
    static final AttemptSettings PLAIN =
            new AttemptSettings(Axes.PLAN_FIRST, Context.NONE, false, Parking.BEST_FIRST, true, 0);

    enum Axes {
        PLAN_FIRST,
        /** Brings every box to where the plan can use it before following the plan. */
        SUPPLY_FIRST,
        WITH_EULER
    }

    enum Context {
        NONE,
        /** The regions and Euler number that the move leaves. */
        OPENNESS,
        /** How much floor the player has before the move, and the regions after it. */
        REACH,
        /** The Euler number before the move, and the regions after it. */
        EULER
    }

    enum Parking {
        BEST_FIRST,
        NEW_MOVES_FIRST,
        NEW_SQUARES_FIRST
    }

    static AttemptSettings random(SplittableRandom random) {
        return new AttemptSettings(
                Axes.values()[random.nextInt(Axes.values().length)],
                Context.values()[random.nextInt(Context.values().length)],
                random.nextInt(4) == 0,
                Parking.values()[random.nextInt(Parking.values().length)],
                random.nextInt(3) > 0,
                random.nextInt());
    }

    AttemptSettings withAxes(Axes others) {
        return new AttemptSettings(others, context, demotes, parking, parksAside, salt);
    }

    /** The rank of the cell to which a score belongs; lower is better. */
    long cell(long score) {
        return switch (axes) {
            case PLAN_FIRST -> SearchFeatures.STRANDED.upTo(score);
            case SUPPLY_FIRST ->
                (long) SearchFeatures.STRANDED.of(score) << Integer.SIZE | SearchFeatures.REGIONS.upTo(score);
            case WITH_EULER -> SearchFeatures.EULER.upTo(score);
        };
    }

    /** A number for the context of a move from one score to another, played with so many squares in reach. */
    int contextOf(long before, long score, int reach) {
        int regions = SearchFeatures.REGIONS.of(score);
        return switch (context) {
            case NONE -> 0;
            case OPENNESS -> SearchFeatures.EULER.of(score) << Byte.SIZE | regions;
            case REACH -> reach << Byte.SIZE | regions;
            case EULER -> SearchFeatures.EULER.of(before) << Byte.SIZE | regions;
        };
    }

    /** A number from 0 to 7 that looks random. */
    int jitter(int from, int to) {
        return ((to * 31 + from + salt) * 0x9E3779B9) >>> 29;
    }
}
