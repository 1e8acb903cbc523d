package dev.levelproof.remote;

import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import dev.levelproof.store.codec.AidsCodec;
import dev.levelproof.store.codec.BlobReader;
import dev.levelproof.store.codec.BlobWriter;
import dev.levelproof.store.codec.LevelCodec;
import dev.levelproof.store.codec.OutcomeCodec;
import java.time.Duration;
import org.springframework.batch.core.job.JobExecution;
import org.springframework.batch.core.job.JobInstance;
import org.springframework.batch.core.job.parameters.JobParameters;
import org.springframework.batch.core.step.StepContribution;
import org.springframework.batch.core.step.StepExecution;
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.batch.integration.chunk.ChunkResponse;

/**
 * Requests and replies as bytes. They name no class, so reading one makes these types and no other, whoever wrote it.
 * Only processes of one version read each other's messages, so the layout may change with any release.
 */
final class MessageCodec {
    private MessageCodec() {}

    static byte[] write(ChunkRequest<WorkOrder> request) {
        return new BlobWriter()
                .number(request.getSequence())
                .number(request.getJobInstanceId())
                .list(request.getItems().getItems(), MessageCodec::writeOrder)
                .toBytes();
    }

    static ChunkRequest<WorkOrder> readRequest(byte[] bytes) {
        BlobReader in = new BlobReader(bytes);
        int sequence = in.integer();
        long job = in.number();
        return new ChunkRequest<>(sequence, new Chunk<>(in.list(MessageCodec::readOrder)), job, contribution(job));
    }

    static byte[] write(WorkReply reply) {
        return new BlobWriter()
                .number(reply.response().getSequence())
                .number(reply.response().getJobInstanceId())
                .number(reply.executionId())
                .number(reply.ticket())
                .optional(reply.answer(), MessageCodec::writeAnswer)
                .optional(reply.fault(), BlobWriter::text)
                .list(reply.design(), OutcomeCodec::writeFinding)
                .toBytes();
    }

    /** The response is a success even with a fault: that costs one level its result, and must not end the step. */
    static WorkReply readReply(byte[] bytes) {
        BlobReader in = new BlobReader(bytes);
        int sequence = in.integer();
        long job = in.number();
        return new WorkReply(
                new ChunkResponse(sequence, job, contribution(job)),
                in.number(),
                in.number(),
                in.optional(MessageCodec::readAnswer),
                in.optional(BlobReader::text),
                in.list(OutcomeCodec::readFinding));
    }

    /** A blank one. The real one would bring the whole job execution along, and the manager counts for itself. */
    private static StepContribution contribution(long job) {
        JobExecution execution = new JobExecution(0, new JobInstance(job, "remote"), new JobParameters());
        return new StepExecution(0, "remote", execution).createStepContribution();
    }

    private static void writeOrder(BlobWriter out, WorkOrder order) {
        out.number(order.executionId())
                .number(order.ticket())
                .number(order.runId())
                .bytes(order.key().bytes());
        LevelCodec.write(out, order.level());
        out.optional(
                order.level().earlier(),
                (to, earlier) -> to.list(earlier.rows(), BlobWriter::text).text(earlier.solution()));
        writeBudget(out, order.budget()).constant(order.optimize()).list(order.designRules(), BlobWriter::text);
    }

    private static WorkOrder readOrder(BlobReader in) {
        return new WorkOrder(
                in.number(),
                in.number(),
                in.number(),
                new Digest(in.bytes()),
                LevelCodec.read(in)
                        .withEarlier(in.optional(from -> new EarlierVersion(from.list(BlobReader::text), from.text()))),
                readBudget(in),
                Optimize.valueOf(in.text()),
                in.list(BlobReader::text));
    }

    private static void writeAnswer(BlobWriter out, CachedOutcome answer) {
        OutcomeCodec.write(out.bytes(answer.key().bytes()), answer.outcome());
        AidsCodec.write(out, answer.outcome()).flag(answer.settled());
        writeBudget(out, answer.budget()).number(answer.judgedIn()).decimal(answer.seconds());
    }

    private static CachedOutcome readAnswer(BlobReader in) {
        return new CachedOutcome(
                new Digest(in.bytes()),
                AidsCodec.read(in, OutcomeCodec.read(in)),
                in.flag(),
                readBudget(in),
                in.number(),
                in.decimal());
    }

    private static BlobWriter writeBudget(BlobWriter out, Budget budget) {
        return out.optional(budget.timeLimit(), (to, limit) -> to.number(limit.toNanos()))
                .number(budget.effort())
                .number(budget.memoryBytes());
    }

    private static Budget readBudget(BlobReader in) {
        return new Budget(in.optional(from -> Duration.ofNanos(from.number())), in.number(), in.number());
    }
}
