package dev.levelproof.judge.loop;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Source;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.CancellationException;

/** Searches on the thread that asks for the replies. Interrupting that thread ends the search. */
final class CallingThreadJudge implements Judges {
    private final SolveOptions options;
    private final Deque<Request> queued = new ArrayDeque<>();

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
    public void submit(Request request) {
        queued.add(request);
    }

    @Override
    public List<Reply> take(Duration wait) {
        Request request = queued.remove();
        Reply reply = Reply.to(request, () -> request.perform(options));
        if (options.cancelled().getAsBoolean()) {
            // The outcome would claim that the budget was spent.
            Source at = request.level().source();
            throw new CancellationException(
                    "interrupted while judging " + at.pack() + ":" + at.line() + ": level " + at.index());
        }
        return List.of(reply);
    }

    @Override
    public void close() {}
}
