package dev.levelproof.sokoban.search;

import dev.levelproof.level.Budget;
import dev.levelproof.level.Meter;
import dev.levelproof.level.SpareCores;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Work;
import org.jspecify.annotations.Nullable;

/**
 * The spare cores that have joined a hard level. Each makes {@link Attempts} with a seed and tables of its own, so they
 * share nothing but the answer. Under an effort limit none join, because the result must not depend on the threads.
 */
final class Crew implements AutoCloseable {
    /** Far from the seeds that the level's own thread counts through. */
    private static final int SEED_SPACING = 1_000_000;

    private final Board board;
    private final Meter levelMeter;
    private final SpareCores spareCores;
    private volatile Answer answer = Answer.UNKNOWN;
    private volatile @Nullable RuntimeException fault;
    private volatile boolean dismissed;
    private int size;

    Crew(Board board, Meter levelMeter, SpareCores spareCores) {
        this.board = board;
        this.levelMeter = levelMeter;
        this.spareCores = levelMeter.budget().effort() == Budget.UNLIMITED ? spareCores : SpareCores.NONE;
    }

    int size() {
        return size;
    }

    /** Takes on a core if one is idle, and returns what the crew has found so far. */
    Answer recruitAndAsk() {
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

    /** What the crew has found so far. */
    Answer answer() {
        return answer;
    }

    private void help(int seed) {
        Budget budget = new Budget(null, Budget.UNLIMITED, levelMeter.budget().memoryBytes());
        Meter meter = new Meter(budget, () -> dismissed || levelMeter.isOutOfTime());
        try (Crew none = new Crew(board, meter, SpareCores.NONE)) {
            Answer found =
                    Solver.search(Course.forward(board), new Work(meter), Portfolio.Lineup.ATTEMPTS_ONLY, seed, none);
            if (found.isSettled()) {
                answer = found;
            }
        } catch (RuntimeException e) {
            fault = e;
        }
    }

    @Override
    public void close() {
        dismissed = true;
    }
}
