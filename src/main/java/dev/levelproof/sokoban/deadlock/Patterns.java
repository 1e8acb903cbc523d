package dev.levelproof.sokoban.deadlock;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Work;
import java.util.Arrays;

/**
 * Groups of boxes that were proved lost with the player in some region. More boxes never help, so every position that
 * contains such a group, with the player in that region, is lost too.
 */
final class Patterns implements PruningRule {
    private final Work work;
    private final int words;

    /** Each pattern is filed under one of its boxes, as its boxes followed by its region. */
    private final long[][] shelves;

    private final int[] shelfLength;

    Patterns(Board board, Work work) {
        this.work = work;
        words = board.words();
        shelves = new long[board.size()][];
        shelfLength = new int[board.size()];
        Arrays.fill(shelves, new long[0]);
    }

    void add(long[] boxes, long[] region) {
        int shelf = Bits.first(boxes);
        for (int box = shelf; box != Bits.NONE; box = Bits.next(boxes, box)) {
            shelf = shelfLength[box] < shelfLength[shelf] ? box : shelf;
        }
        int at = shelfLength[shelf];
        if (at == shelves[shelf].length) {
            shelves[shelf] = work.grow(shelves[shelf], 2 * at + 8 * words);
        }
        System.arraycopy(boxes, 0, shelves[shelf], at, words);
        System.arraycopy(region, 0, shelves[shelf], at + words, words);
        shelfLength[shelf] += 2 * words;
    }

    @Override
    public boolean prunes(Position position) {
        long[] boxes = position.boxes;
        long read = 0;
        boolean lost = false;
        for (int box = Bits.first(boxes); box != Bits.NONE && !lost; box = Bits.next(boxes, box)) {
            lost = matches(box, boxes, position.player());
            read += 8 + shelfLength[box] / 2;
        }
        work.spend(read);
        return lost;
    }

    private boolean matches(int square, long[] boxes, int player) {
        long[] shelf = shelves[square];
        for (int at = 0; at < shelfLength[square]; at += 2 * words) {
            long missing = ~shelf[at + words + (player >>> 6)] & 1L << player;
            for (int w = 0; w < words; w++) {
                missing |= shelf[at + w] & ~boxes[w];
            }
            if (missing == 0) {
                return true;
            }
        }
        return false;
    }
}
