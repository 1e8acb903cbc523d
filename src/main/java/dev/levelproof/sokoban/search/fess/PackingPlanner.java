package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.BoxMoves;
import dev.levelproof.sokoban.board.moves.MacroMove;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.ArrayList;
import java.util.List;

/**
 * Works out in which order to fill the targets, by emptying them in the other direction. A box that can get to the
 * {@link Sink} does so and vanishes, so the board clears quickly. When none can, one is parked out of the way. The best
 * line, reversed, is the plan.
 */
final class PackingPlanner {
    private static final int MOST_WEIGHT = 511;
    private static final long ROOT = -1;

    /** Above any score: it sends a parking square that the cell has tried to the back of its box's list. */
    private static final long TRIED = 1L << Feature.BITS;

    private final Problem problem;
    private final Board board;
    private final Work work;
    private final Sink sink;
    private final AttemptSettings settings;
    private final BoxMoves moves;
    private final Connectivity connectivity;
    private final Pruner pruner;
    private final Position position;
    private final PositionTable table;
    private final FeatureSpace space;
    private final Novelty novelty = new Novelty();
    private final Candidates exits = new Candidates(1);
    private final Candidates parkings;
    private final int[] distanceToTargets;
    private final int[] distanceToStarts;
    private final long[] allSinks;

    /** The sinks that are open in the position at hand, and after each node. */
    private final long[] sinks;

    private long[] sinksAfter = new long[0];
    private long[] moveInto = new long[0];
    private int best = SearchGraph.NO_NODE;
    private long bestScore = Long.MAX_VALUE;
    private int nodesSinceGain;

    /** Plans a problem by searching the one that undoes it, which is the context's own or a part of that. */
    PackingPlanner(SearchContext undoing, Problem undo, Sink sink, AttemptSettings settings) {
        this.sink = sink;
        this.settings = settings;
        problem = undo.reversed();
        board = problem.board();
        work = undoing.work();
        pruner = undoing.pruner(Pruning.WITHOUT_SEARCHES);
        moves = new BoxMoves(undo, work);
        connectivity = new Connectivity(board, work, moves);
        position = new Position(undo);
        table = new PositionTable(board.words(), work);
        space = new FeatureSpace(work);
        distanceToTargets = problem.loneBox().distancesTo(problem.motion(), problem.targetSquares());
        distanceToStarts = problem.loneBox()
                .distancesTo(undo.motion(), Bits.squares(Bits.minus(problem.origins(), problem.targets())));
        allSinks = sink.squares(problem, moves);
        sinks = allSinks.clone();
        parkings = new Candidates(undo.tuning().count(Parameter.PLANNER_PARKINGS_PER_BOX));
        work.spend(Cost.PLANNER_SETUP, board.size());
        for (int player : undo.firstPlayers()) {
            position.set(undo.origins(), player);
            visit(ROOT, 0, Long.MAX_VALUE);
        }
    }

    /** Plays one move; false once the plan is whole or nothing is left to try. */
    boolean advance() {
        if (PlanFeatures.BOXES_LEFT.of(bestScore) == 0 || !space.select()) {
            return false;
        }
        long move = space.selectedMove();
        int to = MacroMove.to(move);
        load(MacroMove.node(move));
        if (Bits.has(sinks, to)) {
            Bits.remove(position.boxes, MacroMove.from(move));
            position.settle(to, Bits.NONE);
            if (sink == Sink.EACH_START) {
                Bits.remove(sinks, to);
            }
        } else {
            position.carry(MacroMove.from(move), to, MacroMove.lastDirection(move));
        }
        work.spend(Cost.MACRO_MOVE, board.words());
        visit(move, (int) (space.selectedKey() >>> Feature.BITS), space.selectedRank());
        return true;
    }

    /** The nodes expanded since the board was last emptier than ever. */
    int nodesSinceGain() {
        return nodesSinceGain;
    }

    private void load(int node) {
        table.loadPieces(node, position.boxes);
        System.arraycopy(sinksAfter, node * sinks.length, sinks, 0, sinks.length);
    }

    private void visit(long move, int weight, long parentCell) {
        int node = table.size();
        if (table.intern(position.boxes, position.regionId(), 0) != node) {
            return;
        }
        if (node == moveInto.length) {
            moveInto = work.grow(moveInto, 2 * node + 64);
            sinksAfter = work.grow(sinksAfter, moveInto.length * sinks.length);
        }
        moveInto[node] = move;
        System.arraycopy(sinks, 0, sinksAfter, node * sinks.length, sinks.length);
        int left = Bits.count(position.boxes) - Bits.countCommon(position.boxes, homes());
        if (left > 0 && pruner.prunes(position)) {
            return;
        }
        work.countNode();
        connectivity.survey(position);
        int packed = Bits.countCommon(position.boxes, problem.targets());
        int distance = 0;
        for (int box = Bits.first(position.boxes); box != Bits.NONE; box = Bits.next(position.boxes, box)) {
            distance += distanceToTargets[box];
        }
        long score = score(left, packed, connectivity.regions(), connectivity.euler(), distance);
        nodesSinceGain = PlanFeatures.OBSTRUCTION.upTo(score) < PlanFeatures.OBSTRUCTION.upTo(bestScore)
                ? 0
                : nodesSinceGain + 1;
        if (score < bestScore) {
            bestScore = score;
            best = node;
        }
        if (left > 0) {
            long cell = Math.min(parentCell, PlanFeatures.CUT_OFF.upTo(score));
            gatherMoves(node, cell, left, packed, distance);
            queueMoves(cell, weight);
        }
    }

    /** A box that is where one starts may stay there for the whole plan. */
    private long[] homes() {
        return sink == Sink.EACH_START ? sinks : problem.origins();
    }

    /** Fewer boxes left, then fewer on targets, then a more open board. */
    private long score(int left, int packed, int regions, int euler, int distance) {
        return PlanFeatures.BOXES_LEFT.field(left)
                | PlanFeatures.OBSTRUCTION.field(settings.parksAside() ? packed + 2 * regions : packed)
                | PlanFeatures.CUT_OFF.field(regions)
                | PlanFeatures.EULER.centred(settings.axes() == AttemptSettings.Axes.WITH_EULER ? euler : 0)
                | PlanFeatures.TIE_BREAK.inverse(distance);
    }

    private void gatherMoves(int node, long cell, int left, int packed, int distance) {
        exits.clear();
        parkings.clear();
        for (int box = Bits.first(position.boxes);
                box != Bits.NONE && exits.size() < problem.tuning().count(Parameter.PLANNER_MOST_EXITS);
                box = Bits.next(position.boxes, box)) {
            int stops = position.canMove(box) ? lift(box) : 0;
            int othersLeft = left - (Bits.has(homes(), box) ? 0 : 1);
            int othersPacked = packed - (Bits.has(problem.targets(), box) ? 1 : 0);
            int exit = farthestSink(stops, box);
            if (exit != Bits.NONE) {
                long score = exitScore(othersLeft, othersPacked, box);
                (othersLeft < left ? exits : parkings).add(score, MacroMove.of(node, box, exit, 0));
            }
            for (int stop = 0; stop < stops && exit == Bits.NONE && exits.size() == 0; stop++) {
                int to = moves.square(stop);
                if (!Bits.has(sinks, to)) {
                    int nowPacked = othersPacked + (Bits.has(problem.targets(), to) ? 1 : 0);
                    int nowDistance = distance - distanceToTargets[box] + distanceToTargets[to];
                    long score = score(
                            othersLeft + 1,
                            nowPacked,
                            connectivity.regionsAt(stop),
                            connectivity.eulerAt(stop),
                            nowDistance);
                    long tried = novelty.has(cell, Novelty.ANYWHERE, to) ? TRIED : 0;
                    parkings.add(tried | score, MacroMove.of(node, box, to, moves.lastDirection(stop)));
                }
            }
            parkings.nextBox();
            exits.nextBox();
            work.spend(Cost.PLANNER_STOP, stops);
        }
    }

    private int lift(int box) {
        int stops = moves.generate(position, box);
        connectivity.lift(box);
        return stops;
    }

    /** The farthest leaves the nearer sinks to boxes that have less choice. */
    private int farthestSink(int stops, int box) {
        for (int stop = stops - 1; stop >= 0; stop--) {
            if (Bits.has(sinks, moves.square(stop)) && moves.square(stop) != box) {
                return moves.square(stop);
            }
        }
        return Bits.NONE;
    }

    private long exitScore(int left, int packed, int box) {
        int outOfReach = sink == Sink.ANY_START ? Bits.count(Bits.minus(allSinks, moves.stopSquares())) : 0;
        return score(left, packed, 2 * outOfReach + connectivity.regionsWithoutBox(), 0, exitOrder(box));
    }

    /** Higher goes first: the target nearest to the starts, varied by the salt. */
    private int exitOrder(int box) {
        return 1000
                - Math.min(distanceToStarts[box], 900)
                + (settings.salt() & 3) * (settings.salt() & 3) * settings.jitter(box, box);
    }

    private void queueMoves(long cell, int weight) {
        space.open(cell);
        Candidates list = exits.size() > 0 ? exits : parkings;
        int favourite = list.best();
        for (int i = 0; i < list.size(); i++) {
            int cost = i == favourite ? 0 : 1;
            cost = exits.size() > 0 ? cost : parkingCost(cell, list.move(i), cost);
            long key = (long) Math.min(weight + cost, MOST_WEIGHT) << Feature.BITS | (list.score(i) & ~TRIED);
            space.add(key, list.move(i));
        }
    }

    private int parkingCost(long cell, long move, int costByScore) {
        int from = MacroMove.from(move);
        int to = MacroMove.to(move);
        return switch (settings.parking()) {
            case BEST_FIRST -> costByScore;
            case NEW_MOVES_FIRST -> novelty.add(cell, from, MacroMove.lastDirection(move)) ? 0 : 1;
            case NEW_SQUARES_FIRST -> novelty.add(cell, Novelty.ANYWHERE, to) ? 0 : novelty.add(cell, from, to) ? 1 : 2;
        };
    }

    /** The best line so far, played the right way round. The planner's memory goes back to the budget. */
    PackingPlan finish() {
        List<PackingPlan.Stage> stages = new ArrayList<>();
        for (int node = best;
                node != SearchGraph.NO_NODE && moveInto[node] != ROOT;
                node = MacroMove.node(moveInto[node])) {
            load(node);
            position.settle(table.player(node), Bits.NONE);
            stages.add(new PackingPlan.Stage(position.boxes.clone(), position.region.clone(), feedOf(moveInto[node])));
        }
        stages.add(new PackingPlan.Stage(problem.targets(), board.floor(), board.newSet()));
        space.drop();
        table.drop();
        work.release((long) Long.BYTES * (moveInto.length + sinksAfter.length));
        return new PackingPlan(board, stages, distanceToTargets);
    }

    /** The squares from which the box of a step could be brought in; none if the step only shifts a parked box. */
    private long[] feedOf(long move) {
        int parent = MacroMove.node(move);
        load(parent);
        if (!Bits.has(sinks, MacroMove.to(move))) {
            return board.newSet();
        }
        position.settle(table.player(parent), Bits.NONE);
        position.findMoves();
        moves.generate(position, MacroMove.from(move));
        long[] feed = moves.stopSquares();
        Bits.add(feed, MacroMove.from(move));
        return feed;
    }
}
