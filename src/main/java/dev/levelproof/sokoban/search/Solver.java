package dev.levelproof.sokoban.search;

import dev.levelproof.level.Meter;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.SpareCores;
import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Deadline;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.search.optimize.Optimizer;
import dev.levelproof.sokoban.search.strategy.Task;

/** The way in to the searches. */
public final class Solver {
    /** A fresh start that runs out of memory sooner than this has too little memory to be worth repeating. */
    private static final long SHORTEST_USEFUL_START = 300 * Work.MILLISECOND;

    private Solver() {}

    /**
     * Looks for any solution on the calling thread. The board may have more goals than boxes; every box must then
     * reach one of them.
     */
    public static Answer solve(Board board, Meter meter) {
        return solve(Problem.forward(board, Deadline.of(meter)), new Work(meter), SpareCores.NONE);
    }

    /** Looks for any solution of a forward problem. */
    public static Answer solve(Problem problem, Work work, SpareCores spareCores) {
        Board board = problem.board();
        if (board.isSolved()) {
            return new Answer.Solved("", "start");
        }
        if (Bits.count(board.boxes()) > Bits.count(board.goals()) || !Bits.isSubset(board.boxes(), problem.live())) {
            return new Answer.Unsolvable("start");
        }
        try (HelperThreads helpers = new HelperThreads(board, work.meter(), spareCores)) {
            Answer answer = search(problem, work, Task.Scope.FULL, 0, helpers);
            return answer.isSettled() ? answer : helpers.answer();
        }
    }

    /** When memory runs out, all tables are dropped, and the attempts, which need little, go on alone. */
    static Answer search(Problem problem, Work work, Task.Scope first, int seed, HelperThreads helpers) {
        long held = work.bytes();
        for (int restarts = 0; ; restarts++) {
            long began = work.ticks();
            Meter.Limit limit;
            try {
                Task.Scope scope = restarts == 0 ? first : Task.Scope.LIGHT;
                return new Portfolio(Task.of(problem, work, scope, seed + restarts), Portfolio.STRATEGIES).run(helpers);
            } catch (Work.Spent spent) {
                limit = spent.limit();
            } catch (OutOfMemoryError e) {
                // The heap is shared, so it can run out below this search's own cap. The tables are garbage by now.
                limit = Meter.Limit.MEMORY;
            } finally {
                work.release(work.bytes() - held);
            }
            if (limit != Meter.Limit.MEMORY || work.ticks() - began < SHORTEST_USEFUL_START) {
                work.meter().stop(restarts > 0 ? Meter.Limit.MEMORY : limit);
                return new Answer.Unknown();
            }
        }
    }

    /** Spends what {@code optimize} allows on a shorter solution, and on the proof that there is none shorter. */
    public static Solution.Moves shorten(Problem problem, Work work, String solution, Optimize optimize) {
        return optimize == Optimize.NONE
                ? new Solution.Moves(solution, null)
                : Optimizer.improve(problem, work, solution, optimize);
    }
}
