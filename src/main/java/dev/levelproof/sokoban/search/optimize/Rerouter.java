package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import org.jspecify.annotations.Nullable;

/**
 * Shortens a solution one box at a time. The other boxes keep their pushes, in order; the one box may take any route
 * and may move at any moment between them. That removes detours however far apart their two ends lie.
 */
final class Rerouter {
    private static final int OTHERS_PUSH = Board.DIRECTIONS;
    private static final int ACTION_BITS = 3;

    private final Problem problem;
    private final Board board;
    private final Work work;
    private final Position position;
    private final BucketQueue open;

    /** A state is the number of the others' pushes played, the box's square and the player's region. */
    private final PositionTable closed;

    private final long[] state = new long[1];
    private long[] actionInto = new long[0];

    // The task in hand.
    private Pushes others = new Pushes();
    private long[] othersAfter = new long[0];
    private int[] distanceLeft = new int[0];
    private int pushesToBeat;

    Rerouter(Problem problem, Work work) {
        this.problem = problem;
        this.work = work;
        board = problem.board();
        position = new Position(problem);
        open = new BucketQueue(work);
        closed = new PositionTable(state.length, work);
    }

    /** The solution with a shorter route for the box that starts on a square, or {@code null} if there is none. */
    @Nullable
    Pushes reroute(Pushes solution, int start) {
        others = new Pushes();
        int end = start;
        for (int i = 0; i < solution.size(); i++) {
            if (solution.box(i) == end) {
                end += board.step(solution.direction(i));
            } else {
                others.add(solution.box(i), solution.direction(i));
            }
        }
        pushesToBeat = solution.size() - others.size();
        distanceLeft = problem.loneBox().distancesTo(Motion.PUSH, new int[] {end});
        work.spend(Cost.REROUTE_PUSH, solution.size(), Cost.REROUTE_DISTANCES, board.size());
        if (distanceLeft[start] >= pushesToBeat) {
            return null;
        }
        replayOthers(start);
        return search(start);
    }

    private void replayOthers(int start) {
        int words = board.words();
        if (othersAfter.length < (others.size() + 1) * words) {
            othersAfter = work.grow(othersAfter, (others.size() + 1) * words);
        }
        long[] boxes = board.boxes().clone();
        Bits.remove(boxes, start);
        System.arraycopy(boxes, 0, othersAfter, 0, words);
        for (int i = 0; i < others.size(); i++) {
            Bits.move(boxes, others.box(i), others.box(i) + board.step(others.direction(i)));
            System.arraycopy(boxes, 0, othersAfter, (i + 1) * words, words);
        }
    }

    /** A*, in which only the box's own pushes cost anything. */
    private @Nullable Pushes search(int start) {
        closed.clear();
        open.clear();
        enter(0, start, board.player(), 0, Bits.NONE);
        while (!open.isEmpty()) {
            long action = open.poll();
            int parent = (int) (action >>> ACTION_BITS);
            int direction = (int) action & (1 << ACTION_BITS) - 1;
            int time = time(parent);
            int box = box(parent);
            int pushes = (int) closed.tag(parent);
            boolean won = direction == OTHERS_PUSH
                    ? enter(time + 1, box, others.box(time), pushes, action)
                    : enter(time, box + board.step(direction), box, pushes + 1, action);
            if (won) {
                return path(closed.size() - 1);
            }
        }
        return null;
    }

    /** Records a state and queues what can follow it; true if it is the last. */
    private boolean enter(int time, int box, int player, int pushes, long action) {
        System.arraycopy(othersAfter, time * board.words(), position.boxes, 0, board.words());
        Bits.add(position.boxes, box);
        position.settle(player, Bits.NONE);
        work.spend(Cost.REROUTE_STATE, board.words());
        state[0] = (long) time << Integer.SIZE | box;
        int node = closed.size();
        if (closed.intern(state, position.regionId(), pushes) != node) {
            return false;
        }
        if (node == actionInto.length) {
            actionInto = work.grow(actionInto, 2 * node + 64);
        }
        actionInto[node] = action;
        // The newest action is tried first, so going on with the same box, which saves walking, is queued last.
        boolean boxMovedLast = (action & OTHERS_PUSH) == 0;
        boolean othersCanPush = time < others.size() && canPush(others.box(time), others.direction(time));
        if (othersCanPush && boxMovedLast) {
            open.add(pushes + distanceLeft[box], (long) node << ACTION_BITS | OTHERS_PUSH);
        }
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int bound = pushes + 1 + distanceLeft[box + board.step(direction)];
            if (bound < pushesToBeat && canPush(box, direction)) {
                open.add(bound, (long) node << ACTION_BITS | direction);
            }
        }
        if (othersCanPush && !boxMovedLast) {
            open.add(pushes + distanceLeft[box], (long) node << ACTION_BITS | OTHERS_PUSH);
        }
        return time == others.size() && distanceLeft[box] == 0;
    }

    private boolean canPush(int box, int direction) {
        return Bits.has(position.region, box - board.step(direction))
                && Bits.has(position.free, box + board.step(direction));
    }

    private int time(int node) {
        closed.loadPieces(node, state);
        return (int) (state[0] >>> Integer.SIZE);
    }

    private int box(int node) {
        closed.loadPieces(node, state);
        return (int) state[0];
    }

    private Pushes path(int last) {
        Pushes pushes = new Pushes();
        for (long action = actionInto[last]; action != Bits.NONE; action = actionInto[(int) (action >>> ACTION_BITS)]) {
            int parent = (int) (action >>> ACTION_BITS);
            if ((action & OTHERS_PUSH) != 0) {
                pushes.add(others.box(time(parent)), others.direction(time(parent)));
            } else {
                pushes.add(box(parent), (int) action & Board.DIRECTIONS - 1);
            }
        }
        pushes.reverseFrom(0);
        return pushes;
    }
}
