package dev.levelproof.sokoban.search;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Unit;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Pushes;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.Pruning;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** Shortens a solution, and proves it shortest where the budget allows. Whenever it is stopped, it has an answer. */
final class Optimizer {
    private static final long AUTO_TICKS = 2 * Work.MILLISECOND;
    private static final long TURN = 50_000;

    private final Course forward;
    private final Board board;
    private final Work work;
    private Answer best;

    private Optimizer(Course forward, Work work, Answer first) {
        this.forward = forward;
        this.work = work;
        board = forward.board();
        best = first;
    }

    static Answer improve(Course forward, Work work, Answer first, Optimize optimize) {
        Optimizer optimizer = new Optimizer(forward, work, first);
        try {
            optimizer.prove(optimize);
        } catch (Work.Spent spent) {
            work.meter().stop(spent.limit());
        }
        return optimizer.best;
    }

    private void prove(Optimize optimize) {
        if (!forward.hasDistanceTable()) {
            return;
        }
        String known = Objects.requireNonNull(best.solution());
        boolean moves = optimize == Optimize.MOVES;
        Guarantee fewest = moves ? Guarantee.FEWEST_MOVES : Guarantee.FEWEST_PUSHES;
        int length = moves ? known.length() : Pushes.of(board, known).size();
        List<ExactSearch> searches = new ArrayList<>();
        for (Course course : moves ? List.of(forward) : List.of(forward, forward.reversed())) {
            searches.add(new ExactSearch(course, work, new Pruner(course, work, Pruning.ALL, fewest), fewest, length));
        }
        long end = optimize == Optimize.AUTO ? work.ticks() + AUTO_TICKS : Long.MAX_VALUE;
        while (work.ticks() < end) {
            for (ExactSearch search : searches) {
                for (long turnEnd = work.ticks() + TURN; work.ticks() < turnEnd; ) {
                    if (search.advance() == Search.Status.EXHAUSTED) {
                        Pushes shorter = search.shorter();
                        best = best.improved(
                                shorter == null ? known : shorter.toLurd(board), moves ? Unit.MOVES : Unit.PUSHES);
                        return;
                    }
                }
            }
        }
    }
}
