package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.geometry.Walks;
import dev.levelproof.sokoban.board.moves.Step;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;

/**
 * Dijkstra's search for the shortest solution that stays in the {@link Vicinity} of a known one. It proves nothing.
 * Stopped early, it still has the best short cut that it has found to a position of the known solution.
 */
final class VicinitySearch {
    /** What a solution's length is made of. */
    enum Metric {
        PUSHES(1, false),
        MOVES(1, true),
        /** Moves, with a push so dear that it is hardly ever traded for a shorter walk. */
        PUSHES_THEN_MOVES(64, true);

        private final int push;
        private final boolean countsWalking;

        Metric(int push, boolean countsWalking) {
            this.push = push;
            this.countsWalking = countsWalking;
        }
    }

    private static final int ROOT = 0;

    private final Problem problem;
    private final Board board;
    private final Work work;
    private final Pushes known;
    private final Metric metric;
    private final int seed;
    private final Position position;
    private final Walks walks;
    private final BucketQueue open;

    /** The known solution's positions come first. Each one's tag is its index there, plus one, until it is reached. */
    private final PositionTable positions;

    private final int[] knownLength;
    private long[] stepInto = new long[0];

    // The best solution so far leads to this node, and goes on with the known one's pushes from this index.
    private int joint = ROOT;
    private int resumeAt;
    private int gain;

    /** The seed chooses among solutions of the same length. */
    VicinitySearch(Problem problem, Work work, Pushes known, Metric metric, int seed) {
        this.problem = problem;
        this.work = work;
        this.known = known;
        this.metric = metric;
        this.seed = seed;
        board = problem.board();
        position = new Position(problem);
        walks = new Walks(board);
        open = new BucketQueue(work);
        positions = new PositionTable(board.words(), work);
        knownLength = work.grow(new int[0], known.size() + 1);
    }

    void run(Vicinity.Reach reach) {
        Vicinity vicinity = new Vicinity(problem, work, known, reach);
        enterKnown();
        position.set(board.boxes(), board.player());
        positions.setTag(ROOT, 0);
        queueSteps(vicinity, ROOT, board.player(), 0);
        while (!open.isEmpty()) {
            int length = open.lowestKey();
            long step = open.poll();
            int box = Step.box(step);
            positions.loadPieces(Step.node(step), position.boxes);
            Bits.move(position.boxes, box, box + board.step(Step.direction(step)));
            int node = arrive(step, length);
            if (node == PositionTable.ABSENT) {
                continue;
            }
            if (Bits.isSubset(position.boxes, board.goals())) {
                join(node, known.size(), length);
                return;
            }
            queueSteps(vicinity, node, box, length);
        }
    }

    boolean hasGained() {
        return gain > 0;
    }

    /** A solution that is no longer than the known one by this search's metric. */
    Pushes best() {
        Pushes pushes = new Pushes();
        for (int node = joint; node != ROOT; node = Step.node(stepInto[node])) {
            pushes.add(Step.box(stepInto[node]), Step.direction(stepInto[node]));
        }
        pushes.reverseFrom(0);
        for (int i = resumeAt; i < known.size(); i++) {
            pushes.add(known.box(i), known.direction(i));
        }
        return pushes;
    }

    private void enterKnown() {
        Bits.copy(board.boxes(), position.boxes);
        int player = board.player();
        intern(player, 1);
        for (int i = 0; i < known.size(); i++) {
            int box = known.box(i);
            int step = board.step(known.direction(i));
            measureWalks(player, box - step);
            knownLength[i + 1] = knownLength[i] + lengthOfPush(box - step);
            Bits.move(position.boxes, box, box + step);
            player = box;
            intern(player, i + 2);
        }
    }

    private int intern(int player, int tag) {
        work.spend(Cost.VICINITY_STEP, board.words());
        if (metric.countsWalking) {
            return positions.intern(position.boxes, player, tag);
        }
        position.settle(player, Bits.NONE);
        return positions.intern(position.boxes, position.regionId(), tag);
    }

    /** The node that a step has led to, or {@link PositionTable#ABSENT} if it was reached before. */
    private int arrive(long step, int length) {
        int unused = positions.size();
        int node = intern(Step.box(step), 0);
        int knownIndex = (int) positions.tag(node) - 1;
        if (node != unused && knownIndex < 0) {
            return PositionTable.ABSENT;
        }
        if (node >= stepInto.length) {
            stepInto = work.grow(stepInto, node + node / 2 + 64);
        }
        stepInto[node] = step;
        if (knownIndex >= 0) {
            positions.setTag(node, 0);
            join(node, knownIndex, length);
        }
        return node;
    }

    private void join(int node, int knownIndex, int length) {
        if (knownLength[knownIndex] - length >= gain) {
            gain = knownLength[knownIndex] - length;
            joint = node;
            resumeAt = knownIndex;
        }
    }

    private void queueSteps(Vicinity vicinity, int node, int player, int length) {
        if (metric.countsWalking) {
            position.settle(player, Bits.NONE);
        }
        work.countNode();
        work.spend(Cost.VICINITY_NODE, board.words());
        position.findMoves();
        long hash = vicinity.hash(position.boxes);
        boolean measured = false;
        for (int turn = 0; turn < Board.DIRECTIONS; turn++) {
            // The order of the steps decides between equal paths; it varies so that no direction always goes first.
            int direction = (turn ^ seed ^ -(length & 1)) & Board.DIRECTIONS - 1;
            int step = board.step(direction);
            long[] movable = position.moves[direction];
            for (int box = Bits.first(movable); box != Bits.NONE; box = Bits.next(movable, box)) {
                if (Bits.has(problem.live(), box + step)
                        && vicinity.contains(hash ^ vicinity.change(box, box + step))) {
                    if (!measured) {
                        measureWalks(player, Bits.NONE);
                        measured = true;
                    }
                    open.add(length + lengthOfPush(box - step), Step.of(node, box, direction));
                }
            }
        }
    }

    private void measureWalks(int player, int until) {
        if (metric.countsWalking) {
            work.spend(Cost.WALK, walks.measure(player, position.boxes, until));
        }
    }

    private int lengthOfPush(int from) {
        return metric.push + (metric.countsWalking ? walks.lengthTo(from) : 0);
    }
}
