package dev.levelproof.remote;

import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.store.Digest;
import java.util.List;

/**
 * A level to be judged, with all that a worker needs for it.
 *
 * @param executionId the manager's job execution; an order of an earlier one is no longer wanted
 * @param ticket names the level within that execution
 * @param key the level's key in the cache
 * @param designRules if there are any, the level has its verdict already, and only these are to be checked
 */
record WorkOrder(
        long executionId,
        long ticket,
        long runId,
        Digest key,
        Level level,
        Budget budget,
        Optimize optimize,
        List<String> designRules) {}
