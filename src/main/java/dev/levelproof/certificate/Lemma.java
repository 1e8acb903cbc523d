package dev.levelproof.certificate;

import java.util.BitSet;

/**
 * The claim that every position is lost which has boxes on {@code boxes}, none on {@code empty}, and the player in
 * {@code region}.
 *
 * @param region what can be walked from {@code player} with only the lemma's boxes in the way
 * @param fence the boxes that a corral or a Hall lemma singles out
 * @param hints the numbers of the lemmas that cover its children
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
record Lemma(int line, Rule rule, int player, BitSet region, BitSet boxes, BitSet empty, BitSet fence, int[] hints) {
    enum Rule {
        STEP,
        CORRAL,
        HALL,
        ROOM
    }

    boolean covers(BitSet someBoxes, BitSet someEmpty, int somePlayer) {
        return region.get(somePlayer) && isSubset(boxes, someBoxes) && isSubset(empty, someEmpty);
    }

    static boolean isSubset(BitSet part, BitSet whole) {
        return minus(part, whole).isEmpty();
    }

    static BitSet minus(BitSet set, BitSet other) {
        BitSet rest = (BitSet) set.clone();
        rest.andNot(other);
        return rest;
    }
}
