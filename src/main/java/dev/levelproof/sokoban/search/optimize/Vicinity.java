package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import java.util.Arrays;

/**
 * The layouts of boxes that differ from one along a solution by at most two boxes, each on a square nearby.
 *
 * <p>It is a Bloom filter of their hashes. About one other layout in a hundred passes too, which only widens a search.
 */
final class Vicinity {
    private static final int LAYOUTS_PER_WORD = 4;

    /** Making a larger filter would keep a search from its clock for too long. */
    private static final int MOST_WORDS = 1 << 25;

    /** One box may stand on any of the {@code first} squares nearest to it, and another on the {@code second}. */
    record Reach(int first, int second) {}

    private final Board board;
    private final Work work;
    private final Reach reach;
    private final long[] live;
    private final long[] filter;
    private final long[] squareHashes;

    /** For each square that has held a box, itself and then the live squares nearest to it; empty for the others. */
    private final int[][] nearest;

    /** What each displacement of one box does to the hash: first those open to both boxes, then the rest. */
    private final long[] changes;

    Vicinity(Problem problem, Work work, Pushes solution, Reach reach) {
        this.work = work;
        this.reach = reach;
        board = problem.board();
        live = problem.live();
        squareHashes = work.grow(new long[0], board.size());
        Arrays.setAll(squareHashes, Vicinity::hashOfSquare);
        nearest = new int[board.size()][];
        Arrays.fill(nearest, new int[0]);
        long[] boxes = board.boxes().clone();
        int count = Bits.count(boxes);
        changes = work.grow(new long[0], count * reach.first());
        double pairs = (double) count * count * reach.second() * (reach.first() - reach.second() / 2.0);
        double words = (solution.size() + 1) * (changes.length + pairs) / LAYOUTS_PER_WORD + 1;
        if (words > MOST_WORDS) {
            throw new Work.Spent(Meter.Limit.MEMORY);
        }
        filter = work.grow(new long[0], (int) words);
        work.spend(Cost.VICINITY_SETUP, (long) board.size() + filter.length);
        addAround(boxes);
        for (int i = 0; i < solution.size(); i++) {
            Bits.move(boxes, solution.box(i), solution.box(i) + board.step(solution.direction(i)));
            addAround(boxes);
        }
    }

    long hash(long[] boxes) {
        long hash = 0;
        for (int box = Bits.first(boxes); box != Bits.NONE; box = Bits.next(boxes, box)) {
            hash ^= squareHashes[box];
        }
        return hash;
    }

    /** What moving a box does to the hash of a layout, by exclusive or. */
    long change(int from, int to) {
        return squareHashes[from] ^ squareHashes[to];
    }

    private static long hashOfSquare(int square) {
        long hash = square * 0x9E3779B97F4A7C15L;
        hash = (hash ^ hash >>> 32) * 0xD6E8FEB86659FD93L;
        return hash ^ hash >>> 32;
    }

    boolean contains(long hash) {
        return (bits(hash) & ~filter[word(hash)]) == 0;
    }

    private void add(long hash) {
        filter[word(hash)] |= bits(hash);
    }

    private int word(long hash) {
        return (int) (((hash >>> Integer.SIZE) * filter.length) >>> Integer.SIZE);
    }

    private static long bits(long hash) {
        return 1L << hash | 1L << (hash >>> 6) | 1L << (hash >>> 12);
    }

    private void addAround(long[] boxes) {
        long hash = hash(boxes);
        add(hash);
        int near = listChanges(boxes, 0, reach.second(), 0);
        int all = listChanges(boxes, reach.second(), reach.first(), near);
        for (int first = 0; first < all; first++) {
            long displaced = hash ^ changes[first];
            add(displaced);
            int seconds = Math.min(first, near);
            for (int second = 0; second < seconds; second++) {
                add(displaced ^ changes[second]);
            }
            work.spend(Cost.VICINITY_LAYOUTS, seconds);
        }
    }

    /** Lists, from {@code at} on, each box's displacements in a range of nearness, and returns where the list ends. */
    private int listChanges(long[] boxes, int fromRank, int toRank, int at) {
        int end = at;
        for (int box = Bits.first(boxes); box != Bits.NONE; box = Bits.next(boxes, box)) {
            if (nearest[box].length == 0) {
                nearest[box] = findNearest(box);
            }
            int[] squares = nearest[box];
            for (int rank = fromRank + 1; rank <= toRank && rank < squares.length; rank++) {
                if (!Bits.has(boxes, squares[rank])) {
                    changes[end++] = change(box, squares[rank]);
                }
            }
        }
        work.spend(Cost.VICINITY_SETUP, changes.length + (long) board.words());
        return end;
    }

    private int[] findNearest(int square) {
        int[] queue = work.grow(new int[0], reach.first() + 1);
        long[] unseen = live.clone();
        Bits.remove(unseen, square);
        queue[0] = square;
        int size = 1;
        for (int i = 0; i < size; i++) {
            for (int direction = 0; direction < Board.DIRECTIONS && size < queue.length; direction++) {
                int next = queue[i] + board.step(direction);
                if (Bits.has(unseen, next)) {
                    Bits.remove(unseen, next);
                    queue[size++] = next;
                }
            }
        }
        work.spend(Cost.WALK, size + board.words() / 8);
        return Arrays.copyOf(queue, size);
    }
}
