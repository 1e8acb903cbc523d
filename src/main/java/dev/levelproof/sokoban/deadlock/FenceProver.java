package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.Step;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.function.Consumer;

/**
 * Searches a few boxes alone, to prove that they can neither reach targets nor get away. A box that leaves the fence's
 * neighbourhood is taken off the board. Both that and giving up early only ever miss a proof: nothing but running dry
 * counts as one.
 */
final class FenceProver {
    private final Problem problem;
    private final Board board;
    private final Work work;
    private final Pruner pruner;
    private final Position position;
    private final PositionTable seen;
    private final BucketQueue open;

    FenceProver(Problem problem, Work work, Pruner pruner) {
        this.problem = problem;
        this.work = work;
        this.pruner = pruner;
        board = problem.board();
        position = new Position(problem);
        seen = new PositionTable(board.words(), work);
        open = new BucketQueue(work);
    }

    boolean provesLost(long[] boxes, int player, long[] neighbourhood) {
        seen.clear();
        open.clear();
        work.spend(Cost.FENCE_SEARCH);
        position.set(boxes, player);
        while (!position.isFinal() && seen.size() < problem.tuning().count(Parameter.FENCE_MOST_NODES)) {
            int known = seen.size();
            int node = seen.intern(position.boxes, position.regionId(), 0);
            if (node == known && !pruner.prunes(position)) {
                queueSteps(node, neighbourhood);
            }
            if (open.isEmpty()) {
                return true;
            }
            play(open.poll(), neighbourhood);
        }
        return false;
    }

    /** The positions of the last search. */
    void forEachSeen(Consumer<Position> action) {
        for (int node = 0; node < seen.size(); node++) {
            seen.loadPieces(node, position.boxes);
            position.settle(seen.player(node), Bits.NONE);
            action.accept(position);
        }
    }

    private void queueSteps(int node, long[] neighbourhood) {
        int boxes = Bits.count(position.boxes);
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            long[] movable = position.moves[direction];
            for (int box = Bits.first(movable); box != Bits.NONE; box = Bits.next(movable, box)) {
                int to = box + board.step(direction);
                int left = Bits.has(neighbourhood, to) ? boxes : boxes - 1;
                open.add(
                        problem.tuning().count(Parameter.FENCE_BOX_WEIGHT) * left
                                + (Bits.has(position.region, to) ? 0 : 1),
                        Step.of(node, box, direction));
            }
        }
    }

    private void play(long step, long[] neighbourhood) {
        int box = Step.box(step);
        int offset = board.step(Step.direction(step));
        seen.loadPieces(Step.node(step), position.boxes);
        if (Bits.has(neighbourhood, box + offset) || !Bits.has(problem.live(), box + offset)) {
            position.step(box, Step.direction(step));
        } else {
            Bits.remove(position.boxes, box);
            position.settle(box, Bits.NONE);
        }
        work.spend(Cost.FENCE_STEP, board.words());
    }
}
