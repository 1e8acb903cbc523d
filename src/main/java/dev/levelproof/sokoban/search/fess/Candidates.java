package dev.levelproof.sokoban.search.fess;

import java.util.Arrays;

/** The scored moves of the node that is being expanded, box after box. A lower score is better. */
final class Candidates {
    private final int mostOfABox;
    private long[] scores = new long[64];
    private long[] moves = new long[64];
    private int size;
    private int boxStart;

    /** The score that a move of the present box has to beat. */
    private long bar = Long.MAX_VALUE;

    /** Keeps the best {@code mostOfABox} of each box's moves: a box in the open has dozens that are all alike. */
    Candidates(int mostOfABox) {
        this.mostOfABox = mostOfABox;
    }

    void clear() {
        size = 0;
        nextBox();
    }

    /** The moves that follow are another box's. */
    void nextBox() {
        boxStart = size;
        bar = Long.MAX_VALUE;
    }

    /** Whether a move of the present box with this score would be kept. */
    boolean admits(long score) {
        return score < bar;
    }

    void add(long score, long move) {
        if (!admits(score)) {
            return;
        }
        if (size == scores.length) {
            scores = Arrays.copyOf(scores, 2 * size);
            moves = Arrays.copyOf(moves, 2 * size);
        }
        int at = size - boxStart == mostOfABox ? size - 1 : size++;
        for (; at > boxStart && scores[at - 1] > score; at--) {
            scores[at] = scores[at - 1];
            moves[at] = moves[at - 1];
        }
        scores[at] = score;
        moves[at] = move;
        bar = size - boxStart == mostOfABox ? scores[size - 1] : bar;
    }

    int best() {
        int best = 0;
        for (int i = 1; i < size; i++) {
            best = scores[i] < scores[best] ? i : best;
        }
        return best;
    }

    int size() {
        return size;
    }

    long score(int index) {
        return scores[index];
    }

    long move(int index) {
        return moves[index];
    }
}
