package dev.levelproof.sokoban.search.greedy;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.OfferCounts;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.Step;
import dev.levelproof.sokoban.board.problem.Matching;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.deadlock.StallChecks;
import dev.levelproof.sokoban.proof.Refutation;
import dev.levelproof.sokoban.search.graph.Audit;
import dev.levelproof.sokoban.search.graph.NodeSet;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.search.strategy.CompleteSearch;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import dev.levelproof.sokoban.tuning.Parameter;
import org.jspecify.annotations.Nullable;

/**
 * Single steps, always from the position that looks nearest to the end: by the matching, plus a penalty for each area
 * that the player is shut out of, and one for a step that keeps being offered. It discards only what is proved lost, so
 * it is complete, and running dry proves the level unsolvable.
 *
 * <p>A step is queued under a cheap estimate and costs nothing more until it is chosen.
 */
public final class GreedySearch implements CompleteSearch {
    private static final int OFFER_BITS = 14;
    /** Offers are counted apart for distances that differ by this much. */
    private static final int PUSHES_PER_BAND = 4;

    private final Problem problem;
    private final Work work;
    private final SearchGraph graph;
    private final PrunerFactory pruners;
    private final Matching matching;
    private final Position position;
    private final NodeSet closed;
    private final BucketQueue open;
    private int leastCost = Integer.MAX_VALUE;
    private int nodesSinceGain;
    private int nodes;
    private Pruner pruner;
    // Made once the level has proved hard.
    private @Nullable StallChecks checks;
    private @Nullable OfferCounts offers;
    private boolean checksWhole;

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
        if (graph.isLost(Step.node(step))) {
            return SearchResult.RUNNING;
        }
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
        if (nodes++ == problem.tuning().count(Parameter.GREEDY_NODES_BEFORE_DEAR_RULES)) {
            pruner = pruners.pruner(Pruning.WITHOUT_SEARCHES, Guarantee.SOLVABILITY);
            checks = new StallChecks(pruners, Parameter.GREEDY_STALL_SHARE, 0);
            offers = new OfferCounts(OFFER_BITS);
        }
        int cost = pruner.prunes(position) || failsCheck()
                ? Matching.IMPOSSIBLE
                : matching.cost(position.boxes, position.player());
        nodesSinceGain = cost < leastCost ? 0 : nodesSinceGain + 1;
        leastCost = Math.min(leastCost, cost);
        if (cost == Matching.IMPOSSIBLE) {
            graph.markLost(node);
            return;
        }
        if (work.audits()) {
            Audit.position(problem, position, cost);
        }
        int perCorral = problem.tuning().count(Parameter.GREEDY_PUSHES_PER_CORRAL);
        int corrals = position.countRegions() - 1;
        work.spend(Cost.GREEDY_CORRALS, (long) corrals * position.boxes.length);
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            long[] movable = position.moves[direction];
            for (int box = Bits.first(movable); box != Bits.NONE; box = Bits.next(movable, box)) {
                int bound = matching.boundAfter(box, problem.stanceAfter(box, direction));
                if (bound != Matching.IMPOSSIBLE) {
                    int penalties = perCorral * corrals + staleness(cost, box, direction);
                    open.add(Math.max(bound, 0) + penalties, Step.of(node, box, direction));
                }
            }
        }
    }

    private boolean failsCheck() {
        if (checks == null || isOnARun() || !checks.areDue()) {
            return false;
        }
        checksWhole = !checksWhole;
        return checks.proveLost(position, checksWhole);
    }

    private int staleness(int cost, int box, int direction) {
        if (offers == null) {
            return 0;
        }
        int step = (cost / PUSHES_PER_BAND * problem.board().size() + box) * Board.DIRECTIONS + direction;
        return problem.tuning().count(Parameter.GREEDY_PENALTY_PER_DOUBLING) * offers.offer(step);
    }
}
