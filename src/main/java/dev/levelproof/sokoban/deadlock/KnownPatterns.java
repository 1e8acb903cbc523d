package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Position;
import java.util.Arrays;
import java.util.Set;

/**
 * Groups of boxes that were proved lost with the player in some region, on any thread. More boxes never help, so every
 * position that contains such a group, with the player in that region, is lost too.
 */
final class KnownPatterns implements PruningRule {
    /** What a pattern and its proof take besides their sets. */
    private static final int BYTES_OF_ITS_RECORDS = 160;

    private final Work work;
    private final SharedDeadlocks shared;
    private final int words;
    /** Each pattern is filed under one of its boxes, as its boxes followed by its region. */
    private final long[][] buckets;
    /** For each of those, the word of its boxes that holds that one. It alone rules out nearly all. */
    private final long[][] guards;

    private final int[] counts;
    private int taken;

    KnownPatterns(Board board, Work work, SharedDeadlocks shared) {
        this.work = work;
        this.shared = shared;
        words = board.words();
        buckets = new long[board.size()][];
        guards = new long[board.size()][];
        counts = new int[board.size()];
        Arrays.fill(buckets, new long[0]);
        Arrays.fill(guards, new long[0]);
    }

    @Override
    public Set<Assumption> assumes() {
        return Assumption.A_GOAL_FOR_EACH_BOX;
    }

    @Override
    public boolean preserves(Guarantee guarantee) {
        return true;
    }

    /** Tells all threads of a pattern. The boxes must not be changed afterwards. */
    void learn(long[] boxes, long[] region) {
        work.claim(3L * Long.BYTES * words + BYTES_OF_ITS_RECORDS);
        shared.add(new SharedDeadlocks.Pattern(boxes, region.clone()));
    }

    @Override
    public boolean prunes(Position position) {
        while (taken < shared.patternCount()) {
            file(shared.pattern(taken));
            taken++;
        }
        long[] boxes = position.boxes;
        int looked = 0;
        int tested = 0;
        boolean lost = false;
        for (int w = 0; w < words && taken > 0; w++) {
            for (long rest = boxes[w]; rest != 0 && !lost; rest &= rest - 1) {
                int box = (w << 6) + Long.numberOfTrailingZeros(rest);
                lost = matches(box, boxes, position.player());
                looked++;
                tested += counts[box];
            }
        }
        work.spend(Cost.PATTERN_BOX, looked, Cost.PATTERN_TEST, tested);
        return lost;
    }

    private void file(SharedDeadlocks.Pattern pattern) {
        long[] boxes = pattern.boxes();
        int bucket = Bits.first(boxes);
        for (int box = bucket; box != Bits.NONE; box = Bits.next(boxes, box)) {
            bucket = counts[box] < counts[bucket] ? box : bucket;
        }
        int count = counts[bucket];
        if (count == guards[bucket].length) {
            buckets[bucket] = work.grow(buckets[bucket], (2 * count + 4) * 2 * words);
            guards[bucket] = work.grow(guards[bucket], 2 * count + 4);
        }
        guards[bucket][count] = boxes[bucket >>> 6];
        System.arraycopy(boxes, 0, buckets[bucket], 2 * words * count, words);
        System.arraycopy(pattern.region(), 0, buckets[bucket], 2 * words * count + words, words);
        counts[bucket]++;
    }

    private boolean matches(int square, long[] boxes, int player) {
        long[] guard = guards[square];
        long empty = ~boxes[square >>> 6];
        for (int i = 0; i < counts[square]; i++) {
            if ((guard[i] & empty) == 0 && holds(buckets[square], 2 * words * i, boxes, player)) {
                return true;
            }
        }
        return false;
    }

    private boolean holds(long[] bucket, int at, long[] boxes, int player) {
        long missing = ~bucket[at + words + (player >>> 6)] & 1L << player;
        for (int w = 0; w < words; w++) {
            missing |= bucket[at + w] & ~boxes[w];
        }
        return missing == 0;
    }
}
