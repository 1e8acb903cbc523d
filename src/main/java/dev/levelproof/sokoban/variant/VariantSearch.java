package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.MacroMove;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.search.strategy.CompleteSearch;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A feature-space search. Positions fall into cells by their progress and by the boxes that they have wasted. Progress
 * is fewer tasks left, then fewer obstacles before the exit, then fewer separate areas; a position that falls back
 * keeps its parent's. Waste is no setback, as a level may demand it. The cells take turns, and each plays its move of
 * least weight, counted from the start.
 *
 * <p>The advisor's best moves weigh nothing. Its others and the single pushes weigh more, the further back their box
 * stands. Otherwise the boxes that are in nobody's way would be tried in all their combinations.
 *
 * <p>Every single push that is not proved needless is queued, so running dry proves the level unsolvable.
 */
final class VariantSearch implements CompleteSearch {
    // A move that is not advised weighs more the farther its box is from the targets, and if its cell has had it.
    private static final int BOXES_PER_WEIGHT = 3;
    private static final int REPEAT_WEIGHT = 2;

    private static final int FEATURE_BITS = 15;
    private static final int NO_CELL = -1;

    private final Board board;
    private final Work work;
    private final PushBound bound;
    private final Pruner pruner;
    private final Crossings crossings;
    private final VariantPosition position;
    private final MoveAdvisor advisor;
    private final MoveAdvisor.Choice bestDelivery = new MoveAdvisor.Choice();
    private final MoveAdvisor.Choice bestParking = new MoveAdvisor.Choice();
    private final VariantGraph graph;
    private final List<FeatureCell> cells = new ArrayList<>();
    private final Map<Long, FeatureCell> cellsByFeatures = new HashMap<>();
    private final int[] toNearestTarget;

    /** Each entry is a distance above a box. */
    private final long[] nearestFirst;

    /** The moves that each cell has had, with the cell's number in place of a node. */
    private final PositionTable offered;

    private final long[] offer = new long[1];
    private int turn;
    private int winner = Bits.NONE;

    /** The features are packed into one word, with the waste last, so that less is more progress. */
    private record FeatureCell(int number, long features, BucketQueue moves) {}

    VariantSearch(VariantProblem variant, PushBound bound, Set<Pruning> rules, Work work) {
        this.bound = bound;
        this.work = work;
        board = variant.board();
        pruner = new PrunerFactory(variant.problem(), work, variant.assumptions()).pruner(rules, Guarantee.SOLVABILITY);
        crossings = new Crossings(variant, work);
        position = new VariantPosition(variant);
        advisor = new MoveAdvisor(variant, bound, position, work);
        graph = new VariantGraph(variant, work);
        toNearestTarget = stepsFrom(variant.targets());
        nearestFirst = new long[Bits.count(board.boxes())];
        offered = new PositionTable(offer.length, work);
        enter(graph.intern(position, position.view.regionId()), 0, NO_CELL, 0);
    }

    /** For each square, the steps to the nearest of some squares on the empty floor. The set is used up. */
    private int[] stepsFrom(long[] reached) {
        int[] steps = new int[board.size()];
        long[] layer = board.newSet();
        for (int distance = 1; distance == 1 || !Bits.isEmpty(layer); distance++) {
            board.widen(reached, layer);
            Bits.and(layer, board.floor(), layer);
            Bits.andNot(layer, reached, layer);
            Bits.or(reached, layer, reached);
            for (int square : Bits.squares(layer)) {
                steps[square] = distance;
            }
            work.spend(Cost.CORRAL_AREA, board.words());
        }
        return steps;
    }

    @Override
    public String name() {
        return "variant";
    }

    @Override
    public SearchResult advance() {
        for (int tried = 0; tried < cells.size() && winner == Bits.NONE; tried++) {
            turn = (turn + 1) % cells.size();
            BucketQueue moves = cells.get(turn).moves();
            if (!moves.isEmpty()) {
                int weight = moves.lowestKey();
                play(moves.poll(), turn, weight);
                return SearchResult.RUNNING;
            }
        }
        return winner == Bits.NONE ? new SearchResult.Refuted(null) : new SearchResult.Found(graph.pathTo(winner));
    }

    /** Takes in legal pushes from the start, which come near to a win, and goes on from there as well. */
    void follow(Pushes pushes) {
        int node = VariantGraph.START;
        for (int i = 0; i < pushes.size() && winner == Bits.NONE; i++) {
            int to = pushes.box(i) + board.step(pushes.direction(i));
            node = play(MacroMove.of(node, pushes.box(i), to, pushes.direction(i)), NO_CELL, 0);
        }
    }

    private int play(long move, int parentCell, int weight) {
        graph.play(move, position);
        int known = graph.size();
        int node = graph.intern(position, position.view.regionId());
        if (node == known) {
            enter(node, move, parentCell, weight);
        }
        return node;
    }

    private void enter(int node, long move, int parentCell, int weight) {
        work.countNode();
        graph.link(node, move, 0);
        if (position.isWon()) {
            winner = node;
        } else if (bound.of(position) != PushBound.LOST && !pruner.prunes(position.view)) {
            queueMoves(node, cellOf(parentCell), weight);
        }
    }

    private FeatureCell cellOf(int parentCell) {
        int regions = position.view.countRegions();
        work.spend(Cost.CONNECTIVITY, (long) regions * board.words());
        long progress = append(append(advisor.begin(), crossings.toExit(position)), regions);
        if (parentCell != NO_CELL) {
            progress = Math.min(progress, cells.get(parentCell).features() >>> FEATURE_BITS);
        }
        return cellsByFeatures.computeIfAbsent(append(progress, bound.wasted()), features -> {
            cells.add(new FeatureCell(cells.size(), features, new BucketQueue(work)));
            return cells.get(cells.size() - 1);
        });
    }

    private static long append(long features, int feature) {
        return features << FEATURE_BITS | Math.min(feature, (1 << FEATURE_BITS) - 1);
    }

    private void queueMoves(int node, FeatureCell cell, int weight) {
        bestDelivery.clear();
        bestParking.clear();
        int boxes = sortBoxes();
        for (int rank = 0; rank < boxes; rank++) {
            queueMovesOf((int) nearestFirst[rank], node, cell, weight + 1 + rank / BOXES_PER_WEIGHT);
            queue(advisor.delivery, node, cell, weight + 1);
            bestDelivery.offer(advisor.delivery);
            bestParking.offer(advisor.parking);
        }
        if (bestParking.moreRegions < 0) {
            queue(bestParking, node, cell, weight);
        }
        queue(bestDelivery, node, cell, weight);
    }

    private int sortBoxes() {
        int boxes = 0;
        for (int box = Bits.first(position.boxes); box != Bits.NONE; box = Bits.next(position.boxes, box)) {
            nearestFirst[boxes++] = (long) toNearestTarget[box] << Integer.SIZE | box;
        }
        Arrays.sort(nearestFirst, 0, boxes);
        return boxes;
    }

    /** Queues the single pushes and the parking of a box, and leaves the advisor on it. */
    private void queueMovesOf(int box, int node, FeatureCell cell, int weight) {
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            if (position.canPush(box, direction)) {
                int to = box + board.step(direction);
                cell.moves().add(weight + repeatWeight(cell, box, to), MacroMove.of(node, box, to, direction));
            }
        }
        advisor.lookAt(box);
        if (advisor.parking.exists()) {
            queue(advisor.parking, node, cell, weight + repeatWeight(cell, box, advisor.parking.to));
        }
    }

    private int repeatWeight(FeatureCell cell, int from, int to) {
        offer[0] = MacroMove.of(cell.number(), from, to, 0);
        int known = offered.size();
        work.spend(Cost.FRONTIER_ADD);
        return offered.intern(offer, 0, 0) == known ? 0 : REPEAT_WEIGHT;
    }

    private void queue(MoveAdvisor.Choice choice, int node, FeatureCell cell, int weight) {
        if (choice.exists()) {
            cell.moves().add(weight, MacroMove.of(node, choice.from, choice.to, choice.lastDirection));
            work.spend(Cost.FRONTIER_ADD);
        }
    }
}
