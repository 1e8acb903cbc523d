package dev.levelproof.sokoban.search;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Guide;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.proof.Refutation;
import dev.levelproof.sokoban.search.optimize.Optimizer;
import dev.levelproof.sokoban.search.strategy.Role;
import dev.levelproof.sokoban.search.strategy.Task;
import org.jspecify.annotations.Nullable;

/** The way in to the searches. */
public final class Solver {
    /** A fresh start that runs out of memory sooner than this has too little memory to be worth repeating. */
    private static final long SHORTEST_USEFUL_START = 300 * Work.MILLISECOND;

    /** Odd, and far from any sum of a restart's and a helper's offsets. */
    private static final int SEEDS_OF_A_TRY = 0x9E3779B9;

    private Solver() {}

    /**
     * Looks for any solution on the calling thread. The board may have more goals than boxes; every box must then
     * reach one of them.
     */
    public static Answer solve(Board board, Meter meter) {
        return solve(Problem.forward(board, Deadline.of(meter)), new Work(meter), SpareCores.NONE);
    }

    /** Looks for any solution of a forward problem, or for a proof that there is none. */
    public static Answer solve(Problem problem, Work work, SpareCores spareCores) {
        return solve(problem, work, spareCores, null, 0);
    }

    /**
     * The same, with what is known of the level's past.
     *
     * @param tries how often it has been searched in vain. Each count makes other random choices.
     */
    public static Answer solve(Problem problem, Work work, SpareCores spareCores, @Nullable Guide guide, int tries) {
        Board board = problem.board();
        if (board.isSolved()) {
            return new Answer.Solved("", "start");
        }
        if (Bits.count(board.boxes()) > Bits.count(board.goals()) || !Bits.isSubset(board.boxes(), problem.live())) {
            return new Answer.Unsolvable(Refutation.ofWholeLevel(new PrunerFactory(problem, work)), "start");
        }
        try (HelperThreads helpers = new HelperThreads(work.meter(), spareCores)) {
            Answer answer =
                    search(problem, work, Role.leading(Task.Scope.FULL, tries * SEEDS_OF_A_TRY, guide), helpers);
            return answer.isSettled() || !helpers.answer().isSettled() ? answer : helpers.answer();
        }
    }

    /** When memory runs out, all tables are dropped, and the searches that need little go on alone. */
    static Answer search(Problem problem, Work work, Role first, HelperThreads helpers) {
        long held = work.bytes();
        int mostPlaced = 0;
        Role role = first;
        for (int restarts = 0; ; restarts++) {
            long began = work.ticks();
            Meter.Limit limit;
            Task task = null;
            try {
                task = Task.of(problem, work, role);
                return new Portfolio(task, Portfolio.STRATEGIES).run(helpers);
            } catch (Work.Spent spent) {
                limit = spent.limit();
            } catch (OutOfMemoryError e) {
                // The heap is shared, so it can run out below this search's own cap. The tables are garbage by now.
                limit = Meter.Limit.MEMORY;
            } finally {
                mostPlaced = task == null
                        ? mostPlaced
                        : Math.max(mostPlaced, task.pushing().graph().mostPlaced());
                work.release(work.bytes() - held);
            }
            if (limit != Meter.Limit.MEMORY || work.ticks() - began < SHORTEST_USEFUL_START) {
                work.meter().stop(restarts > 0 ? Meter.Limit.MEMORY : limit);
                return new Answer.Unknown(mostPlaced);
            }
            role = role.restarted();
        }
    }

    /** Spends what {@code optimize} allows on a shorter solution, and on the proof that there is none shorter. */
    public static Solution.Moves shorten(Problem problem, Work work, String solution, Optimize optimize) {
        return optimize == Optimize.NONE
                ? new Solution.Moves(solution, null)
                : Optimizer.improve(problem, work, solution, optimize);
    }
}
