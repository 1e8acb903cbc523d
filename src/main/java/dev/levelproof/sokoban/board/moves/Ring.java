package dev.levelproof.sokoban.board.moves;

import dev.levelproof.sokoban.board.Board;

/**
 * The eight squares around one, as a byte with a bit for each that is blocked: clockwise, from the one above. An
 * <i>arc</i> is a run of blocked squares that a walk around the middle cannot pass; between two arcs lies a way in.
 */
final class Ring {
    static final int SQUARES = 8;

    private static final int[] ARC_STARTS = new int[1 << SQUARES];

    static {
        for (int ring = 0; ring < ARC_STARTS.length; ring++) {
            // A free corner between two blocked sides is no way in, so it does not part them.
            int closed = ring | (turned(ring, 1) & turned(ring, SQUARES - 1) & 0b10101010);
            ARC_STARTS[ring] = closed & ~turned(closed, 1);
        }
    }

    private Ring() {}

    /** What each of the eight squares adds to the middle one. */
    static int[] offsets(Board board) {
        int stride = board.stride();
        return new int[] {-stride, 1 - stride, 1, stride + 1, stride, stride - 1, -1, -stride - 1};
    }

    private static int turned(int ring, int clockwise) {
        return (ring << clockwise | ring >>> (SQUARES - clockwise)) & 0xFF;
    }

    /** A bit for the first square of each arc. A ring that is closed all round has none. */
    static int arcStarts(int ring) {
        return ARC_STARTS[ring];
    }

    /** A bit for each direction in which the neighbour is free. */
    static int freeSides(int ring) {
        return ~((ring & 1) | (ring >>> 1 & 2) | (ring >>> 2 & 4) | (ring >>> 3 & 8)) & 0xF;
    }

    /** A bit for each direction that lies clockwise between two squares of the ring, of which the first is lower. */
    static int sidesBetween(int first, int second) {
        return (1 << ((second + 1) / 2)) - (1 << ((first + 1) / 2));
    }
}
