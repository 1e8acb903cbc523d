package dev.levelproof.sokoban.search.meeting;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Matching;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.search.strategy.Task;
import dev.levelproof.sokoban.tuning.Parameter;

/** What lies between the two sides of a {@link Gap}. */
final class Gaps {
    static final int HOPELESS = Matching.IMPOSSIBLE;

    private final Problem level;
    private final SearchGraph graph;
    private final Work work;
    private final Position position;

    Gaps(Task task) {
        level = task.forward();
        graph = task.pushing().graph();
        work = task.work();
        position = new Position(level);
    }

    /** From the start to the solved board. */
    Gap widest() {
        return new Gap(graph.roots(level)[0], graph.roots(level.reversed())[0]);
    }

    /** The nodes from which one side goes on. On the solved board, the player may be anywhere. */
    int[] firstNodes(Gap gap, Motion motion) {
        return motion == Motion.PULL && graph.isRoot(gap.backward())
                ? graph.roots(level.reversed())
                : new int[] {gap.side(motion)};
    }

    /** The problem of getting from one side to the other. */
    Problem aim(Gap gap, Motion motion) {
        int lastPlayer = graph.isRoot(gap.backward()) ? Bits.NONE : graph.player(gap.backward());
        work.spend(Cost.GAP_PROBLEM, level.board().size());
        Problem forward = level.between(
                graph.boxes(gap.forward()), graph.player(gap.forward()), graph.boxes(gap.backward()), lastPlayer);
        return motion == Motion.PUSH ? forward : forward.reversed();
    }

    /** The same, with its table of distances. That is small and short-lived, so it is not held against the budget. */
    Problem measuredAim(Gap gap, Motion motion) {
        Problem aim = aim(gap, motion);
        long held = work.bytes();
        aim.distanceTable(work);
        work.release(work.bytes() - held);
        return aim;
    }

    /** The boxes of one side that the other has elsewhere. */
    long[] misplaced(Gap gap, Motion motion) {
        work.spend(Cost.GAP_COMPARISON, level.board().words());
        return Bits.minus(graph.boxes(gap.side(motion)), graph.boxes(gap.side(motion.reversed())));
    }

    /** How many boxes the sides differ in. */
    int width(Gap gap) {
        return Bits.count(misplaced(gap, Motion.PUSH));
    }

    /**
     * How hard a gap looks to close, or {@link #HOPELESS}. A side that has cut off some floor is very often lost, so a
     * region counts for many pushes.
     */
    int value(Gap gap, int perRegion) {
        Problem aim = measuredAim(gap, Motion.PUSH);
        int pushes = new Matching(aim, work).cost(aim.origins(), aim.board().player());
        if (pushes == Matching.IMPOSSIBLE) {
            return HOPELESS;
        }
        return pushes
                + level.tuning().count(Parameter.GAP_PUSHES_PER_BOX) * width(gap)
                + perRegion * (regions(gap.forward()) + regions(gap.backward()));
    }

    private int regions(int node) {
        graph.load(node, position);
        int regions = position.countRegions();
        work.spend(Cost.CONNECTIVITY, (long) regions * position.boxes.length);
        return regions;
    }
}
