package dev.levelproof.job;

import dev.levelproof.judge.LevelFault;
import dev.levelproof.level.Budget;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.store.Digest;
import dev.levelproof.store.Exchange;
import dev.levelproof.store.Roster;
import dev.levelproof.store.WorkOrder;
import dev.levelproof.store.WorkReply;
import dev.levelproof.store.database.Database;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.springframework.batch.core.ExitStatus;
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
final class RemoteJudges implements Judges {
    /** More than any number of threads that one database can serve, and few enough to withdraw at once. */
    private static final int MOST_OUTSTANDING = 4096;

    private static final int REPLIES_PER_TAKE = 256;
    /** Each poll costs the server and this machine a little, which a worker beside them would miss. */
    private static final Duration POLL_INTERVAL = Duration.ofMillis(100);

    private final Assignment assignment;
    private final long runId;
    private final String version;
    private final Exchange exchange;
    private final Roster roster;
    private final Attendance attendance;
    private final ChunkMessageChannelItemWriter<WorkOrder> chunks = new ChunkMessageChannelItemWriter<>();
    private final DirectChannel responses = new DirectChannel();
    private long executionId;
    private int outstanding;

    RemoteJudges(Database database, Assignment assignment, long runId, Audience audience) {
        this.assignment = assignment;
        this.runId = runId;
        this.version = Worker.versionOf(assignment.build());
        this.exchange = new Exchange(database, version);
        this.roster = new Roster(database);
        this.attendance = new Attendance(database, version, audience);
        chunks.setMessagingOperations(new MessagingTemplate(this::send));
        chunks.setReplyChannel(responses);
        // The writer blocks for a response only past its throttle and at the end, when take() has passed that on.
        chunks.setThrottleLimit(MOST_OUTSTANDING);
        chunks.setMaxWaitTimeouts(Integer.MAX_VALUE);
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
        roster.announce(new Roster.Manager(executionId, runId, version));
        chunks.beforeStep(step);
    }

    @Override
    public ExitStatus afterStep(StepExecution step) {
        return outstanding == 0 ? chunks.afterStep(step) : step.getExitStatus();
    }

    /** Memory is each worker's own, so none can be promised. */
    @Override
    public Budget budget() {
        return new Budget(assignment.budget().timeLimit(), assignment.budget().effort(), 0);
    }

    @Override
    public boolean hasRoom() {
        return outstanding + HarvestReader.LOOK_UP_SIZE <= MOST_OUTSTANDING;
    }

    @Override
    public void submit(Item item) {
        Digest key = Objects.requireNonNull(item.key);
        try {
            chunks.write(Chunk.of(
                    new WorkOrder(executionId, item.ordinal, runId, key, item.level, budget(), assignment.optimize())));
        } catch (Exception e) {
            throw Failures.unchecked(e);
        }
        // They are blank, and would pile up.
        chunks.getStepContributions();
        outstanding++;
    }

    @Override
    public List<Answer> take(Duration wait) throws InterruptedException {
        List<Answer> answers = new ArrayList<>();
        if (outstanding > 0) {
            attendance.check();
        }
        while (outstanding > 0 && answers.size() < REPLIES_PER_TAKE) {
            WorkReply reply = exchange.takeReply().orElse(null);
            if (reply == null) {
                break;
            }
            // A worker may have answered the execution before this one, just as that was withdrawn.
            if (reply.executionId() == executionId) {
                responses.send(new GenericMessage<>(reply.response()));
                outstanding--;
                String fault = reply.fault();
                answers.add(new Answer(reply.ticket(), reply.answer(), fault == null ? null : new LevelFault(fault)));
            }
        }
        if (outstanding > 0 && answers.size() < REPLIES_PER_TAKE && !wait.isZero()) {
            Thread.sleep(POLL_INTERVAL.toMillis());
        }
        return answers;
    }

    @Override
    public void close() {
        exchange.clear();
    }
}
