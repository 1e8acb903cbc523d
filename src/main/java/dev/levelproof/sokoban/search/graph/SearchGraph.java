package dev.levelproof.sokoban.search.graph;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.PositionTable;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Pushes;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.deadlock.Pruner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Every position that any search of a portfolio has reached, each with a link towards the start or towards the solved
 * board. A search that steps on a position of the other direction has found a solution, so this one table serves as
 * transposition table, meeting place and goal test.
 */
public final class SearchGraph {
    public static final int NO_NODE = -1;

    // A tag is the parent plus one, above these flags.
    private static final int BACKWARD = 1;
    private static final int LOST = 2;
    private static final int FLAG_BITS = 2;

    private final Problem forward;
    private final Board board;
    private final PositionTable table;
    private final boolean twoWay;
    private final int start;
    private final int[] ends;
    private int mostPlaced;
    private int lastForward = NO_NODE;
    private int firstBackward = NO_NODE;

    public SearchGraph(Problem forward, Work work) {
        this.forward = forward;
        board = forward.board();
        table = new PositionTable(board, work);
        twoWay = forward.mustFillEveryTarget();
        start = addRoots(forward)[0];
        ends = twoWay ? addRoots(forward.reversed()) : new int[0];
    }

    private int[] addRoots(Problem problem) {
        Position position = new Position(problem);
        int[] roots = problem.firstPlayers();
        for (int i = 0; i < roots.length; i++) {
            position.set(problem.origins(), roots[i]);
            roots[i] = table.intern(position.boxes, position.regionId(), problem.isForward() ? 0 : BACKWARD);
        }
        return roots;
    }

    public int[] roots(Problem problem) {
        return problem.isForward() ? new int[] {start} : ends;
    }

    /** The node of a position that was reached by moving one box from {@code parent}. */
    public int visit(Position position, int parent) {
        long direction = table.tag(parent) & BACKWARD;
        int node = table.intern(position.boxes, position.regionId(), (parent + 1L) << FLAG_BITS | direction);
        if (direction != BACKWARD) {
            mostPlaced = Math.max(mostPlaced, Bits.countCommon(position.boxes, board.goals()));
        }
        if ((table.tag(node) & BACKWARD) != direction) {
            lastForward = direction == BACKWARD ? node : parent;
            firstBackward = direction == BACKWARD ? parent : node;
        } else if (!twoWay && position.isFinal()) {
            lastForward = node;
        }
        return node;
    }

    /** The most boxes on goals in any position that pushes have reached. */
    public int mostPlaced() {
        return mostPlaced;
    }

    /** A square of the node's region. */
    public int player(int node) {
        return table.player(node);
    }

    public void loadBoxes(int node, long[] into) {
        table.loadBoxes(node, into);
    }

    public void load(int node, Position into) {
        table.loadBoxes(node, into.boxes);
        into.settle(table.player(node), Bits.NONE);
    }

    /** A node and its ancestors, ending with a root. */
    public List<Integer> wayBackFrom(int last) {
        List<Integer> way = new ArrayList<>();
        for (int node = last; node != NO_NODE; node = (int) (table.tag(node) >>> FLAG_BITS) - 1) {
            way.add(node);
        }
        return way;
    }

    /** Only what a {@link Pruner} or a failed matching has proved may be marked. */
    public void markLost(int node) {
        table.setTag(node, table.tag(node) | LOST);
    }

    public boolean isLost(int node) {
        return (table.tag(node) & LOST) != 0;
    }

    public boolean hasSolution() {
        return lastForward != NO_NODE;
    }

    /** The pushes from the start, through the meeting, to the solved board. */
    public Pushes solution() {
        List<Integer> path = wayBackFrom(lastForward);
        Collections.reverse(path);
        path.addAll(wayBackFrom(firstBackward));
        BoxRoute route = new BoxRoute(forward);
        Pushes pushes = new Pushes();
        long[] before = board.newSet();
        long[] after = board.newSet();
        int previous = path.get(0);
        for (int node : path.subList(1, path.size())) {
            table.loadBoxes(previous, before);
            table.loadBoxes(node, after);
            route.append(before, table.player(previous), after, table.player(node), pushes);
            previous = node;
        }
        return pushes;
    }
}
