package dev.levelproof.sokoban.search.local;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.OfferCounts;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.Step;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumSet;

/**
 * A short best-first search for a better position, in which only some boxes may move. On a board of sixty boxes nearly
 * every step is beside the point; among six, a manoeuvre of a dozen steps is found in a few hundred positions.
 */
final class WindowSearch {
    private static final int OFFER_BITS = 11;

    private final Tuning tuning;
    private final SearchGraph graph;
    private final Work work;
    private final Pruner quickRules;
    private final Pruner allRules;
    private final Position position;

    /** A tag is the parent plus one. */
    private final PositionTable seen;

    private final BucketQueue open;

    private final OfferCounts offers = new OfferCounts(OFFER_BITS);

    /** A node of the graph, and its value. */
    record Reached(int node, int value) {}

    WindowSearch(SearchContext context) {
        tuning = context.problem().tuning();
        graph = context.graph();
        work = context.work();
        quickRules = context.pruner(EnumSet.of(Pruning.DEAD_SQUARES, Pruning.SMALL_GROUPS));
        allRules = context.pruner(Pruning.ALL);
        position = new Position(context.problem());
        seen = new PositionTable(context.problem().board().words(), work);
        open = new BucketQueue(work);
    }

    /**
     * The best position found, which is entered in the graph, or else the first.
     *
     * @param slack a position is accepted if its value is below the first's plus this
     */
    Reached improve(Reached first, Nearness nearness, int slack, int mostPositions) {
        seen.clear();
        open.clear();
        offers.clear();
        work.spend(Cost.WINDOW_SEARCH);
        graph.load(first.node(), position);
        int best = 0;
        int bestValue = first.value() + slack;
        int limit = mostPositions;
        for (int parent = SearchGraph.NO_NODE; ; ) {
            int node = seen.size();
            int value = expand(parent, nearness);
            boolean gains = value < first.value();
            if (value < bestValue
                    && (gains || node > tuning.count(Parameter.WINDOW_POSITIONS_BEFORE_A_STEP_ASIDE))
                    && !allRules.prunes(position)) {
                best = node;
                bestValue = value;
                if (gains) {
                    limit = node + tuning.count(Parameter.WINDOW_POSITIONS_AFTER_A_GAIN);
                    offers.clear();
                }
            }
            if (open.isEmpty() || seen.size() > limit || bestValue == 0) {
                return best == 0 ? first : new Reached(enterPath(first.node(), best), bestValue);
            }
            long step = open.poll();
            parent = Step.node(step);
            seen.loadPieces(parent, position.boxes);
            position.step(Step.box(step), Step.direction(step));
            work.spend(Cost.WINDOW_STEP, position.boxes.length);
        }
    }

    /** Gives the search's memory back to the budget. */
    void drop() {
        seen.drop();
        open.drop();
    }

    /** Queues the steps of the position at hand if it is new and not lost, and returns its value. */
    private int expand(int parent, Nearness nearness) {
        int node = seen.size();
        if (seen.intern(position.boxes, position.regionId(), parent + 1L) != node || quickRules.prunes(position)) {
            return Nearness.HOPELESS;
        }
        work.countNode();
        int value = nearness.value(position);
        long[] fixed = nearness.fixed();
        for (int direction = 0; direction < Board.DIRECTIONS && value != Nearness.HOPELESS; direction++) {
            for (int w = 0; w < fixed.length; w++) {
                for (long rest = position.moves[direction][w] & ~fixed[w]; rest != 0; rest &= rest - 1) {
                    int box = (w << 6) + Long.numberOfTrailingZeros(rest);
                    int after = nearness.valueAfter(box, direction);
                    if (after != Nearness.HOPELESS) {
                        open.add(after + staleness(box, direction), Step.of(node, box, direction));
                    }
                }
            }
        }
        return value;
    }

    private int staleness(int box, int direction) {
        return tuning.count(Parameter.WINDOW_PENALTY_PER_DOUBLING) * offers.offer(box * Board.DIRECTIONS + direction);
    }

    private int enterPath(int first, int last) {
        Deque<Integer> path = new ArrayDeque<>();
        for (int node = last; node > 0; node = (int) seen.tag(node) - 1) {
            path.push(node);
        }
        int at = first;
        while (!path.isEmpty() && !graph.hasSolution()) {
            seen.loadPieces(path.getFirst(), position.boxes);
            position.settle(seen.player(path.pop()), Bits.NONE);
            at = graph.visit(position, at);
        }
        return at;
    }
}
