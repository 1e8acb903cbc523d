package dev.levelproof.sokoban.search.meeting;

import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.search.fess.ShortAttempts;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.strategy.Task;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;

/** What each direction searches with. */
record Sides(Task task, ShortAttempts pushing, ShortAttempts pulling) {
    Sides(Task task, SplittableRandom random) {
        this(
                task,
                new ShortAttempts(task.pushing(), task.pulling(), random),
                new ShortAttempts(task.pulling(), task.pushing(), random));
    }

    SearchContext context(Motion motion) {
        return motion == Motion.PUSH ? task.pushing() : task.pulling();
    }

    /** The first of some nodes of one side that is not known to be lost, or else the last. */
    int firstNotLost(Motion motion, List<Integer> nodes) {
        SearchContext context = context(motion);
        Pruner patterns = context.pruner(Set.of(Pruning.KNOWN_PATTERNS));
        Position position = new Position(context.problem());
        for (int node : nodes) {
            context.graph().load(node, position);
            if (!context.graph().isLost(node) && !patterns.prunes(position)) {
                return node;
            }
        }
        return nodes.get(nodes.size() - 1);
    }

    ShortAttempts attempts(Motion motion) {
        return motion == Motion.PUSH ? pushing : pulling;
    }
}
