package dev.levelproof.sokoban.search.local;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.Matching;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;
import java.util.SplittableRandom;

/**
 * Seeks a given layout: by the matching, the boxes out of place, and the <i>depth</i> of what is left to do, which is
 * how many rings of boxes stand between it and the player. Depth keeps a search from shutting itself out.
 */
final class Nearness implements Objective {
    private static final int[] PER_RING = {1, 2, 4};
    private static final int[] MOST_COUNTED_BEHIND_A_RING = {1, 1, 3, Integer.MAX_VALUE};
    private static final int[] PER_CORRAL = {0, 0, 1, 3};
    private static final int[] PER_MISPLACED_BOX = {0, 2, 5};

    private final Problem aim;
    private final int lastPlayer;
    private final Board board;
    private final Work work;
    private final Matching matching;
    private final int perRing;
    private final int mostCounted;
    private final int perCorral;
    private final int perMisplacedBox;
    private final long[] tasks;
    private final long[] reached;
    private final long[] widened;
    private int cost;
    private int value;

    /**
     * An objective with random weights.
     *
     * @param aim a problem whose targets are the layout
     * @param lastPlayer a square that the player must be able to walk to at the end, or {@link Bits#NONE}
     */
    Nearness(Problem aim, int lastPlayer, Work work, SplittableRandom random) {
        this.aim = aim;
        this.lastPlayer = lastPlayer;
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
    }

    static int any(int[] choices, SplittableRandom random) {
        return choices[random.nextInt(choices.length)];
    }

    @Override
    public int value(Position position) {
        cost = matching.cost(position.boxes, position.player());
        if (cost == Matching.IMPOSSIBLE) {
            return HOPELESS;
        }
        findWork(position, tasks);
        int misplaced = Bits.count(tasks) / 2;
        int corrals = perCorral == 0 ? 0 : position.countRegions() - 1;
        work.spend(Cost.GREEDY_CORRALS, (long) corrals * tasks.length);
        value = cost + perMisplacedBox * misplaced + perCorral * corrals + perRing * depth(position);
        return value;
    }

    private int depth(Position position) {
        if (lastPlayer != Bits.NONE) {
            Bits.add(tasks, lastPlayer);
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

    @Override
    public int valueAfter(int box, int direction) {
        int bound = matching.boundAfter(box, aim.stanceAfter(box, direction));
        return bound == Matching.IMPOSSIBLE ? HOPELESS : Math.max(0, value + bound - cost);
    }

    @Override
    public void findWork(Position position, long[] into) {
        for (int w = 0; w < into.length; w++) {
            into[w] = position.boxes[w] ^ aim.targets()[w];
        }
    }
}
