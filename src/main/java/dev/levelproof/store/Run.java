package dev.levelproof.store;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Verdict;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A run whose results are all stored.
 *
 * @param input stands for every level that it read, in order, in its own shard or not
 * @param took by the last attempt, up to the report
 */
public record Run(
        long id, Request request, Instant started, Duration took, Digest input, Totals totals, RunOrigin origin) {

    /**
     * What a run was asked to do.
     *
     * @param version of Levelproof
     * @param paths as they were given
     * @param settings how levels are judged, in words for a reader and in order
     * @param shardIndex from 1; the whole input is shard 1 of 1
     */
    public record Request(
            String version,
            List<String> paths,
            Map<String, String> settings,
            FailOn failOn,
            int shardIndex,
            int shardCount) {}

    /**
     * Counts of levels.
     *
     * @param verdicts has every verdict
     * @param failing those with a finding that fails the run
     * @param faults those without a result, because Levelproof itself failed on them
     */
    public record Totals(
            Map<Verdict, Long> verdicts,
            long cached,
            long failing,
            long faults,
            @Nullable Double meanDifficulty) {
        public boolean passed() {
            return failing == 0 && faults == 0;
        }
    }
}
