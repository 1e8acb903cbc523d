package dev.levelproof.bomb.util;

/**
 * What each operation of the planner is charged, in steps of about a nanosecond. These figures define {@code --effort}
 * for bomb maps, and how local search and branch and cut share it. No proof depends on them.
 *
 * <p>To calibrate, run {@code BombEffortCalibration}, which is among the tests, on an idle machine. It times each group
 * below on its own and prints its nanoseconds a step. Where that is far from 1, multiply the group by it,
 * and record the new signature in {@code BombSignatureTest}.
 */
public final class StepCosts {
    private StepCosts() {}

    // Greedy play

    public static final int DIG_FROM_CELL = 80;

    public static long countKills(int cellsBurnt) {
        return 60 + 4L * cellsBurnt;
    }

    public static long compareBlasts(int cells, int range) {
        return cells * (40L + range);
    }

    // Listing shots

    public static final int SCAN_CELL = 3;

    public static long numberPlaces(int cells) {
        return 100L * cells;
    }

    public static long listShot(int placesNamed) {
        return 150 + 25L * placesNamed;
    }

    public static long indexShots(long bytes) {
        return bytes / 2;
    }

    // Reductions

    public static final int COMPARE_NEEDS = 15;

    public static long wakeUsers(int users) {
        return 3L * users;
    }

    public static long intersectPlaces(int words) {
        return 10L + words;
    }

    public static long uniteImplied(int places, int words) {
        return 40 + (5L + words) * places;
    }

    public static long filterGifts(int giftsKept) {
        return 100 + 15L * giftsKept;
    }

    public static long screenRivals(int rivals) {
        return 3L * rivals;
    }

    public static long findGift(int gifts) {
        return gifts;
    }

    public static long renumberPlaces(int places) {
        return 50 + 10L * places;
    }

    // Closures and landmarks

    public static final int CHECK_NEEDS = 25;

    public static long fireShot(int gifts) {
        return 4L * gifts;
    }

    public static long growZone(int givers) {
        return 10 + 4L * givers;
    }

    public static long findEntries(int givers) {
        return 10 + 8L * givers;
    }

    public static long sortLandmark(int shots) {
        return 50 + 20L * shots;
    }

    // Local search

    public static final int RUIN_STEP = 60;
    public static final int POP_CHEAPEST_PLACE = 40;

    public static long copyPlan(int shots) {
        return shots;
    }

    public static long sampleEnemies(int enemies) {
        return 10L * enemies;
    }

    public static long rateGiver(int gifts) {
        return 20 + 2L * gifts;
    }

    public static long findChosenGivers(int givers) {
        return 2L * givers;
    }

    public static long loseGifts(int gifts) {
        return 5 + 2L * gifts;
    }

    public static long relaxShot(int gifts) {
        return 12 + 2L * gifts;
    }

    // Branch and cut

    public static final int ADD_ARC = 20;
    public static final int FOLLOW_ARC = 6;

    public static long sortSupport(int shots, int used) {
        return shots + 50L * used;
    }

    public static long passOverColumns(int columns) {
        return 2L * columns;
    }

    public static long computeValues(long entries, int columns) {
        return entries + 4L * columns;
    }

    public static long ratioTest(int variables) {
        return 4L * variables;
    }

    public static long gatherColumn(int rows) {
        return 6L * rows;
    }

    public static long addSparseRow(int entries) {
        return entries;
    }

    public static long copyInverse(int rows) {
        return rows * (10L + rows / 3);
    }

    public static long passOverInverseRows(int rows) {
        return 3L * rows;
    }

    public static long extendInverse(int rows, int basicEntries) {
        return (4L + basicEntries) * rows;
    }

    public static long addDenseRow(int length) {
        return 15L + length / 4;
    }

    public static long growInverse(int capacity) {
        return 2L * capacity * capacity;
    }
}
