package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.geometry.Walks;
import dev.levelproof.sokoban.board.moves.Step;
import dev.levelproof.sokoban.board.problem.Matching;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.search.graph.Audit;
import org.jspecify.annotations.Nullable;

/**
 * A* for the fewest pushes or the fewest moves, below the length of a solution that is known already.
 *
 * <p>The matching falls by at most one a push, so it is consistent: the first time that a position is taken under its
 * true key, it has been reached by a shortest way. Steps are queued under a lower bound on that key, and go back into
 * the queue if it proves too low.
 */
final class ExactSearch implements Proof {
    private static final int NO_PARENT = -1;

    private final Problem problem;
    private final Board board;
    private final Work work;
    private final Pruner pruner;
    private final boolean countsWalking;
    private final Matching matching;
    private final Walks walks;
    private final Position position;
    private final BucketQueue open;

    /** A position's tag is its distance from the root. */
    private final PositionTable closed;

    private final int firstBound;
    private int lengthToBeat;
    private int highestKey;
    private long[] stepInto = new long[0];
    private @Nullable Pushes shorter;

    /** Only a forward problem can count walking. */
    ExactSearch(Problem problem, Work work, Pruner pruner, Guarantee fewest, int lengthToBeat) {
        this.problem = problem;
        this.work = work;
        this.pruner = pruner;
        this.lengthToBeat = lengthToBeat;
        board = problem.board();
        countsWalking = fewest == Guarantee.FEWEST_MOVES;
        matching = new Matching(problem, work);
        walks = new Walks(board);
        position = new Position(problem);
        open = new BucketQueue(work);
        closed = new PositionTable(board.words(), work);
        for (int player : problem.firstPlayers()) {
            position.set(problem.origins(), player);
            consider(Step.of(NO_PARENT, 0, 0), 0, Integer.MAX_VALUE);
        }
        firstBound = bound();
    }

    @Override
    public void beat(int length) {
        lengthToBeat = length;
    }

    @Override
    public double progress() {
        return (double) (provedBound() - firstBound) / Math.max(1, lengthToBeat - firstBound);
    }

    @Override
    public int provedBound() {
        return Math.min(Math.max(firstBound, highestKey), lengthToBeat);
    }

    private int bound() {
        return open.isEmpty() ? lengthToBeat : open.lowestKey();
    }

    @Override
    public @Nullable Pushes shorter() {
        return shorter;
    }

    @Override
    public boolean advance() {
        if (shorter != null || bound() >= lengthToBeat) {
            return false;
        }
        int key = open.lowestKey();
        highestKey = Math.max(highestKey, key);
        long step = open.poll();
        int parent = Step.node(step);
        closed.loadPieces(parent, position.boxes);
        int length = (int) closed.tag(parent) + 1;
        if (countsWalking) {
            int pushFrom = Step.box(step) - board.step(Step.direction(step));
            work.spend(Cost.WALK, walks.measure(closed.player(parent), position.boxes, pushFrom));
            length += walks.lengthTo(pushFrom);
        }
        position.step(Step.box(step), Step.direction(step));
        work.spend(Cost.EXACT_STEP, board.words());
        if (closed.find(position.boxes, playerKey()) == PositionTable.ABSENT) {
            consider(step, length, key);
        }
        return true;
    }

    private int playerKey() {
        return countsWalking ? position.player() : position.regionId();
    }

    private void consider(long step, int length, int key) {
        work.countNode();
        int estimate = matching.cost(position.boxes, position.player());
        if (work.audits()) {
            Audit.position(problem, position, estimate);
        }
        if (length + estimate >= lengthToBeat) {
            return;
        }
        if (length + estimate > key) {
            open.add(length + estimate, step);
            return;
        }
        int node = closed.intern(position.boxes, playerKey(), length);
        if (node == stepInto.length) {
            stepInto = work.grow(stepInto, node + node / 2 + 64);
        }
        stepInto[node] = step;
        if (position.isFinal()) {
            shorter = pathTo(node);
        } else if (!pruner.prunes(position)) {
            queueSteps(node, length, length + estimate);
        }
    }

    private void queueSteps(int node, int length, int key) {
        if (countsWalking) {
            work.spend(Cost.WALK, walks.measure(position.player(), position.boxes, Bits.NONE));
        }
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            long[] movable = position.moves[direction];
            for (int box = Bits.first(movable); box != Bits.NONE; box = Bits.next(movable, box)) {
                int cost = 1 + (countsWalking ? walks.lengthTo(box - board.step(direction)) : 0);
                int bound =
                        Math.max(key, length + cost + matching.boundAfter(box, problem.stanceAfter(box, direction)));
                if (bound < lengthToBeat) {
                    open.add(bound, Step.of(node, box, direction));
                }
            }
        }
    }

    private Pushes pathTo(int node) {
        Pushes pushes = new Pushes();
        for (long step = stepInto[node]; Step.node(step) != NO_PARENT; step = stepInto[Step.node(step)]) {
            int direction = Step.direction(step);
            if (problem.isForward()) {
                pushes.add(Step.box(step), direction);
            } else {
                pushes.add(Step.box(step) + board.step(direction), Board.opposite(direction));
            }
        }
        if (problem.isForward()) {
            pushes.reverseFrom(0);
        }
        return pushes;
    }
}
