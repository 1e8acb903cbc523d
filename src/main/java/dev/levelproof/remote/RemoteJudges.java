package dev.levelproof.remote;

import dev.levelproof.judge.engine.Failures;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.loop.Judgement;
import dev.levelproof.judge.loop.Judges;
import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.loop.LevelTask;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import dev.levelproof.store.database.Database;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import org.springframework.batch.core.ExitStatus;
import org.springframework.batch.core.listener.StepExecutionListener;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.integration.chunk.ChunkMessageChannelItemWriter;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.integration.channel.DirectChannel;
import org.springframework.integration.core.MessagingTemplate;
import org.springframework.messaging.Message;
import org.springframework.messaging.support.GenericMessage;

/**
 * The manager's side of Spring Batch's remote chunking. A chunk is one level, so that no level waits behind a slow one
 * while a worker is idle.
 *
 * <p>Requests are sent and replies taken in the step's own transaction. So a reply leaves its channel exactly when its
 * outcome enters the cache, and killing the manager loses none.
 */
public final class RemoteJudges implements Judges, StepExecutionListener {
    /** More than any number of threads that one database can serve, and few enough to withdraw at once. */
    private static final int MOST_OUTSTANDING = 4096;

    private static final int REPLIES_PER_TAKE = 256;
    /** Each poll costs the server and this machine a little, which a worker beside them would miss. */
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    private final Budget budget;
    private final Optimize optimize;
    private final long runId;
    private final String version;
    private final Exchange exchange;
    private final Roster roster;
    private final WorkerMonitor monitor;
    private final ChunkMessageChannelItemWriter<WorkOrder> chunks = new ChunkMessageChannelItemWriter<>();
    private final DirectChannel responses = new DirectChannel();
    private long executionId;
    private boolean announced;
    private final Map<Long, LevelTask> outstanding = new HashMap<>();

    /**
     * Makes a manager, which must be a listener of its step. Work starts when that commits.
     *
     * @param build the version of Levelproof with its commit, which workers must share
     */
    public RemoteJudges(
            Database database, String build, Budget budget, Optimize optimize, long runId, Consumer<String> messages) {
        // Memory is each worker's own, so none can be promised.
        this.budget = new Budget(budget.timeLimit(), budget.effort(), 0);
        this.optimize = optimize;
        this.runId = runId;
        this.version = Worker.versionOf(build);
        this.exchange = new Exchange(database, version);
        this.roster = new Roster(database);
        this.monitor = new WorkerMonitor(database, version, messages);
        chunks.setMessagingOperations(new MessagingTemplate(this::send));
        chunks.setReplyChannel(responses);
        // The writer blocks for a response only past its throttle and at the end, when take() has passed that on.
        chunks.setThrottleLimit(MOST_OUTSTANDING);
        chunks.setMaxWaitTimeouts(Integer.MAX_VALUE);
    }

    /** Workers go on after their manager is killed. This puts what they have done since into the cache. */
    public static void collectLeftovers(Database database, String build) {
        new Exchange(database, Worker.versionOf(build)).clear();
    }

    @SuppressWarnings("unchecked") // The writer sends nothing else.
    private boolean send(Message<?> message, long timeout) {
        exchange.send((ChunkRequest<WorkOrder>) message.getPayload());
        return true;
    }

    /** The writer is given no saved state: a restart asks anew for whatever the cache lacks. */
    @Override
    public void beforeStep(StepExecution step) {
        executionId = step.getJobExecution().getId();
        // With retries, two steps of one execution hand out work.
        if (!announced) {
            roster.announce(new Roster.Manager(executionId, runId, version));
            announced = true;
        }
        chunks.beforeStep(step);
    }

    @Override
    public ExitStatus afterStep(StepExecution step) {
        return outstanding.isEmpty() ? chunks.afterStep(step) : step.getExitStatus();
    }

    @Override
    public Budget budget() {
        return budget;
    }

    @Override
    public boolean hasRoom() {
        return outstanding.size() + JudgingLoop.BATCH <= MOST_OUTSTANDING;
    }

    @Override
    public void submit(LevelTask task) {
        Digest key = new Digest(task.key());
        try {
            chunks.write(Chunk.of(new WorkOrder(
                    executionId, task.ordinal(), runId, key, task.level(), budget, optimize, task.designRules())));
        } catch (Exception e) {
            throw Failures.unchecked(e);
        }
        // They are blank, and would pile up.
        chunks.getStepContributions();
        outstanding.put(task.ordinal(), task);
    }

    @Override
    public List<Answer> take(Duration wait) {
        List<Answer> answers = new ArrayList<>();
        if (!outstanding.isEmpty()) {
            monitor.check();
        }
        while (!outstanding.isEmpty() && answers.size() < REPLIES_PER_TAKE) {
            WorkReply reply = exchange.takeReply().orElse(null);
            if (reply == null) {
                break;
            }
            // A worker may have answered the execution before this one, just as that was withdrawn.
            if (reply.executionId() == executionId) {
                responses.send(new GenericMessage<>(reply.response()));
                answers.add(answerIn(reply));
            }
        }
        if (!outstanding.isEmpty() && answers.size() < REPLIES_PER_TAKE && !wait.isZero()) {
            LockSupport.parkNanos(POLL_INTERVAL.toNanos());
        }
        return answers;
    }

    private Answer answerIn(WorkReply reply) {
        LevelTask task = Objects.requireNonNull(outstanding.remove(reply.ticket()));
        CachedOutcome found = reply.answer();
        LevelFault fault = reply.fault() == null ? null : new LevelFault(reply.fault());
        return found == null
                ? new Answer(task, null, fault, reply.design())
                : new Answer(task, new Judgement(found.outcome(), found.budget(), found.seconds(), null), null);
    }

    @Override
    public void close() {
        exchange.clear();
    }
}
