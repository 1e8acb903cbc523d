package dev.levelproof.job;

import dev.levelproof.judge.loop.Judgement;
import dev.levelproof.judge.loop.LevelTask;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.level.Result;
import dev.levelproof.store.Digest;
import dev.levelproof.store.StoredResult;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ItemProcessor;

/** Makes a judged level a result of this run, and filters out the levels of other shards. */
record LevelItemProcessor(long runId, ResultSink sink) implements ItemProcessor<LevelTask, StoredResult> {
    @Override
    public @Nullable StoredResult process(LevelTask task) {
        if (!task.isWanted()) {
            sink.skip();
            task.throwFault();
            return null;
        }
        Result result = task.result();
        Judgement judgement = task.judgement();
        return new StoredResult(
                task.ordinal(),
                result,
                new Digest(task.key()).fingerprint(),
                Objects.requireNonNullElse(judgement.cachedBy(), runId),
                judgement.seconds());
    }
}
