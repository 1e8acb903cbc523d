package dev.levelproof.sokoban.search;

import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.Pruning;
import java.util.ArrayList;
import java.util.List;

/** Runs the searches in turn, under doubling budgets, until one of them settles the level. */
final class Portfolio {
    private static final long FIRST_TURN = 20_000;
    private static final long LONGEST_TURN = 20 * Work.MILLISECOND;

    private Portfolio() {}

    static Answer run(Course forward, Work work) {
        Trail trail = new Trail(forward, work);
        List<Search> searches = new ArrayList<>();
        for (Course course : forward.mustFillEveryTarget() ? List.of(forward.reversed(), forward) : List.of(forward)) {
            Pruner pruner = new Pruner(course, work, Pruning.ALL, Guarantee.SOLVABILITY);
            searches.add(new GreedySearch(course, work, trail, pruner));
        }
        for (long turn = FIRST_TURN; ; turn = Math.min(2 * turn, LONGEST_TURN)) {
            for (Search search : searches) {
                for (long end = work.ticks() + turn; work.ticks() < end; ) {
                    Search.Status status = search.advance();
                    if (trail.hasSolution()) {
                        return Answer.solved(trail.solution().toLurd(forward.board()), "greedy");
                    }
                    if (status == Search.Status.EXHAUSTED) {
                        return Answer.unsolvable("greedy");
                    }
                }
            }
        }
    }
}
