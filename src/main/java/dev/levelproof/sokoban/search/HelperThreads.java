package dev.levelproof.sokoban.search;

import dev.levelproof.level.Budget;
import dev.levelproof.level.Meter;
import dev.levelproof.level.SpareCores;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Deadline;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.search.strategy.Task;
import org.jspecify.annotations.Nullable;

/**
 * The spare cores that have joined a hard level. Each runs the light strategies with a seed and tables of its own, so
 * they share nothing but the answer. Under an effort limit none join: the result must not depend on the threads.
 */
final class HelperThreads implements AutoCloseable {
    /** Far from the seeds that the level's own thread counts through. */
    private static final int SEED_SPACING = 1_000_000;

    private final Board board;
    private final Meter levelMeter;
    private final SpareCores spareCores;
    private volatile Answer answer = new Answer.Unknown(0);
    private volatile @Nullable RuntimeException fault;
    private volatile boolean closed;
    private int size;

    HelperThreads(Board board, Meter levelMeter, SpareCores spareCores) {
        this.board = board;
        this.levelMeter = levelMeter;
        this.spareCores = levelMeter.budget().effort() == Budget.UNLIMITED ? spareCores : SpareCores.NONE;
    }

    int size() {
        return size;
    }

    /** Takes on a core if one is idle, and returns what the helpers have found so far. */
    Answer addAndPoll() {
        RuntimeException failed = fault;
        if (failed != null) {
            throw new IllegalStateException("A spare core's search failed", failed);
        }
        int seed = (size + 1) * SEED_SPACING;
        if (!answer.isSettled() && spareCores.tryRun(() -> help(seed))) {
            size++;
        }
        return answer;
    }

    /** What the helpers have found so far. */
    Answer answer() {
        return answer;
    }

    private void help(int seed) {
        Budget budget = new Budget(null, Budget.UNLIMITED, levelMeter.budget().memoryBytes());
        Meter meter = new Meter(budget, () -> closed || levelMeter.isOutOfTime());
        try (HelperThreads none = new HelperThreads(board, meter, SpareCores.NONE)) {
            Answer found = Solver.search(
                    Problem.forward(board, Deadline.of(meter)), new Work(meter), Task.Scope.LIGHT, seed, null, none);
            if (found.isSettled()) {
                answer = found;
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
