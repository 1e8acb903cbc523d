package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Position;

/**
 * Takes the {@linkplain Position#isLoose loose} boxes off a position. That makes room around others, which go in their
 * turn. The boxes that are left are the position's <i>core</i>, and a deadlock nearly always lies among them.
 */
final class LooseBoxes {
    private final Work work;
    private final int stride;
    private final long[] loose;

    LooseBoxes(Board board, Work work) {
        this.work = work;
        stride = board.stride();
        loose = board.newSet();
    }

    /** Removes the loose boxes but those on the kept squares, and tells whether there were any. */
    boolean removeFrom(Position position, long[] kept) {
        boolean any = false;
        while (find(position.boxes, position.region, kept)) {
            position.remove(loose);
            any = true;
        }
        return any;
    }

    /** A loose box is in a line of four squares, one from its end, and the player can reach the other three. */
    private boolean find(long[] boxes, long[] region, long[] kept) {
        work.spend(Cost.LOOSE_ROUND, loose.length);
        long found = 0;
        for (int w = 0; w < loose.length; w++) {
            long before = w > 0 ? region[w - 1] : 0;
            long after = w + 1 < loose.length ? region[w + 1] : 0;
            long across = inLine(before, region[w], after, 1);
            long down = 2 * stride < Long.SIZE ? inLine(before, region[w], after, stride) : inLongLine(region, w);
            loose[w] = boxes[w] & ~kept[w] & (across | down);
            found |= loose[w];
        }
        return found != 0;
    }

    private static long inLine(long before, long word, long after, int step) {
        return Bits.behind(before, word, step)
                & Bits.ahead(word, after, step)
                & (Bits.behind(before, word, 2 * step) | Bits.ahead(word, after, 2 * step));
    }

    private long inLongLine(long[] region, int w) {
        return Bits.shifted(region, w, -stride)
                & Bits.shifted(region, w, stride)
                & (Bits.shifted(region, w, -2 * stride) | Bits.shifted(region, w, 2 * stride));
    }
}
