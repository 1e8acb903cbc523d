package dev.levelproof.sokoban.search.local;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.geometry.FloorWindow;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.search.graph.ShortSearch;
import dev.levelproof.sokoban.search.local.WindowSearch.Reached;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.TreeMap;

/**
 * Lowers the {@link Nearness} to a layout by one {@link WindowSearch} after another. It keeps every position that one
 * has reached, and the longer the best of them resists, the more often it goes back to a worse one.
 */
public final class Descent implements ShortSearch {
    private static final int[] MOST_BOXES = {5, 10};
    private static final int[] PERCENT_STEPS_ASIDE = {0, 20};

    private final SearchContext context;
    private final Board board;
    private final WindowSearch search;
    private final Problem aim;
    private final Nearness nearness;
    private final SplittableRandom random;
    private final Position position;
    private final int mostBoxes;
    private final int percentAside;
    private final int patience;
    private final TreeMap<Integer, List<Reached>> byValue = new TreeMap<>();
    private final Map<Integer, Integer> triesOfNode = new HashMap<>();
    private int searches;
    private int failures;

    /**
     * Sets out for the targets of {@code aim}, whose table of distances must have been made.
     *
     * @param savings see {@link Nearness}
     * @param patience how many searches in a row may fail to better the best
     */
    public Descent(
            SearchContext context,
            Problem aim,
            int[] savings,
            int[] firstNodes,
            int patience,
            SplittableRandom random) {
        this.context = context;
        this.aim = aim;
        this.patience = patience;
        this.random = random;
        board = aim.board();
        search = new WindowSearch(context);
        nearness = new Nearness(aim, savings, context.work(), random);
        position = new Position(context.problem());
        mostBoxes = Nearness.any(MOST_BOXES, random);
        percentAside = Nearness.any(PERCENT_STEPS_ASIDE, random);
        for (int node : firstNodes) {
            context.graph().load(node, position);
            if (!context.pruner(Pruning.ALL).prunes(position)) {
                keep(new Reached(node, nearness.valueWhole(position)));
            }
        }
    }

    @Override
    public boolean advance() {
        if (byValue.isEmpty() || byValue.firstKey() == 0 || failures++ == patience) {
            return false;
        }
        int node = choose().node();
        triesOfNode.merge(node, 1, Integer::sum);
        context.graph().load(node, position);
        Reached from = new Reached(node, nearness.valueWhole(position));
        nearness.fixAllBut(windowBoxes(), position);
        int slack = random.nextInt(100) < percentAside
                ? 1 + random.nextInt(aim.tuning().count(Parameter.WINDOW_MOST_SLACK))
                : 0;
        int longer = Math.min(
                Integer.numberOfTrailingZeros(++searches),
                Math.min(failures / 2, aim.tuning().count(Parameter.WINDOW_MOST_LENGTHENING)));
        keep(search.improve(
                from, nearness, slack, aim.tuning().count(Parameter.WINDOW_LEAST_POSITIONS) * (1 + longer * longer)));
        return true;
    }

    @Override
    public int finish() {
        search.drop();
        return byValue.isEmpty()
                ? SearchGraph.NO_NODE
                : byValue.firstEntry().getValue().get(0).node();
    }

    private void keep(Reached reached) {
        if (reached.value() != Nearness.HOPELESS && triesOfNode.putIfAbsent(reached.node(), 0) == null) {
            failures = byValue.isEmpty() || reached.value() < byValue.firstKey() ? 0 : failures;
            byValue.computeIfAbsent(reached.value(), value -> new ArrayList<>()).add(reached);
        }
    }

    /** The rank of the value is uniform in its logarithm. Among equals, one that was seldom tried goes first. */
    private Reached choose() {
        boolean back = random.nextInt(100)
                < Math.min(
                        aim.tuning().count(Parameter.DESCENT_MOST_PERCENT_BACK),
                        aim.tuning().count(Parameter.DESCENT_PERCENT_BACK_PER_FAILURE) * failures);
        int rank = back ? (int) StrictMath.pow(byValue.size() + 1, random.nextDouble()) - 1 : 0;
        List<Reached> equals = new ArrayList<>(byValue.values()).get(Math.min(rank, byValue.size() - 1));
        Reached chosen = equals.get(equals.size() - 1);
        for (int i = 0; i < aim.tuning().count(Parameter.DESCENT_RIVALS); i++) {
            Reached rival = equals.get(random.nextInt(equals.size()));
            chosen = tries(rival) < tries(chosen) ? rival : chosen;
        }
        return chosen;
    }

    private int tries(Reached reached) {
        return triesOfNode.getOrDefault(reached.node(), 0);
    }

    /** The boxes of a window, and those that are bound for it. */
    private long[] windowBoxes() {
        FloorWindow window = new FloorWindow(board, board.floor(), centre(), random, context.work());
        int wanted = aim.tuning().count(Parameter.WINDOW_FEWEST_BOXES) + random.nextInt(mostBoxes);
        long[] boxes = board.newSet();
        do {
            nearness.findBoxesOf(window.squares(), boxes);
        } while (Bits.count(boxes) < wanted && window.grow());
        window.drop();
        return boxes;
    }

    /** Something to do that is at hand, or else where the player comes nearest to something that is not. */
    private int centre() {
        long[] atHand = board.newSet();
        long[] tasks = board.newSet();
        board.widen(position.region, atHand);
        nearness.findWork(position, tasks);
        if (aim.lastPlayer() != Bits.NONE && !Bits.has(position.region, aim.lastPlayer())) {
            Bits.add(tasks, aim.lastPlayer());
        }
        if (Bits.isEmpty(tasks) || random.nextInt(100) < aim.tuning().count(Parameter.PERCENT_WINDOWS_ANYWHERE)) {
            Bits.copy(position.boxes, tasks);
        }
        if (!Bits.intersect(tasks, atHand)
                || random.nextInt(100) < aim.tuning().count(Parameter.PERCENT_WINDOWS_OUT_OF_REACH)) {
            int task = Nearness.any(Bits.squares(tasks), random);
            if (Bits.has(atHand, task)) {
                return task;
            }
            FloorWindow around = new FloorWindow(board, board.floor(), task, random, context.work());
            while (!Bits.intersect(around.squares(), atHand)) {
                around.grow();
            }
            around.drop();
            Bits.copy(around.squares(), tasks);
        }
        Bits.and(tasks, atHand, tasks);
        return Nearness.any(Bits.squares(tasks), random);
    }
}
