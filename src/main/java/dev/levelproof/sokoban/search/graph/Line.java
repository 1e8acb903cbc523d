package dev.levelproof.sokoban.search.graph;

import dev.levelproof.search.Bits;
import java.util.List;

/**
 * The way from a root of one direction to a position, in a form that any thread's graph can take in. It never changes.
 */
public final class Line {
    // A move's record. A box that ends where it began has no squares.
    private static final int FROM = 0;
    private static final int TO = 1;
    private static final int PLAYER = 2;
    private static final int MOVE_INTS = 3;

    private final long[] rootBoxes;
    private final int rootPlayer;
    private final int[] moves;

    /** The line through these nodes, the root first. */
    Line(SearchGraph graph, List<Integer> nodes) {
        rootBoxes = graph.boxes(nodes.get(0));
        rootPlayer = graph.player(nodes.get(0));
        moves = new int[MOVE_INTS * (nodes.size() - 1)];
        long[] before = rootBoxes;
        for (int move = 0; move < length(); move++) {
            long[] after = graph.boxes(nodes.get(move + 1));
            moves[MOVE_INTS * move + FROM] = Bits.first(Bits.minus(before, after));
            moves[MOVE_INTS * move + TO] = Bits.first(Bits.minus(after, before));
            moves[MOVE_INTS * move + PLAYER] = graph.player(nodes.get(move + 1));
            before = after;
        }
    }

    /** A new set. */
    long[] rootBoxes() {
        return rootBoxes.clone();
    }

    int rootPlayer() {
        return rootPlayer;
    }

    int length() {
        return moves.length / MOVE_INTS;
    }

    /** Plays a move on the boxes, and returns the square that stands for the player's region after it. */
    int play(int move, long[] boxes) {
        int at = MOVE_INTS * move;
        if (moves[at + FROM] != Bits.NONE) {
            Bits.move(boxes, moves[at + FROM], moves[at + TO]);
        }
        return moves[at + PLAYER];
    }
}
