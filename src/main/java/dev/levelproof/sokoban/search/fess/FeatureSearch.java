package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.MacroMove;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.search.graph.Audit;
import dev.levelproof.sokoban.search.graph.NodeSet;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.Set;

/**
 * Feature-space search (FESS, after Shoham and Schaeffer) over macro moves. Each cell of the {@link FeatureSpace} plays
 * its lightest line first. A move weighs nothing if it is new to its cell or an {@link Advisor} gains a better cell by
 * it, and one otherwise.
 *
 * <p>It drops moves for speed, so it finds solutions and proves nothing.
 */
final class FeatureSearch {
    private static final int MOST_WEIGHT = 511;

    private static final Set<Pruning> AIM_RULES = EnumSet.of(Pruning.DEAD_SQUARES, Pruning.FROZEN_WALLS);
    /** What a position that has passed all rules needs again: those that take moves out, or gain tables with time. */
    private static final Set<Pruning> REPEATED_RULES =
            EnumSet.of(Pruning.DEAD_SQUARES, Pruning.SMALL_GROUPS, Pruning.PI_CORRAL);

    private static final Advisor[] ADVISORS = Advisor.values();

    private final Tuning tuning;
    private final Board board;
    private final Work work;
    private final SearchGraph graph;
    private final Pruner pruner;
    private final Pruner repeatedPruner;

    // What these reject can no longer reach the aim, but need not be lost.
    private final PrunerFactory aimRules;
    private final Pruner aimPruner;

    private final int perRegion;
    private final AttemptSettings settings;
    private final Scorer scorer;
    private final Position position;
    private final Position child;
    private final FeatureSpace space;
    private final NodeSet closed;
    private final Novelty movesOffered = new Novelty();
    private final Novelty adviceOffered = new Novelty();
    private final Novelty outliersOffered = new Novelty();
    private final long[] nearestFirst;

    /** Each box's best moves. */
    private final Candidates favourites = new Candidates();

    /** Each box's best moves to squares that the cell has not tried, however bad they look. */
    private final Candidates outliers = new Candidates();

    private final Candidates[] advice = new Candidates[ADVISORS.length];
    private int best = SearchGraph.NO_NODE;
    private long bestScore = Long.MAX_VALUE;
    private long bestCell = Long.MAX_VALUE;
    private int nodesSinceGain;
    private boolean canPack;

    /**
     * A search with no position yet.
     *
     * @param aim the history's own problem, or that of getting to some other layout
     * @param perRegion in choosing the best position, how many half steps of the plan a region less is worth
     */
    FeatureSearch(AttemptHistory history, Problem aim, Plan plan, AttemptSettings settings, int perRegion) {
        SearchContext context = history.context();
        Problem problem = context.problem();
        this.settings = settings;
        tuning = problem.tuning();
        this.perRegion = perRegion;
        aimRules = new PrunerFactory(aim, context.work());
        aimPruner = aimRules.pruner(aim.equals(problem) ? Set.of() : AIM_RULES, Guarantee.SOLVABILITY);
        board = problem.board();
        work = context.work();
        graph = context.graph();
        pruner = context.pruner(Pruning.ALL);
        repeatedPruner = context.pruner(REPEATED_RULES);
        scorer = new Scorer(history, aim, plan, settings);
        position = new Position(problem);
        child = new Position(problem);
        space = new FeatureSpace(work);
        closed = new NodeSet(work);
        nearestFirst = new long[Bits.count(problem.origins())];
        Arrays.setAll(advice, unused -> new Candidates());
        work.spend(Cost.SEARCH_SETUP);
    }

    /** Adds a position that some search of this direction has reached. */
    void startFrom(int node) {
        graph.load(node, position);
        if (closed.add(node) && isAlive(node, position)) {
            expand(node, 0, Long.MAX_VALUE);
        }
    }

    /** Expands one node; false if there was none left. */
    boolean advance() {
        if (!space.select()) {
            return false;
        }
        do {
            int node = play(space.selectedMove(), position);
            if (!graph.hasSolution() && closed.add(node) && isAlive(node, position)) {
                if (work.audits()) {
                    long predicted = SearchFeatures.EULER.upTo(space.selectedKey());
                    Audit.require(
                            predicted == SearchFeatures.EULER.upTo(scorer.score(position)), "the features of a move");
                }
                expand(node, (int) (space.selectedKey() >>> Feature.BITS), space.selectedRank());
                break;
            }
        } while (!graph.hasSolution() && space.selectAgain());
        return true;
    }

    /** The nodes expanded since a better cell was last reached. */
    int nodesSinceGain() {
        return nodesSinceGain;
    }

    /** Gives the search's memory back to the budget, and returns its best position, or {@link SearchGraph#NO_NODE}. */
    int finish() {
        space.drop();
        closed.drop();
        aimRules.drop();
        return best;
    }

    private int play(long move, Position into) {
        graph.loadBoxes(MacroMove.node(move), into.boxes);
        into.carry(MacroMove.from(move), MacroMove.to(move), MacroMove.lastDirection(move));
        work.spend(Cost.MACRO_MOVE, board.words());
        return graph.visit(into, MacroMove.node(move));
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

    private void expand(int node, int weightSoFar, long parentCell) {
        work.countNode();
        long score = scorer.score(position);
        long cell = settings.demotes() ? settings.cell(score) : Math.min(parentCell, settings.cell(score));
        nodesSinceGain = cell < bestCell ? 0 : nodesSinceGain + 1;
        bestCell = Math.min(bestCell, cell);
        long weighed = score + SearchFeatures.TO_DO.field(perRegion * SearchFeatures.REGIONS.of(score) / 2);
        if (weighed < bestScore) {
            bestScore = weighed;
            best = node;
        }
        gatherMoves(node, score, cell);
        int weight = settings.sumsWeights() ? weightSoFar : 0;
        space.open(cell);
        for (Candidates picks : advice) {
            followAdvice(picks, weight, cell);
        }
        for (int i = 0; i < outliers.size(); i++) {
            outliersOffered.add(cell, Novelty.ANYWHERE, MacroMove.to(outliers.move(i)));
            queue(outliers, i, weight + 1);
        }
        int reach = Bits.count(position.region);
        for (int i = 0; i < favourites.size(); i++) {
            long move = favourites.move(i);
            int how = settings.contextOf(score, favourites.score(i), reach) * Board.DIRECTIONS
                    + MacroMove.lastDirection(move);
            queue(favourites, i, weight + (movesOffered.add(cell, MacroMove.from(move), how) ? 0 : 1));
        }
    }

    private void gatherMoves(int node, long score, long cell) {
        favourites.clear();
        outliers.clear();
        for (Candidates picks : advice) {
            picks.clear();
        }
        canPack = false;
        long enough = work.ticks() + tuning.ticks(Parameter.FESS_TICKS_PER_NODE);
        int movable = sortMovableBoxes(scorer.nextSquare());
        for (int i = 0; i < movable && (work.ticks() < enough || !canPack); i++) {
            int stops = scorer.lift(position, (int) nearestFirst[i]);
            for (int stop = 0; stop < stops; stop++) {
                offer(scorer.moveTo(stop, node), score, scorer.scoreAt(stop), cell);
            }
            favourites.keepBestOfBox(tuning.count(Parameter.FESS_MOVES_PER_BOX));
            outliers.keepBestOfBox(tuning.count(Parameter.FESS_MOVES_PER_BOX));
        }
    }

    private int sortMovableBoxes(int square) {
        int stride = board.stride();
        int count = 0;
        for (int box = Bits.first(position.boxes); box != Bits.NONE; box = Bits.next(position.boxes, box)) {
            if (position.canMove(box)) {
                long apart = (long) Math.abs(box / stride - square / stride) + Math.abs(box % stride - square % stride);
                nearestFirst[count++] = apart << Integer.SIZE | box;
            }
        }
        Arrays.sort(nearestFirst, 0, count);
        return count;
    }

    private void offer(long move, long before, long after, long cell) {
        favourites.add(after, move);
        canPack |= Advisor.PACKING.favours(before, after);
        if (!outliersOffered.has(cell, Novelty.ANYWHERE, MacroMove.to(move))) {
            outliers.add(after, move);
        }
        for (int i = 0; i < ADVISORS.length && after < before; i++) {
            if (ADVISORS[i].favours(before, after)) {
                advice[i].add(after, move);
            }
        }
    }

    /** An advisor's pick is its best move that leads somewhere new and not lost. */
    private void followAdvice(Candidates picks, int weight, long cell) {
        for (int tries = 0;
                tries < tuning.count(Parameter.FESS_ADVICE_TRIES) && picks.size() > 0 && !graph.hasSolution();
                tries++) {
            int pick = picks.best();
            long move = picks.move(pick);
            int node = play(move, child);
            if (!closed.contains(node) && isAlive(node, child)) {
                boolean fresh = adviceOffered.add(cell, MacroMove.from(move), MacroMove.to(move));
                queue(picks, pick, weight + (fresh || settings.cell(picks.score(pick)) < cell ? 0 : 1));
                return;
            }
            picks.remove(pick);
        }
    }

    private void queue(Candidates moves, int index, int weight) {
        space.add((long) Math.min(weight, MOST_WEIGHT) << Feature.BITS | moves.score(index), moves.move(index));
    }
}
