package dev.levelproof.job;

import dev.levelproof.judge.loop.FinishedLevel;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.store.Digest;
import dev.levelproof.store.StoredResult;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.infrastructure.item.ItemProcessor;

/** Makes a judged level a result of this run, and filters out the levels of other shards. */
record LevelItemProcessor(long runId, ResultSink sink) implements ItemProcessor<FinishedLevel, StoredResult> {
    @Override
    public @Nullable StoredResult process(FinishedLevel level) {
        return level.unlessSkipped(sink::skip).map(this::asStored).orElse(null);
    }

    private StoredResult asStored(FinishedLevel.Judged level) {
        return new StoredResult(
                level.task().ordinal(),
                level.result(),
                new Digest(level.task().key()).fingerprint(),
                Objects.requireNonNullElse(level.judgement().cachedBy(), runId),
                level.judgement().seconds());
    }
}
