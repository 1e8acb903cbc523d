package dev.levelproof.sokoban.search.meeting;

import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.search.fess.ShortAttempts;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.strategy.Task;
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

    ShortAttempts attempts(Motion motion) {
        return motion == Motion.PUSH ? pushing : pulling;
    }
}
