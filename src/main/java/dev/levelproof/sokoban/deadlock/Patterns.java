package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Position;
import java.util.Arrays;

/**
 * Groups of boxes that were proved lost with the player in some region. More boxes never help, so every position that
 * contains such a group, with the player in that region, is lost too.
 */
final class Patterns {
    private final Work work;
    private final int words;

    /** Each pattern is filed under one of its boxes, as its boxes followed by its region. */
    private final long[][] buckets;

    private final int[] bucketLength;

    Patterns(Board board, Work work) {
        this.work = work;
        words = board.words();
        buckets = new long[board.size()][];
        bucketLength = new int[board.size()];
        Arrays.fill(buckets, new long[0]);
    }

    void add(long[] boxes, long[] region) {
        int bucket = Bits.first(boxes);
        for (int box = bucket; box != Bits.NONE; box = Bits.next(boxes, box)) {
            bucket = bucketLength[box] < bucketLength[bucket] ? box : bucket;
        }
        int at = bucketLength[bucket];
        if (at == buckets[bucket].length) {
            buckets[bucket] = work.grow(buckets[bucket], 2 * at + 8 * words);
        }
        System.arraycopy(boxes, 0, buckets[bucket], at, words);
        System.arraycopy(region, 0, buckets[bucket], at + words, words);
        bucketLength[bucket] += 2 * words;
    }

    boolean anyIn(Position position) {
        long[] boxes = position.boxes;
        int looked = 0;
        long read = 0;
        boolean lost = false;
        for (int box = Bits.first(boxes); box != Bits.NONE && !lost; box = Bits.next(boxes, box)) {
            lost = matches(box, boxes, position.player());
            looked++;
            read += bucketLength[box] / 2;
        }
        work.spend(Cost.PATTERN_BOX, looked, Cost.PATTERN_WORDS, read);
        return lost;
    }

    private boolean matches(int square, long[] boxes, int player) {
        long[] bucket = buckets[square];
        for (int at = 0; at < bucketLength[square]; at += 2 * words) {
            long missing = ~bucket[at + words + (player >>> 6)] & 1L << player;
            for (int w = 0; w < words; w++) {
                missing |= bucket[at + w] & ~boxes[w];
            }
            if (missing == 0) {
                return true;
            }
        }
        return false;
    }
}
