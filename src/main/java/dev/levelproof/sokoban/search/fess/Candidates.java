package dev.levelproof.sokoban.search.fess;

import java.util.Arrays;

/** The scored moves of the node that is being expanded, box after box. A lower score is better. */
final class Candidates {
    private long[] scores = new long[256];
    private long[] moves = new long[256];
    private int size;
    private int boxStart;

    void clear() {
        size = 0;
        boxStart = 0;
    }

    void add(long score, long move) {
        if (size == scores.length) {
            scores = Arrays.copyOf(scores, 2 * size);
            moves = Arrays.copyOf(moves, 2 * size);
        }
        scores[size] = score;
        moves[size++] = move;
    }

    /** Of the moves added since the last call, keeps the best few: a box in the open has dozens that are all alike. */
    void keepBestOfBox(int count) {
        int end = Math.min(size, boxStart + count);
        for (int i = boxStart; i < end && end < size; i++) {
            int best = bestFrom(i);
            long score = scores[best];
            long move = moves[best];
            scores[best] = scores[i];
            moves[best] = moves[i];
            scores[i] = score;
            moves[i] = move;
        }
        size = end;
        boxStart = end;
    }

    void remove(int index) {
        scores[index] = scores[--size];
        moves[index] = moves[size];
    }

    int best() {
        return bestFrom(0);
    }

    private int bestFrom(int first) {
        int best = first;
        for (int i = first + 1; i < size; i++) {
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
