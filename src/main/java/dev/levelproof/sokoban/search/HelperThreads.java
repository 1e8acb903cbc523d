package dev.levelproof.sokoban.search;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.search.graph.MeetingTable;
import dev.levelproof.sokoban.search.strategy.Role;
import dev.levelproof.sokoban.search.strategy.Task;
import dev.levelproof.sokoban.search.strategy.Team;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import org.jspecify.annotations.Nullable;

/**
 * The spare cores that have joined a hard level. Each runs a portfolio with a seed and a graph of its own, and shares
 * what the {@link Team} holds. Under an effort limit none join: the result must not depend on the threads.
 */
final class HelperThreads implements AutoCloseable {
    /** Far from the seeds that the level's own thread counts through. */
    private static final int SEED_SPACING = 1_000_000;

    private final Meter levelMeter;
    private final SpareCores spareCores;
    private volatile Answer answer = new Answer.Unknown(0);
    private volatile @Nullable RuntimeException fault;
    private volatile boolean closed;

    HelperThreads(Meter levelMeter, SpareCores spareCores) {
        this.levelMeter = levelMeter;
        this.spareCores = levelMeter.budget().effort() == Budget.UNLIMITED ? spareCores : SpareCores.NONE;
    }

    /** Takes on every core that is idle. */
    void recruit(Task task) {
        Team team = task.team();
        // With spare goals there is no backward search, and a helper could do nothing but repeat the forward one.
        while (task.forward().mustFillEveryTarget()
                && team.threads() < MeetingTable.MOST_THREADS
                && !answer.isSettled()) {
            int thread = team.threads();
            Task.Scope scope = thread == 1 && team.spent() < task.tuning().ticks(Parameter.LAST_HANDOVER_TICKS)
                    ? Task.Scope.PUSHING
                    : Task.Scope.LIGHT;
            Role role = new Role(team, thread, scope, task.seed() + thread * SEED_SPACING, task.guide());
            Board board = task.forward().board();
            if (!spareCores.tryRun(() -> help(board, task.tuning(), role))) {
                return;
            }
            team.join(scope);
        }
    }

    /** What the helpers have found so far. */
    Answer answer() {
        RuntimeException failed = fault;
        if (failed != null) {
            throw new IllegalStateException("A spare core's search failed", failed);
        }
        return answer;
    }

    private void help(Board board, Tuning tuning, Role role) {
        Budget budget = new Budget(null, Budget.UNLIMITED, levelMeter.budget().memoryBytes());
        Meter meter = new Meter(budget, () -> closed || levelMeter.isOutOfTime());
        try (HelperThreads none = new HelperThreads(meter, SpareCores.NONE)) {
            role.team().prepareMeetings(budget.memoryBytes());
            Answer found =
                    Solver.search(Problem.forward(board, Deadline.of(meter), tuning), new Work(meter), role, none);
            if (found.isSettled()) {
                // A refutation belongs to its thread, and that of a greedy search names nothing at fault.
                answer = found instanceof Answer.Unsolvable lost ? new Answer.Unsolvable(null, lost.provedBy()) : found;
            }
        } catch (RuntimeException e) {
            fault = e;
        }
    }

    @Override
    public void close() {
        closed = true;
    }
}
