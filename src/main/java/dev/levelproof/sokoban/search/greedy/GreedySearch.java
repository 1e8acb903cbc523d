package dev.levelproof.sokoban.search.greedy;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.Step;
import dev.levelproof.sokoban.board.problem.Matching;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.proof.Refutation;
import dev.levelproof.sokoban.search.graph.Audit;
import dev.levelproof.sokoban.search.graph.NodeSet;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.search.strategy.CompleteSearch;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import dev.levelproof.sokoban.tuning.Parameter;

/**
 * Single steps, always from the position that looks nearest to the end: by the matching, plus a penalty for each area
 * that the player is shut out of. It discards only what is proved lost, so it is complete, and running dry proves the
 * level unsolvable.
 *
 * <p>A step is queued under a cheap estimate and costs nothing more until it is chosen.
 */
public final class GreedySearch implements CompleteSearch {
    private final Problem problem;
    private final Work work;
    private final SearchGraph graph;
    private final PrunerFactory pruners;
    private final Pruner pruner;
    private final Matching matching;
    private final Position position;
    private final NodeSet closed;
    private final BucketQueue open;
    private int leastCost = Integer.MAX_VALUE;
    private int nodesSinceGain;

    public GreedySearch(SearchContext context) {
        problem = context.problem();
        work = context.work();
        graph = context.graph();
        pruners = context.pruners();
        pruner = context.pruner(Pruning.CHEAP);
        matching = new Matching(problem, work);
        position = new Position(problem);
        closed = new NodeSet(work);
        open = new BucketQueue(work);
        for (int root : graph.roots(problem)) {
            graph.load(root, position);
            closed.add(root);
            expand(root);
        }
    }

    @Override
    public String name() {
        return problem.isForward() ? "greedy-forward" : "greedy-backward";
    }

    /** A large but easy level is solved in one long run, which a small share of the time would draw out. */
    @Override
    public boolean isOnARun() {
        return nodesSinceGain < problem.tuning().count(Parameter.GREEDY_LONGEST_PAUSE);
    }

    @Override
    public SearchResult advance() {
        if (open.isEmpty()) {
            return new SearchResult.Refuted(Refutation.ofWholeLevel(pruners));
        }
        long step = open.poll();
        graph.loadBoxes(Step.node(step), position.boxes);
        position.step(Step.box(step), Step.direction(step));
        int node = graph.visit(position, Step.node(step));
        work.spend(Cost.GREEDY_STEP, position.boxes.length);
        if (graph.hasSolution()) {
            return new SearchResult.Found(graph.solution());
        }
        if (closed.add(node) && !graph.isLost(node)) {
            expand(node);
        }
        return SearchResult.RUNNING;
    }

    private void expand(int node) {
        work.countNode();
        int cost = pruner.prunes(position) ? Matching.IMPOSSIBLE : matching.cost(position.boxes, position.player());
        nodesSinceGain = cost < leastCost ? 0 : nodesSinceGain + 1;
        leastCost = Math.min(leastCost, cost);
        if (cost == Matching.IMPOSSIBLE) {
            graph.markLost(node);
            return;
        }
        if (work.audits()) {
            Audit.position(problem, position, cost);
        }
        int corrals = position.countRegions() - 1;
        work.spend(Cost.GREEDY_CORRALS, (long) corrals * position.boxes.length);
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            long[] movable = position.moves[direction];
            for (int box = Bits.first(movable); box != Bits.NONE; box = Bits.next(movable, box)) {
                int bound = matching.boundAfter(box, problem.stanceAfter(box, direction));
                if (bound != Matching.IMPOSSIBLE) {
                    open.add(
                            Math.max(bound, 0) + problem.tuning().count(Parameter.GREEDY_PUSHES_PER_CORRAL) * corrals,
                            Step.of(node, box, direction));
                }
            }
        }
    }
}
