package dev.levelproof.sokoban.search.local;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.FloorWindow;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.search.local.WindowSearch.Reached;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Lowers an objective by one {@link WindowSearch} after another. It keeps every position that one has reached, and the
 * longer the best of them resists, the more often it goes back to a worse one.
 */
final class Descent {
    private static final int[] MOST_BOXES = {6, 6, 12, 24};
    private static final int[] PERCENT_STEPS_ASIDE = {0, 20, 60};
    private static final int MOST_SLACK = 4;
    private static final int LEAST_POSITIONS = 300;
    private static final int MOST_LONGER_SEARCHES = 6;
    private static final int PERCENT_BACK_FOR_A_FAILURE = 5;
    private static final int MOST_PERCENT_BACK = 70;
    private static final int RIVALS = 3;

    private final SearchContext context;
    private final Board board;
    private final WindowSearch search;
    private final Objective objective;
    private final SplittableRandom random;
    private final Position position;
    private final int mostBoxes;
    private final int percentAside;
    private final TreeMap<Integer, List<Reached>> byValue = new TreeMap<>();
    private final Map<Integer, Integer> triesOfNode = new HashMap<>();
    private int searches;
    private int failures;

    Descent(
            SearchContext context,
            WindowSearch search,
            Objective objective,
            int[] firstNodes,
            SplittableRandom random) {
        this.context = context;
        this.search = search;
        this.objective = objective;
        this.random = random;
        board = context.problem().board();
        position = new Position(context.problem());
        mostBoxes = Nearness.any(MOST_BOXES, random);
        percentAside = Nearness.any(PERCENT_STEPS_ASIDE, random);
        for (int node : firstNodes) {
            context.graph().load(node, position);
            if (!context.pruner(Pruning.ALL).prunes(position)) {
                keep(new Reached(node, objective.value(position)));
            }
        }
    }

    /** Whether there is more to try, if so many searches in a row may fail to better the best. */
    boolean goesOn(int patience) {
        return !byValue.isEmpty() && byValue.firstKey() > 0 && failures < patience;
    }

    /** The best node, or {@link SearchGraph#NO_NODE} if it could not begin. */
    int best() {
        return byValue.isEmpty()
                ? SearchGraph.NO_NODE
                : byValue.firstEntry().getValue().get(0).node();
    }

    void advance() {
        failures++;
        Reached from = choose();
        triesOfNode.merge(from.node(), 1, Integer::sum);
        int slack = random.nextInt(100) < percentAside ? 1 + random.nextInt(MOST_SLACK) : 0;
        int longer = Math.min(Integer.numberOfTrailingZeros(++searches), MOST_LONGER_SEARCHES);
        keep(search.improve(from, objective, movable(from.node()), slack, LEAST_POSITIONS * (1 + longer * longer)));
    }

    private void keep(Reached reached) {
        if (reached.value() != Objective.HOPELESS && triesOfNode.putIfAbsent(reached.node(), 0) == null) {
            failures = byValue.isEmpty() || reached.value() < byValue.firstKey() ? 0 : failures;
            byValue.computeIfAbsent(reached.value(), value -> new ArrayList<>()).add(reached);
        }
    }

    /** The rank of the value is uniform in its logarithm. Among equals, one that was seldom tried goes first. */
    private Reached choose() {
        boolean back = random.nextInt(100) < Math.min(MOST_PERCENT_BACK, PERCENT_BACK_FOR_A_FAILURE * failures);
        int rank = back ? (int) StrictMath.pow(byValue.size() + 1, random.nextDouble()) - 1 : 0;
        List<Reached> equals = new ArrayList<>(byValue.values()).get(Math.min(rank, byValue.size() - 1));
        Reached chosen = equals.get(equals.size() - 1);
        for (int i = 0; i < RIVALS; i++) {
            Reached rival = equals.get(random.nextInt(equals.size()));
            chosen = tries(rival) < tries(chosen) ? rival : chosen;
        }
        return chosen;
    }

    private int tries(Reached reached) {
        return triesOfNode.getOrDefault(reached.node(), 0);
    }

    /** The boxes of a window around something to do that is at hand, and wherever they get to. */
    private long[] movable(int node) {
        context.graph().load(node, position);
        long[] atHand = board.newSet();
        long[] centres = board.newSet();
        board.widen(position.region, atHand);
        objective.findWork(position, centres);
        Bits.and(
                !Bits.intersect(centres, atHand) || random.nextInt(4) == 0 ? position.boxes : centres, atHand, centres);
        FloorWindow window = new FloorWindow(
                board, board.floor(), Nearness.any(Bits.squares(centres), random), random, context.work());
        int boxes = 2 + random.nextInt(mostBoxes);
        boolean grew = true;
        while (grew && Bits.countCommon(window.squares(), position.boxes) < boxes) {
            grew = window.grow();
        }
        window.drop();
        return Bits.minus(board.floor(), Bits.minus(position.boxes, window.squares()));
    }
}
