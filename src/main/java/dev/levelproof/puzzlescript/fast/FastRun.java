package dev.levelproof.puzzlescript.fast;

/**
 * Adjacent cells of a rule. Addresses and offsets are those for a run that starts in cell 0.
 *
 * @param wanted the addresses of bits that must be set, the rarest first
 * @param unwanted the addresses of bits that must be clear
 * @param fits a bitboard of the cells from which the run stays on the board
 */
@SuppressWarnings("ArrayRecordComponent")
record FastRun(int length, int[] wanted, int[] unwanted, long[] fits, Edit[] edits, int[][] rigidPlaces) {

    /**
     * One write to a slot.
     *
     * @param place for a run that starts in cell 0
     * @param guard the address of a bit without which nothing is written, or {@link #ALWAYS}
     */
    record Edit(int place, int value, int guard) {
        static final int ALWAYS = -1;
    }
}
