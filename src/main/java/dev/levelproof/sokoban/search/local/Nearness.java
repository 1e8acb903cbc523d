package dev.levelproof.sokoban.search.local;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Matching;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.SplittableRandom;

/**
 * Seeks a given layout: by the matching, the boxes out of place, and the <i>depth</i> of what is left to do, which is
 * how many rings of boxes stand between it and the player. Depth keeps a search from shutting itself out.
 */
final class Nearness {
    static final int HOPELESS = Matching.IMPOSSIBLE;

    private static final int[] PER_RING = {1, 2, 4};
    private static final int[] MOST_COUNTED_BEHIND_A_RING = {1, 3};
    private static final int[] PER_CORRAL = {1, 2, 4};
    private static final int[] PER_MISPLACED_BOX = {0, 1, 4};

    private final Problem aim;
    private final Board board;
    private final Work work;
    private final Matching matching;
    private final int[] savings;
    private final int perPenalty;
    private final int perRing;
    private final int mostCounted;
    private final int perCorral;
    private final int perMisplacedBox;
    private final long[] tasks;
    private final long[] reached;
    private final long[] widened;
    private final long[] fixed;
    private final long[] loose;

    /** Of the boxes that are not fixed, which keep among themselves the targets that they had. */
    private Matching windowMatching;

    private int costOfFixed;
    private int cost;
    private int value;

    /**
     * Seeks the targets of a problem, with random weights.
     *
     * @param savings by square, the penalties that a box there saves. They are not negative on a target, and not
     *     positive elsewhere.
     */
    Nearness(Problem aim, int[] savings, Work work, SplittableRandom random) {
        this.savings = savings;
        perPenalty = aim.tuning().count(Parameter.PUSHES_PER_PENALTY);
        this.aim = aim;
        this.work = work;
        board = aim.board();
        matching = new Matching(aim, work);
        perRing = any(PER_RING, random);
        mostCounted = any(MOST_COUNTED_BEHIND_A_RING, random);
        perCorral = any(PER_CORRAL, random);
        perMisplacedBox = any(PER_MISPLACED_BOX, random);
        tasks = board.newSet();
        reached = board.newSet();
        widened = board.newSet();
        fixed = board.newSet();
        loose = board.newSet();
        windowMatching = matching;
    }

    static int any(int[] choices, SplittableRandom random) {
        return choices[random.nextInt(choices.length)];
    }

    /** Frees every box, and values a position. */
    int valueWhole(Position position) {
        Bits.clear(fixed);
        windowMatching = matching;
        costOfFixed = 0;
        return value(position);
    }

    /** After {@link #valueWhole}: writes the boxes that stand in an area or are bound for it. */
    void findBoxesOf(long[] area, long[] into) {
        matching.boxesBoundUpWith(area, into);
    }

    /** After {@link #valueWhole} of a position: fixes all its boxes but these, which makes values far cheaper. */
    void fixAllBut(long[] boxes, Position position) {
        Bits.andNot(position.boxes, boxes, fixed);
        windowMatching = matching.restrictedTo(boxes);
        costOfFixed = cost - windowMatching.cost(boxes, position.player());
    }

    long[] fixed() {
        return fixed;
    }

    /** Not negative; 0 cannot be bettered. It only guides, and nothing is concluded from it. */
    int value(Position position) {
        Bits.andNot(position.boxes, fixed, loose);
        cost = windowMatching.cost(loose, position.player());
        if (cost == Matching.IMPOSSIBLE) {
            return HOPELESS;
        }
        findWork(position, tasks);
        int misplaced = Bits.count(tasks) / 2;
        int corrals = position.countRegions() - 1;
        work.spend(Cost.GREEDY_CORRALS, (long) corrals * tasks.length);
        value = costOfFixed + cost + perMisplacedBox * misplaced + perCorral * corrals + perPenalty * penalties();
        value += perRing * depth(position);
        return value;
    }

    private int penalties() {
        int sum = 0;
        for (int task = Bits.first(tasks); task != Bits.NONE; task = Bits.next(tasks, task)) {
            sum += Math.abs(savings[task]);
        }
        return sum;
    }

    private int depth(Position position) {
        if (aim.lastPlayer() != Bits.NONE) {
            Bits.add(tasks, aim.lastPlayer());
        }
        Bits.copy(position.region, reached);
        for (int depth = 0; ; ) {
            board.widen(reached, widened);
            int behind = 0;
            for (int w = 0; w < tasks.length; w++) {
                reached[w] |= widened[w] & position.boxes[w];
                behind += Long.bitCount(tasks[w] & ~reached[w]);
            }
            work.spend(Cost.DEPTH_RING, tasks.length);
            if (behind == 0) {
                return depth;
            }
            depth += Math.min(behind, mostCounted);
            // A flood must start from free floor, so it starts behind the ring.
            board.widen(reached, widened);
            Bits.and(widened, position.free, widened);
            aim.flood().grow(position.boxes, widened);
            Bits.or(reached, widened, reached);
        }
    }

    /** A guess at the value after a step from the position that was last valued, or {@link #HOPELESS}. */
    int valueAfter(int box, int direction) {
        int bound = windowMatching.boundAfter(box, aim.stanceAfter(box, direction));
        int saved = savings[box + board.step(direction)] - savings[box];
        return bound == Matching.IMPOSSIBLE ? HOPELESS : Math.max(0, value + bound - cost - perPenalty * saved);
    }

    /** Writes the squares that have a box too many or too few. */
    void findWork(Position position, long[] into) {
        for (int w = 0; w < into.length; w++) {
            into[w] = position.boxes[w] ^ aim.targets()[w];
        }
    }
}
