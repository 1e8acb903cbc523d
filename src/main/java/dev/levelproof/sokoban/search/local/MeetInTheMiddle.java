package dev.levelproof.sokoban.search.local;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.search.strategy.IncompleteSearch;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import dev.levelproof.sokoban.search.strategy.Task;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Opens the board up from the start by pushes and from the solved board by pulls, and then moves each of the two
 * layouts towards the other in turn. Between open layouts few moves are fatal, so a local search can close the gap.
 * When the gap stops shrinking, it begins again with other weights.
 */
final class MeetInTheMiddle implements IncompleteSearch {
    private static final int PATIENCE_IN_OPENING = 10;
    private static final int PATIENCE_IN_APPROACHING = 30;
    private static final int MOST_FRUITLESS_TURNS = 2;

    /** One direction, and how far it has come. */
    private static final class End {
        final SearchContext context;
        final WindowSearch search;
        int node = SearchGraph.NO_NODE;

        End(SearchContext context) {
            this.context = context;
            search = new WindowSearch(context);
        }

        int[] nodes() {
            return node == SearchGraph.NO_NODE ? context.graph().roots(context.problem()) : new int[] {node};
        }

        long[] layout() {
            long[] boxes = context.problem().origins().clone();
            if (node != SearchGraph.NO_NODE) {
                context.graph().loadBoxes(node, boxes);
            }
            return boxes;
        }
    }

    private final SearchGraph graph;
    private final Work work;
    private final SplittableRandom random;
    private final End forward;
    private final End backward;
    private final Deque<End> toOpen = new ArrayDeque<>();
    private End current;
    private @Nullable Descent descent;
    private boolean opening;
    private long objectiveBytes;
    private int leastGap;
    private int fruitlessTurns = MOST_FRUITLESS_TURNS;

    MeetInTheMiddle(Task task) {
        graph = task.pushing().graph();
        work = task.work();
        random = new SplittableRandom(task.seed());
        forward = new End(task.pushing());
        backward = new End(task.pulling());
        current = forward;
    }

    @Override
    public String name() {
        return "meet-in-the-middle";
    }

    @Override
    public SearchResult.Unrefuted advance() {
        if (descent == null) {
            descent = nextDescent();
        } else if (descent.goesOn(opening ? PATIENCE_IN_OPENING : PATIENCE_IN_APPROACHING)) {
            descent.advance();
        } else {
            finish(descent.best());
            descent = null;
        }
        return graph.hasSolution() ? new SearchResult.Found(graph.solution()) : SearchResult.RUNNING;
    }

    private Descent nextDescent() {
        if (fruitlessTurns == MOST_FRUITLESS_TURNS) {
            beginAgain();
        }
        opening = !toOpen.isEmpty();
        current = opening ? toOpen.pop() : opposite();
        long held = work.bytes();
        Objective objective = opening ? new Openness(current.context.problem(), work, random) : nearness();
        objectiveBytes = work.bytes() - held;
        work.spend(Cost.DESCENT_SETUP, current.context.problem().board().size());
        return new Descent(current.context, current.search, objective, current.nodes(), random);
    }

    /** Half the time both ends are opened, and otherwise one. */
    private void beginAgain() {
        forward.node = SearchGraph.NO_NODE;
        backward.node = SearchGraph.NO_NODE;
        leastGap = Integer.MAX_VALUE;
        fruitlessTurns = 0;
        End first = random.nextBoolean() ? forward : backward;
        toOpen.add(first);
        if (random.nextBoolean()) {
            toOpen.add(first == forward ? backward : forward);
        }
    }

    private End opposite() {
        return current == forward ? backward : forward;
    }

    private Nearness nearness() {
        Problem problem = current.context.problem();
        Board board = problem.board();
        End other = opposite();
        boolean endsAnywhere = other == backward && other.node == SearchGraph.NO_NODE;
        int player = endsAnywhere ? Bits.NONE : graph.player(other.nodes()[0]);
        Problem aim = problem.isForward()
                ? Problem.forward(board.withGoals(other.layout()), problem.deadline())
                : Problem.forward(board.withStart(other.layout(), player), problem.deadline())
                        .reversed();
        return new Nearness(aim, player, work, random);
    }

    private void finish(int best) {
        work.release(objectiveBytes);
        current.node = best == SearchGraph.NO_NODE ? current.node : best;
        if (!opening) {
            int gap = Bits.count(Bits.minus(forward.layout(), backward.layout()));
            fruitlessTurns = gap < leastGap ? 0 : fruitlessTurns + 1;
            leastGap = Math.min(leastGap, gap);
        }
    }
}
