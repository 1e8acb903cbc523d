package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.MacroMove;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.deadlock.StallChecks;
import dev.levelproof.sokoban.search.graph.Audit;
import dev.levelproof.sokoban.search.graph.NodeSet;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.tuning.MoveLog;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.LongPredicate;

/**
 * Feature-space search (FESS, after Shoham and Schaeffer) over macro moves. The cells of the {@link FeatureSpace} take
 * turns to play a move, which the {@link MoveQueuer} has chosen. While nothing is gained, {@link StallChecks} try to
 * show that the best position is lost; if so, the search goes on from those that are left.
 *
 * <p>It drops moves for speed, so it finds solutions and proves nothing about the level.
 */
final class FeatureSearch {
    private static final Set<Pruning> AIM_RULES = EnumSet.of(Pruning.DEAD_SQUARES, Pruning.FROZEN_WALLS);
    /** What a position that has passed all rules needs again: those that take moves out, or learn with time. */
    private static final Set<Pruning> REPEATED_RULES =
            EnumSet.of(Pruning.DEAD_SQUARES, Pruning.SMALL_GROUPS, Pruning.PI_CORRAL, Pruning.KNOWN_PATTERNS);

    private static final int NODES_BEFORE_A_STALL = 4;

    private final Work work;
    private final SearchGraph graph;
    private final Pruner pruner;
    private final Pruner repeatedPruner;

    // What these reject can no longer reach the aim, but need not be lost.
    private final PrunerFactory aimRules;
    private final Pruner aimPruner;

    private final Position position;
    private final Position child;
    private final FeatureSpace space;
    private final NodeSet closed;
    /** A queued move names its position by the number that it has here. */
    private final Expansions expansions;

    private final MoveQueuer queuer;
    private final LongPredicate isPromising = this::isPromising;
    private final StallChecks checks;
    private int checked = SearchGraph.NO_NODE;

    /**
     * A search with no position yet.
     *
     * @param aim the history's own problem, or that of getting to some other layout
     * @param perRegion in choosing the best position, how many half steps of the plan a region less is worth
     */
    FeatureSearch(AttemptHistory history, Problem aim, Plan plan, AttemptSettings settings, int perRegion) {
        SearchContext context = history.context();
        Problem problem = context.problem();
        work = context.work();
        graph = context.graph();
        pruner = context.pruner(Pruning.ALL);
        repeatedPruner = context.pruner(REPEATED_RULES);
        aimRules = new PrunerFactory(aim, work);
        aimPruner = aimRules.pruner(aim.equals(problem) ? Set.of() : AIM_RULES, Guarantee.SOLVABILITY);
        position = new Position(problem);
        child = new Position(problem);
        space = new FeatureSpace(work);
        closed = new NodeSet(work);
        expansions = new Expansions(context, settings, perRegion);
        queuer = new MoveQueuer(history, aim, plan, settings, position, space);
        checks = new StallChecks(context.pruners(), Parameter.FESS_STALL_SHARE, settings.salt());
        work.spend(Cost.SEARCH_SETUP);
    }

    /** Adds a position that some search of this direction has reached. */
    void startFrom(int node) {
        graph.load(node, position);
        if (closed.add(node) && isAlive(node, position)) {
            expand(node, Expansions.NO_MOVE);
        }
    }

    /** Expands one node; false if there was none left. */
    boolean advance() {
        if (!space.select()) {
            return false;
        }
        boolean expanded = trySelected();
        while (!expanded && !graph.hasSolution() && space.selectAgain()) {
            expanded = trySelected();
        }
        if (expansions.sinceGain() >= NODES_BEFORE_A_STALL && checks.areDue() && !graph.hasSolution()) {
            checkBest();
        }
        return true;
    }

    /** The nodes expanded since a better cell was last reached. */
    int nodesSinceGain() {
        return expansions.sinceGain();
    }

    /** Gives the search's memory back to the budget, and returns its best position, or {@link SearchGraph#NO_NODE}. */
    int finish() {
        MoveLog log = queuer.log();
        if (log != null) {
            log.ended(expansions.lastGain());
        }
        space.drop();
        closed.drop();
        expansions.drop();
        aimRules.drop();
        return expansions.bestNode();
    }

    private boolean trySelected() {
        long move = space.selectedMove();
        if (graph.isLost(parentOf(move))) {
            return false;
        }
        int node = play(move, position);
        if (graph.hasSolution() || !closed.add(node) || !isAlive(node, position)) {
            return false;
        }
        int fruitless = expansions.sinceGain();
        boolean fromBestCell = space.selectedRank() == expansions.bestCell();
        int number = expand(node, move);
        if (work.audits()) {
            long predicted = SearchFeatures.EULER.upTo(space.selectedKey());
            Audit.require(
                    predicted
                            == SearchFeatures.EULER.upTo(expansions.get(number).score()),
                    "the features of a move");
        }
        MoveLog log = queuer.log();
        if (log != null) {
            log.played(move, MacroMove.node(move), number, fruitless, fromBestCell);
        }
        return true;
    }

    private int expand(int node, long move) {
        work.countNode();
        int number = expansions.add(node, move, queuer.score());
        queuer.queueMoves(number, expansions.get(number), isPromising);
        return number;
    }

    private void checkBest() {
        int best = expansions.bestNode();
        if (best != SearchGraph.NO_NODE) {
            graph.load(best, position);
            if (checks.proveLost(position, best != checked)) {
                expansions.discard(checks, child.boxes);
            }
            checked = best;
        }
    }

    private int parentOf(long move) {
        return expansions.get(MacroMove.node(move)).node();
    }

    private int play(long move, Position into) {
        int parent = parentOf(move);
        graph.loadBoxes(parent, into.boxes);
        into.carry(MacroMove.from(move), MacroMove.to(move), MacroMove.lastDirection(move));
        work.spend(Cost.MACRO_MOVE, into.boxes.length);
        return graph.visit(into, parent);
    }

    private boolean isPromising(long move) {
        if (graph.hasSolution()) {
            return false;
        }
        int node = play(move, child);
        return !graph.hasSolution() && !closed.contains(node) && isAlive(node, child);
    }

    private boolean isAlive(int node, Position at) {
        if (graph.isLost(node) || aimPruner.prunes(at)) {
            return false;
        }
        if ((graph.isExamined(node) ? repeatedPruner : pruner).prunes(at)) {
            graph.markLost(node);
            return false;
        }
        graph.markExamined(node);
        return true;
    }
}
