package dev.levelproof.judge.similarity;

import dev.levelproof.level.Cell;

/**
 * Hashes of about half an area's cells each, such that two areas that differ in only a few cells always share one.
 *
 * <p>Where k cells may differ, each place has a fixed label of k + 1 random bits, and there is a sample for each
 * nonzero pattern of as many bits. It holds the places whose label has an odd number of bits in common with it. For any
 * k labels, some pattern has an even number in common with them all, as k equations over the two-element field cannot
 * pin down k + 1 unknowns; its sample leaves out every difference. The samples for a smaller k are the first of those
 * for a larger, so areas of different sizes meet too. The idea is that of Pagh's CoveringLSH.
 */
final class SampleKeys {
    private SampleKeys() {}

    /** The keys of an area whose places are counted from a centre. */
    static int[] of(OrientedArea area, Cell centre) {
        long[] byLabel = new long[2 << OrientedArea.mostDifferences(area.size())];
        for (int i = 0; i < area.size(); i++) {
            long place = mix((long) (area.rows[i] - centre.row()) << Integer.SIZE
                    ^ Integer.toUnsignedLong(area.cols[i] - centre.col()));
            byLabel[(int) place & (byLabel.length - 1)] += mix(place + area.symbols[i]);
        }
        int[] keys = new int[byLabel.length - 1];
        for (int pattern = 1; pattern < byLabel.length; pattern++) {
            long sum = pattern;
            for (int label = 1; label < byLabel.length; label++) {
                sum += byLabel[label] * (Integer.bitCount(label & pattern) & 1);
            }
            keys[pattern - 1] = (int) mix(sum);
        }
        return keys;
    }

    private static long mix(long value) {
        long mixed = (value + 1) * 0x9E3779B97F4A7C15L;
        mixed = (mixed ^ mixed >>> 32) * 0xD6E8FEB86659FD93L;
        return mixed ^ mixed >>> 32;
    }
}
