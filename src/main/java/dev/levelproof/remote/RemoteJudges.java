package dev.levelproof.remote;

import dev.levelproof.judge.loop.JudgePool;
import dev.levelproof.judge.loop.Judges;
import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.loop.Reply;
import dev.levelproof.judge.loop.Request;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.store.database.Database;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;

/**
 * The manager's side of the {@link Exchange}. A message is one level, so that no level waits behind a slow one while a
 * worker is idle. What no worker can do, such as filling a folder with certificates, is left to a local pool.
 *
 * <p>Requests are sent and replies taken in the step's own transaction. So a reply leaves its channel exactly when its
 * outcome enters the cache, and killing the manager loses none.
 */
public final class RemoteJudges implements Judges {
    /** More than any number of threads that one database can serve, and few enough to withdraw at once. */
    private static final int MOST_OUTSTANDING = 4096;

    private static final int REPLIES_PER_TAKE = 256;
    /** Each poll costs the server and this machine a little, which a worker beside them would miss. */
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    private final JudgePool local;
    private final Optimize optimize;
    private final long runId;
    private final long executionId = ThreadLocalRandom.current().nextLong();
    private final Exchange exchange;
    private final WorkerMonitor monitor;

    /** By ticket. */
    private final Map<Long, Request> outstanding = new HashMap<>();

    private long tickets;

    /**
     * Announces a manager. It must follow {@link #collectLeftovers}.
     *
     * @param build the version of Levelproof with its commit, which workers must share
     * @param local has the limits that the workers get too
     */
    public RemoteJudges(
            Database database,
            String build,
            JudgePool local,
            Optimize optimize,
            long runId,
            Consumer<String> messages) {
        String version = Worker.versionOf(build);
        this.local = local;
        this.optimize = optimize;
        this.runId = runId;
        this.exchange = new Exchange(database, version);
        this.monitor = new WorkerMonitor(database, version, messages);
        new Roster(database).announce(new Roster.Manager(executionId, runId, version));
    }

    /** Workers go on after their manager is killed. This puts what they have done since into the cache. */
    public static void collectLeftovers(Database database, String build) {
        new Exchange(database, Worker.versionOf(build)).clear();
    }

    /** Memory is each worker's own, so none can be promised. */
    @Override
    public Budget budget() {
        return new Budget(local.budget().timeLimit(), local.budget().effort(), 0);
    }

    @Override
    public boolean hasRoom() {
        return outstanding.size() + JudgingLoop.BATCH <= MOST_OUTSTANDING && local.hasRoom();
    }

    @Override
    public void submit(Request request) {
        if (request instanceof Request.Portable portable) {
            outstanding.put(++tickets, request);
            exchange.send(new WorkOrder(executionId, tickets, runId, portable, budget(), optimize));
        } else {
            local.submit(request);
        }
    }

    @Override
    public List<Reply> take(Duration wait) {
        List<Reply> replies = new ArrayList<>(local.take(wait));
        boolean mayWait = replies.isEmpty() && !wait.isZero();
        if (!outstanding.isEmpty()) {
            monitor.check();
        }
        while (!outstanding.isEmpty() && replies.size() < REPLIES_PER_TAKE) {
            WorkReply reply = exchange.takeReply().orElse(null);
            if (reply == null) {
                break;
            }
            // A worker may have answered the execution before this one, just as that was withdrawn.
            if (reply.executionId() == executionId) {
                replies.add(reply.content().asReplyTo(Objects.requireNonNull(outstanding.remove(reply.ticket()))));
            }
        }
        if (!outstanding.isEmpty() && replies.size() < REPLIES_PER_TAKE && mayWait) {
            LockSupport.parkNanos(POLL_INTERVAL.toNanos());
        }
        return replies;
    }

    @Override
    public void close() {
        exchange.clear();
    }
}
