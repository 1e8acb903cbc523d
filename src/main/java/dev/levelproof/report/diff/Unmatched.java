package dev.levelproof.report.diff;

import java.util.Arrays;
import java.util.BitSet;

/**
 * The places, from 0, of the levels of two sides that are worth a closer look.
 *
 * <p>A level is left out if its identity stands as often on one side as on the other. Where the counts differ, all
 * the copies are kept, so that {@link Pairing} can tell by file and title which of them came or went.
 */
public record Unmatched(BitSet before, BitSet after) {

    public static Unmatched among(long[] before, long[] after) {
        long[] sortedBefore = sorted(before);
        long[] sortedAfter = sorted(after);
        return new Unmatched(uneven(before, sortedBefore, sortedAfter), uneven(after, sortedBefore, sortedAfter));
    }

    private static BitSet uneven(long[] identities, long[] sortedBefore, long[] sortedAfter) {
        BitSet uneven = new BitSet();
        for (int place = 0; place < identities.length; place++) {
            uneven.set(place, count(sortedBefore, identities[place]) != count(sortedAfter, identities[place]));
        }
        return uneven;
    }

    private static int count(long[] sorted, long value) {
        return boundary(sorted, value, true) - boundary(sorted, value, false);
    }

    /** The place of the first value above this one, or of the first that is not below it. */
    private static int boundary(long[] sorted, long value, boolean above) {
        int low = 0;
        int high = sorted.length;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (sorted[middle] < value || (above && sorted[middle] == value)) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private static long[] sorted(long[] values) {
        long[] sorted = values.clone();
        Arrays.sort(sorted);
        return sorted;
    }
}
