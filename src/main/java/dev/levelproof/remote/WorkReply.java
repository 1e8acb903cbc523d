package dev.levelproof.remote;

import dev.levelproof.store.CachedOutcome;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.integration.chunk.ChunkResponse;

/**
 * What a worker made of a {@link WorkOrder}: an answer or a fault, never both.
 *
 * @param response what Spring Batch's manager is to be told
 * @param fault the message of a failure of Levelproof's own
 */
record WorkReply(
        ChunkResponse response,
        long executionId,
        long ticket,
        @Nullable CachedOutcome answer,
        @Nullable String fault) {}
