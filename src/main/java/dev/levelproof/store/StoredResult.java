package dev.levelproof.store;

import dev.levelproof.level.Result;

/**
 * A result with what ties it to its run and to the cache.
 *
 * @param ordinal the level's place in the whole input, other shards included, from 1
 * @param fingerprint of the level's key in the cache
 * @param judgedIn the run that worked out the outcome
 * @param secondsToJudge how long that took then
 */
public record StoredResult(long ordinal, Result result, long fingerprint, long judgedIn, double secondsToJudge) {
    /** Stands for a run of another database. */
    public static final long ELSEWHERE = 0;
}
