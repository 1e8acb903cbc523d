package dev.levelproof.search;

import java.util.Arrays;

/** Sets of squares as arrays of words. The sets in one call have the same length. */
public final class Bits {
    public static final int NONE = -1;

    private Bits() {}

    public static boolean has(long[] set, int square) {
        return (set[square >>> 6] & (1L << square)) != 0;
    }

    /** 1 if the set has the square, and else 0. */
    public static int bit(long[] set, int square) {
        return (int) (set[square >>> 6] >>> square) & 1;
    }

    public static void add(long[] set, int square) {
        set[square >>> 6] |= 1L << square;
    }

    public static void remove(long[] set, int square) {
        set[square >>> 6] &= ~(1L << square);
    }

    public static void move(long[] set, int from, int to) {
        remove(set, from);
        add(set, to);
    }

    /** The lowest square of the set, or {@link #NONE}. */
    public static int first(long[] set) {
        return next(set, NONE);
    }

    /** The lowest square of the set above the given one, or {@link #NONE}. */
    public static int next(long[] set, int after) {
        int from = after + 1;
        long mask = -1L << from;
        for (int w = from >>> 6; w < set.length; w++) {
            long rest = set[w] & mask;
            if (rest != 0) {
                return (w << 6) + Long.numberOfTrailingZeros(rest);
            }
            mask = -1L;
        }
        return NONE;
    }

    public static int count(long[] set) {
        int count = 0;
        for (long word : set) {
            count += Long.bitCount(word);
        }
        return count;
    }

    public static int countCommon(long[] a, long[] b) {
        int count = 0;
        for (int w = 0; w < a.length; w++) {
            count += Long.bitCount(a[w] & b[w]);
        }
        return count;
    }

    public static boolean isEmpty(long[] set) {
        for (long word : set) {
            if (word != 0) {
                return false;
            }
        }
        return true;
    }

    public static boolean isSubset(long[] part, long[] whole) {
        for (int w = 0; w < part.length; w++) {
            if ((part[w] & ~whole[w]) != 0) {
                return false;
            }
        }
        return true;
    }

    public static boolean intersect(long[] a, long[] b) {
        for (int w = 0; w < a.length; w++) {
            if ((a[w] & b[w]) != 0) {
                return true;
            }
        }
        return false;
    }

    public static void copy(long[] from, long[] into) {
        for (int w = 0; w < into.length; w++) {
            into[w] = from[w];
        }
    }

    public static void clear(long[] set) {
        Arrays.fill(set, 0);
    }

    public static void and(long[] a, long[] b, long[] into) {
        for (int w = 0; w < into.length; w++) {
            into[w] = a[w] & b[w];
        }
    }

    public static void or(long[] a, long[] b, long[] into) {
        for (int w = 0; w < into.length; w++) {
            into[w] = a[w] | b[w];
        }
    }

    public static void andNot(long[] a, long[] b, long[] into) {
        for (int w = 0; w < into.length; w++) {
            into[w] = a[w] & ~b[w];
        }
    }

    /** A new set of the squares in {@code a} that are not in {@code b}. */
    public static long[] minus(long[] a, long[] b) {
        long[] difference = new long[a.length];
        andNot(a, b, difference);
        return difference;
    }

    /** Word {@code w} of the set of squares {@code s} for which {@code s + offset} is in the given set. */
    public static long shifted(long[] set, int w, int offset) {
        int low = w + (offset >> 6);
        long lowWord = low >= 0 && low < set.length ? set[low] : 0;
        long highWord = low >= -1 && low + 1 < set.length ? set[low + 1] : 0;
        // Two shifts, because a shift by 64 would do nothing.
        return (lowWord >>> offset) | (highWord << 1 << ~offset);
    }

    /** A word of {@link #shifted} for an offset from 1 to 63, given that word and the next. */
    public static long ahead(long word, long next, int distance) {
        return word >>> distance | next << -distance;
    }

    /** The same for an offset from -1 to -63. */
    public static long behind(long previous, long word, int distance) {
        return word << distance | previous >>> -distance;
    }

    /** The squares of the set, lowest first. */
    public static int[] squares(long[] set) {
        int[] squares = new int[count(set)];
        int square = NONE;
        for (int i = 0; i < squares.length; i++) {
            square = next(set, square);
            squares[i] = square;
        }
        return squares;
    }

    public static long hash(long[] set, int seed) {
        long hash = seed * 0x9E3779B97F4A7C15L;
        for (long word : set) {
            hash = (hash ^ word) * 0xD6E8FEB86659FD93L;
            hash ^= hash >>> 32;
        }
        return hash * 0x9E3779B97F4A7C15L;
    }
}
