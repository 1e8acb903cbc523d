package dev.levelproof.sokoban.search;

import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.BucketQueue;
import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Matching;
import dev.levelproof.sokoban.board.Position;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.deadlock.Pruner;

/**
 * Single steps, always from the position that the matching puts nearest to the end. It discards only what is proved
 * lost, so it is complete, and running dry proves the level unsolvable.
 *
 * <p>A step is queued under a cheap estimate and costs nothing more until it is chosen.
 */
final class GreedySearch implements Search {
    private final Course course;
    private final Work work;
    private final Trail trail;
    private final Pruner pruner;
    private final Matching matching;
    private final Position position;
    private final NodeSet closed;
    private final BucketQueue open;

    GreedySearch(Course course, Work work, Trail trail, Pruner pruner) {
        this.course = course;
        this.work = work;
        this.trail = trail;
        this.pruner = pruner;
        matching = new Matching(course, work);
        position = new Position(course);
        closed = new NodeSet(work);
        open = new BucketQueue(work);
        for (int root : trail.roots(course)) {
            trail.load(root, position);
            closed.add(root);
            expand(root);
        }
    }

    @Override
    public Status advance() {
        if (open.isEmpty()) {
            return Status.EXHAUSTED;
        }
        long step = open.poll();
        trail.loadBoxes(Step.node(step), position.boxes);
        position.step(Step.box(step), Step.direction(step));
        int node = trail.visit(position, Step.node(step));
        work.spend(100 + 30L * position.boxes.length);
        if (!trail.hasSolution() && closed.add(node) && !trail.isLost(node)) {
            expand(node);
        }
        return Status.RUNNING;
    }

    private void expand(int node) {
        work.countNode();
        if (pruner.prunes(position) || matching.cost(position.boxes, position.player()) == Matching.IMPOSSIBLE) {
            trail.markLost(node);
            return;
        }
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            long[] movable = position.moves[direction];
            for (int box = Bits.first(movable); box != Bits.NONE; box = Bits.next(movable, box)) {
                int bound = matching.boundAfter(box, course.stanceAfter(box, direction));
                if (bound != Matching.IMPOSSIBLE) {
                    open.add(Math.max(bound, 0), Step.of(node, box, direction));
                }
            }
        }
    }
}
