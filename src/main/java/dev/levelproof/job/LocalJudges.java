package dev.levelproof.job;

import dev.levelproof.judge.JudgePool;
import dev.levelproof.judge.Judged;
import dev.levelproof.level.Budget;
import dev.levelproof.level.Outcome;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The threads of this process. */
final class LocalJudges implements Judges {
    private final Assignment assignment;
    private final long runId;
    private final JudgePool pool;
    private final Map<Long, Digest> keys = new HashMap<>();

    LocalJudges(Assignment assignment, long runId) {
        this.assignment = assignment;
        this.runId = runId;
        this.pool = new JudgePool(assignment.threads(), assignment.budget(), assignment.optimize(), true);
    }

    @Override
    public Budget budget() {
        return assignment.budget();
    }

    @Override
    public boolean hasRoom() {
        return pool.hasRoom();
    }

    @Override
    public void submit(Item item) {
        keys.put(item.ordinal, Objects.requireNonNull(item.key));
        pool.submit(item.ordinal, item.level);
    }

    @Override
    public List<Answer> take(Duration wait) {
        return pool.take(wait).stream().map(this::answer).toList();
    }

    private Answer answer(Judged judged) {
        Digest key = Objects.requireNonNull(keys.remove(judged.ticket()));
        Outcome outcome = judged.outcome();
        return new Answer(
                judged.ticket(),
                outcome == null
                        ? null
                        : CachedOutcome.of(key, outcome, assignment.optimize(), budget(), runId, judged.seconds()),
                judged.fault());
    }

    @Override
    public void close() {
        pool.close();
    }
}
