package dev.levelproof.sokoban.search.graph;

import dev.levelproof.search.Bits;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.deadlock.Pruner;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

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
    private static final int EXAMINED = 4;
    private static final int FLAG_BITS = 3;

    private final Problem forward;
    private final Board board;
    private final PositionTable table;
    private final boolean twoWay;
    private final int start;
    private final int[] ends;
    private final Work work;
    private @Nullable MeetingTable meetings;
    private int thread;
    private int mostPlaced;
    private int lastForward = NO_NODE;
    private int firstBackward = NO_NODE;

    public SearchGraph(Problem forward, Work work) {
        this.forward = forward;
        this.work = work;
        board = forward.board();
        table = new PositionTable(board.words(), work);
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
        int known = table.size();
        int node = visit(position.boxes, position.regionId(), parent);
        if (meetings != null && node == known) {
            int other = meetings.enter(Bits.hash(position.boxes, position.regionId()), isBackward(node), thread);
            if (other >= 0) {
                meetings.send(other, lineTo(node));
            }
        }
        return node;
    }

    private int visit(long[] boxes, int regionId, int parent) {
        long direction = table.tag(parent) & BACKWARD;
        int node = table.intern(boxes, regionId, (parent + 1L) << FLAG_BITS | direction);
        if (direction != BACKWARD) {
            mostPlaced = Math.max(mostPlaced, Bits.countCommon(boxes, board.goals()));
        }
        if ((table.tag(node) & BACKWARD) != direction) {
            lastForward = direction == BACKWARD ? node : parent;
            firstBackward = direction == BACKWARD ? parent : node;
        } else if (!twoWay && Bits.isSubset(boxes, board.goals())) {
            lastForward = node;
        }
        return node;
    }

    private boolean isBackward(int node) {
        return (table.tag(node) & BACKWARD) != 0;
    }

    public boolean isRoot(int node) {
        return table.tag(node) >>> FLAG_BITS == 0;
    }

    /** From now on, looks for meetings with other threads; and takes in the lines that they have sent. */
    public void exchange(MeetingTable shared, int ownThread) {
        meetings = shared;
        thread = ownThread;
        for (Line line = shared.receive(thread); line != null && !hasSolution(); line = shared.receive(thread)) {
            enter(line);
        }
    }

    public Line lineTo(int last) {
        List<Integer> way = wayBackFrom(last);
        Collections.reverse(way);
        work.spend(Cost.GAP_COMPARISON, (long) way.size() * board.words());
        return new Line(this, way);
    }

    /** Takes in a line of this level, and returns its last node. It stops early where it completes a solution. */
    public int enter(Line line) {
        long[] boxes = line.rootBoxes();
        int node = table.find(boxes, line.rootPlayer());
        for (int move = 0; move < line.length() && !hasSolution(); move++) {
            node = visit(boxes, line.play(move, boxes), node);
        }
        work.spend(Cost.GAP_COMPARISON, (line.length() + 1L) * board.words());
        return node;
    }

    /** A new set of a node's boxes. */
    public long[] boxes(int node) {
        long[] boxes = board.newSet();
        table.loadPieces(node, boxes);
        return boxes;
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
        table.loadPieces(node, into);
    }

    public void load(int node, Position into) {
        table.loadPieces(node, into.boxes);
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

    /** Notes that all pruning rules have let a node pass, so that the dear ones need not be asked again. */
    public void markExamined(int node) {
        table.setTag(node, table.tag(node) | EXAMINED);
    }

    public boolean isExamined(int node) {
        return (table.tag(node) & EXAMINED) != 0;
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
            table.loadPieces(previous, before);
            table.loadPieces(node, after);
            route.append(before, table.player(previous), after, table.player(node), pushes);
            previous = node;
        }
        return pushes;
    }
}
