package dev.levelproof.job;

import dev.levelproof.job.Reviewer.Reviewed;
import dev.levelproof.store.Digest;
import dev.levelproof.store.OutcomeCache;
import dev.levelproof.store.ResultRecorder;
import dev.levelproof.store.Run;
import java.util.function.BiConsumer;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.infrastructure.item.ItemWriter;
import org.springframework.transaction.support.TransactionSynchronization;
import org.springframework.transaction.support.TransactionSynchronizationManager;

/** Stores outcomes and results, and shows them once they are committed: what a user has seen is never solved again. */
final class HarvestWriter implements ItemWriter<Reviewed> {
    private final OutcomeCache cache;
    private final ResultRecorder recorder;
    private final Audience audience;
    private final BiConsumer<Digest, Run.Totals> atEnd;
    private long faults;

    /** After the last result, {@code atEnd} gets the digest of the input and the totals. */
    HarvestWriter(
            OutcomeCache cache, ResultRecorder recorder, Audience audience, BiConsumer<Digest, Run.Totals> atEnd) {
        this.cache = cache;
        this.recorder = recorder;
        this.audience = audience;
        this.atEnd = atEnd;
    }

    @Override
    public void write(Chunk<? extends Reviewed> chunk) {
        for (Reviewed reviewed : chunk) {
            cache.store(reviewed.harvest().fresh());
            reviewed.results().forEach(recorder::add);
            faults += reviewed.faults().size();
            Digest input = reviewed.harvest().input();
            if (input != null) {
                atEnd.accept(input, recorder.finish(faults));
            }
            TransactionSynchronizationManager.registerSynchronization(new TransactionSynchronization() {
                @Override
                public void afterCommit() {
                    show(reviewed);
                }
            });
        }
    }

    private void show(Reviewed reviewed) {
        reviewed.results().forEach(stored -> audience.result(stored.result()));
        reviewed.faults().forEach(audience::fault);
        for (int i = 0; i < reviewed.skipped(); i++) {
            audience.skipped();
        }
        audience.paused();
    }
}
