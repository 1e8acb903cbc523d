package dev.levelproof.sokoban.proof;

import dev.levelproof.search.Bits;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;

/**
 * Tells whether a position, less one of its boxes, is in a table. A bit for each layout's hash rules most boxes out at
 * once; the table itself has the last word, so a collision costs time and never a proof.
 */
final class Subsumption {
    private static final int POSITIONS_PER_WORD = 4;
    private static final int GROWTH = 8;

    private final Problem problem;
    private final PositionTable table;
    private final Work work;
    private final long[] scratch;
    private long[] hashes;
    private int fewestBoxes = Integer.MAX_VALUE;

    Subsumption(Problem problem, PositionTable table, Work work) {
        this.problem = problem;
        this.table = table;
        this.work = work;
        scratch = problem.board().newSet();
        hashes = work.grow(new long[0], Long.SIZE);
    }

    /** To be asked of each position as it enters the table. */
    boolean holdsSeenPosition(Position position) {
        if (table.size() > POSITIONS_PER_WORD * hashes.length) {
            grow();
        }
        long[] boxes = position.boxes;
        int hash = hash(boxes);
        int count = Bits.count(boxes);
        Bits.add(hashes, bit(hash));
        fewestBoxes = Math.min(fewestBoxes, count);
        work.spend(Cost.SUBSUMPTION, count);
        for (int box = Bits.first(boxes); box != Bits.NONE && count > fewestBoxes; box = Bits.next(boxes, box)) {
            if (Bits.has(hashes, bit(hash ^ hash(box))) && isSeenWithout(box, position)) {
                return true;
            }
        }
        return false;
    }

    void drop() {
        work.release((long) Long.BYTES * hashes.length);
    }

    private boolean isSeenWithout(int box, Position position) {
        Bits.remove(position.boxes, box);
        Bits.copy(position.region, scratch);
        problem.flood().grow(position.boxes, scratch);
        boolean seen = table.find(position.boxes, Bits.first(scratch)) != PositionTable.ABSENT;
        Bits.add(position.boxes, box);
        work.spend(Cost.RELAXATION_STEP, scratch.length / 2);
        return seen;
    }

    private void grow() {
        drop();
        hashes = work.grow(new long[0], GROWTH * hashes.length);
        for (int node = 0; node < table.size(); node++) {
            table.loadPieces(node, scratch);
            Bits.add(hashes, bit(hash(scratch)));
        }
    }

    private int bit(int hash) {
        return hash & (Long.SIZE * hashes.length - 1);
    }

    private static int hash(long[] boxes) {
        int hash = 0;
        for (int w = 0; w < boxes.length; w++) {
            for (long rest = boxes[w]; rest != 0; rest &= rest - 1) {
                hash ^= hash((w << 6) + Long.numberOfTrailingZeros(rest));
            }
        }
        return hash;
    }

    private static int hash(int square) {
        long mixed = (square + 1) * 0x9E3779B97F4A7C15L;
        return (int) (((mixed ^ mixed >>> 31) * 0xD6E8FEB86659FD93L) >>> Integer.SIZE);
    }
}
