package dev.levelproof.remote;

import dev.levelproof.judge.loop.Request;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;

/**
 * A request, with all that a worker needs for it.
 *
 * @param executionId names the manager; an order of an earlier one is no longer wanted
 * @param ticket names the request among that manager's
 */
record WorkOrder(
        long executionId, long ticket, long runId, Request.Portable request, Budget budget, Optimize optimize) {}
