package dev.levelproof.judge.loop;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Source;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.sokoban.search.Answer;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Searches on the thread that asks for the answers. Interrupting that thread ends the search. */
final class CallingThreadJudge implements Judges {
    private final SolveOptions options;
    private final Deque<LevelTask> queued = new ArrayDeque<>();

    CallingThreadJudge(Budget budget, Optimize optimize) {
        options = new SolveOptions(
                budget, optimize, optimize != Optimize.NONE, SpareCores.NONE, Thread.currentThread()::isInterrupted);
    }

    @Override
    public Budget budget() {
        return options.budget();
    }

    @Override
    public boolean hasRoom() {
        return queued.isEmpty();
    }

    @Override
    public void submit(LevelTask task) {
        queued.add(task);
    }

    @Override
    public List<Answer> take(Duration wait) {
        LevelTask task = queued.remove();
        Answer answer = task.designRules().isEmpty()
                ? new Answer(task, Judgement.of(task.level(), options), null)
                : Answer.ofDesignReview(task, options);
        if (options.cancelled().getAsBoolean()) {
            // The outcome would claim that the budget was spent.
            Source at = task.level().source();
            throw new CancellationException(
                    "interrupted while judging " + at.pack() + ":" + at.line() + ": level " + at.index());
        }
        return List.of(answer);
    }

    @Override
    public void close() {}
}
