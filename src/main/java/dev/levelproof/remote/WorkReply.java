package dev.levelproof.remote;

import dev.levelproof.level.Finding;
import dev.levelproof.store.CachedOutcome;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.springframework.batch.integration.chunk.ChunkResponse;

/**
 * What a worker made of a {@link WorkOrder}: a fault, or else an answer, or else the findings of its design rules.
 *
 * @param response what Spring Batch's manager is to be told
 * @param fault the message of a failure of Levelproof's own
 */
record WorkReply(
        ChunkResponse response,
        long executionId,
        long ticket,
        @Nullable CachedOutcome answer,
        @Nullable String fault,
        List<Finding> design) {}
