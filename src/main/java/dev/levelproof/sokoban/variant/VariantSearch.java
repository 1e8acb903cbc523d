package dev.levelproof.sokoban.variant;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.BucketQueue;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.Pushes;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.search.strategy.CompleteSearch;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A feature-space search. Positions fall into cells by the tasks left, the obstacles before the exit and the number of
 * separate areas. The cells take turns, and each plays its move of least weight: the advisor's best moves weigh
 * nothing, its others a little, and single pushes most. A position that is no better than its parent's cell stays in
 * that cell.
 *
 * <p>Every single push that is not proved needless is queued, so running dry proves the level unsolvable.
 */
final class VariantSearch implements CompleteSearch {
    private static final int ADVISED_WEIGHT = 1;
    private static final int SINGLE_PUSH_WEIGHT = 2;
    private static final int FEATURE_BITS = 20;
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
    private int turn;
    private int winner = Bits.NONE;

    /** The features are packed so that less is better. */
    private record FeatureCell(long features, BucketQueue moves) {}

    VariantSearch(VariantProblem variant, PushBound bound, Set<Pruning> rules, Work work) {
        this.bound = bound;
        this.work = work;
        board = variant.board();
        pruner = new PrunerFactory(variant.problem(), work, variant.assumptions()).pruner(rules, Guarantee.SOLVABILITY);
        crossings = new Crossings(variant, work);
        position = new VariantPosition(variant);
        advisor = new MoveAdvisor(variant, bound, position, work);
        graph = new VariantGraph(variant, work);
        enter(graph.intern(position, position.view.regionId()), 0, NO_CELL, 0);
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
        return winner == Bits.NONE ? new SearchResult.Refuted() : new SearchResult.Found(graph.pathTo(winner));
    }

    /** Takes in legal pushes from the start, which win or come near to it, and goes on from there as well. */
    void follow(Pushes pushes) {
        int node = VariantGraph.START;
        for (int i = 0; i < pushes.size() && winner == Bits.NONE; i++) {
            int to = pushes.box(i) + board.step(pushes.direction(i));
            node = play(VariantGraph.move(node, pushes.box(i), to, pushes.direction(i)), NO_CELL, 0);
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
            queueMoves(node, cellOf(parentCell).moves(), weight);
        }
    }

    private FeatureCell cellOf(int parentCell) {
        int regions = position.view.countRegions();
        work.spend(Cost.CONNECTIVITY, (long) regions * board.words());
        long features = ((long) advisor.begin() << FEATURE_BITS | crossings.toExit(position)) << FEATURE_BITS | regions;
        if (parentCell != NO_CELL && features >= cells.get(parentCell).features()) {
            return cells.get(parentCell);
        }
        return cellsByFeatures.computeIfAbsent(features, unused -> {
            cells.add(new FeatureCell(features, new BucketQueue(work)));
            return cells.get(cells.size() - 1);
        });
    }

    private void queueMoves(int node, BucketQueue moves, int weight) {
        bestDelivery.clear();
        bestParking.clear();
        for (int box = Bits.first(position.boxes); box != Bits.NONE; box = Bits.next(position.boxes, box)) {
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                if (position.canPush(box, direction)) {
                    long push = VariantGraph.move(node, box, box + board.step(direction), direction);
                    moves.add(weight + SINGLE_PUSH_WEIGHT, push);
                }
            }
            advisor.lookAt(box);
            queue(advisor.parking, node, moves, weight + ADVISED_WEIGHT);
            queue(advisor.delivery, node, moves, weight + ADVISED_WEIGHT);
            bestDelivery.offer(advisor.delivery);
            bestParking.offer(advisor.parking);
        }
        if (bestParking.moreRegions < 0) {
            queue(bestParking, node, moves, weight);
        }
        queue(bestDelivery, node, moves, weight);
    }

    private void queue(MoveAdvisor.Choice choice, int node, BucketQueue moves, int weight) {
        if (choice.exists()) {
            moves.add(weight, VariantGraph.move(node, choice.from, choice.to, choice.lastDirection));
            work.spend(Cost.FRONTIER_ADD);
        }
    }
}
