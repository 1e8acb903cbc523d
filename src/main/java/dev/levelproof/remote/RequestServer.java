package dev.levelproof.remote;

import dev.levelproof.judge.engine.Failures;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.loop.Judgement;
import dev.levelproof.judge.loop.Reply;
import dev.levelproof.judge.loop.Request;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import dev.levelproof.store.database.Database;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;

/**
 * A worker's side of the {@link Exchange}. One transaction takes a request and sends its reply, so the request of a
 * worker that dies goes to another. Threads may share a server.
 */
final class RequestServer {
    private static final Duration HEARTBEAT_INTERVAL = Duration.ofSeconds(1);

    private final Database database;
    private final Exchange exchange;
    private final Roster roster;
    private final int threads;
    private final Executor searches;
    private final SpareCores spareCores;
    private final Consumer<LevelFault> faults;
    private final BooleanSupplier stopping;

    RequestServer(
            Database database,
            Roster.Member worker,
            Executor searches,
            SpareCores spareCores,
            Consumer<LevelFault> faults,
            BooleanSupplier stopping) {
        this.database = database;
        this.exchange = new Exchange(database, worker.version());
        this.roster = new Roster(database);
        this.threads = worker.threads();
        this.searches = searches;
        this.spareCores = spareCores;
        this.faults = faults;
        this.stopping = stopping;
    }

    /**
     * Serves the oldest request that no other thread has, if there is one.
     *
     * @param onTaking runs before the search starts
     * @return whether a reply was sent
     * @throws CancellationException if the worker stops meanwhile; the request is then back in its channel
     */
    boolean serve(Runnable onTaking) {
        AtomicBoolean replied = new AtomicBoolean();
        database.inTransaction(() -> exchange.takeRequest().ifPresent(request -> {
            onTaking.run();
            answerWhileWanted(request).ifPresent(reply -> {
                exchange.send(reply);
                replied.set(true);
            });
        }));
        return replied.get();
    }

    /**
     * The search has a thread of its own, so that this one can keep asking whether it is still wanted. That also shows
     * the server that the transaction is alive. A search that was cut short understates the budget, and is never sent.
     */
    private Optional<WorkReply> answerWhileWanted(WorkOrder order) {
        AtomicBoolean cancelled = new AtomicBoolean();
        CompletableFuture<WorkReply> search = CompletableFuture.supplyAsync(
                () -> new WorkReply(order.executionId(), order.ticket(), answer(order, cancelled::get)), searches);
        try {
            do {
                try {
                    return Optional.of(search.get(HEARTBEAT_INTERVAL.toNanos(), TimeUnit.NANOSECONDS));
                } catch (TimeoutException e) {
                    if (stopping.getAsBoolean()) {
                        throw new CancellationException();
                    }
                }
            } while (roster.manager()
                    .filter(manager -> manager.executionId() == order.executionId())
                    .isPresent());
            return Optional.empty();
        } catch (ExecutionException | InterruptedException e) {
            throw Failures.unchecked(Objects.requireNonNullElse(e.getCause(), e));
        } finally {
            cancelled.set(true);
        }
    }

    private WorkReply.Content answer(WorkOrder order, BooleanSupplier cancelled) {
        Budget budget = Budget.sharing(
                order.budget().timeLimit(),
                order.budget().effort(),
                Runtime.getRuntime().maxMemory(),
                threads);
        SolveOptions options = new SolveOptions(budget, order.optimize(), true, spareCores, cancelled);
        Reply reply = Reply.to(order.request(), () -> order.request().perform(options));
        if (reply instanceof Reply.Failed failed) {
            faults.accept(failed.fault());
            return new WorkReply.Failed(String.valueOf(failed.fault().getMessage()));
        }
        if (order.request() instanceof Request.Search search) {
            Judgement found = ((Reply.Searched) reply).judgement();
            Digest key = new Digest(search.task().key());
            return new WorkReply.Searched(
                    CachedOutcome.of(key, found.outcome(), order.optimize(), budget, order.runId(), found.seconds()));
        }
        return new WorkReply.Reviewed(((Reply.Reviewed) reply).findings());
    }
}
