package dev.levelproof.remote;

import dev.levelproof.judge.loop.LevelTask;
import dev.levelproof.judge.loop.Request;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Level;
import dev.levelproof.level.Mechanics;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Digest;
import dev.levelproof.store.codec.BlobReader;
import dev.levelproof.store.codec.BlobWriter;
import dev.levelproof.store.codec.LevelCodec;
import dev.levelproof.store.codec.OutcomeCodec;
import dev.levelproof.store.codec.SearchExtrasCodec;
import java.time.Duration;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Requests and replies as bytes. They name no class, so reading one makes these types and no other, whoever wrote it.
 * Only processes of one version read each other's messages, so the layout may change with any release.
 */
final class MessageCodec {
    private enum Kind {
        SEARCH,
        REVIEW,
        FAULT
    }

    private MessageCodec() {}

    static byte[] write(WorkOrder order) {
        BlobWriter out = new BlobWriter()
                .number(order.executionId())
                .number(order.ticket())
                .number(order.runId());
        writeLevel(out, order.request().level());
        if (order.request() instanceof Request.Search search) {
            out.constant(Kind.SEARCH)
                    .number(search.task().ordinal())
                    .bytes(search.task().key());
        } else {
            out.constant(Kind.REVIEW).list(((Request.Review) order.request()).rules(), BlobWriter::text);
        }
        return writeBudget(out, order.budget()).constant(order.optimize()).toBytes();
    }

    static WorkOrder readOrder(byte[] bytes, Function<String, @Nullable Mechanics> byHash) {
        BlobReader in = new BlobReader(bytes);
        return new WorkOrder(
                in.number(),
                in.number(),
                in.number(),
                readRequest(in, byHash),
                readBudget(in),
                in.constant(Optimize.class));
    }

    static byte[] write(WorkReply reply) {
        BlobWriter out = new BlobWriter().number(reply.executionId()).number(reply.ticket());
        if (reply.content() instanceof WorkReply.Searched searched) {
            writeAnswer(out.constant(Kind.SEARCH), searched.entry());
        } else if (reply.content() instanceof WorkReply.Reviewed reviewed) {
            out.constant(Kind.REVIEW).list(reviewed.findings(), OutcomeCodec::writeFinding);
        } else {
            out.constant(Kind.FAULT).text(((WorkReply.Failed) reply.content()).message());
        }
        return out.toBytes();
    }

    static WorkReply readReply(byte[] bytes) {
        BlobReader in = new BlobReader(bytes);
        return new WorkReply(in.number(), in.number(), readContent(in));
    }

    private static WorkReply.Content readContent(BlobReader in) {
        return switch (in.constant(Kind.class)) {
            case SEARCH -> new WorkReply.Searched(readAnswer(in));
            case REVIEW -> new WorkReply.Reviewed(in.list(OutcomeCodec::readFinding));
            case FAULT -> new WorkReply.Failed(in.text());
        };
    }

    private static Request.Portable readRequest(BlobReader in, Function<String, @Nullable Mechanics> byHash) {
        Level level = readLevel(in, byHash);
        return in.constant(Kind.class) == Kind.SEARCH
                ? new Request.Search(new LevelTask(in.number(), level, in.bytes()))
                : new Request.Review(level, in.list(BlobReader::text));
    }

    private static void writeLevel(BlobWriter out, Level level) {
        LevelCodec.write(out, level);
        out.optional(
                level.earlier(),
                (to, earlier) -> to.list(earlier.rows(), BlobWriter::text).text(earlier.solution()));
    }

    private static Level readLevel(BlobReader in, Function<String, @Nullable Mechanics> byHash) {
        return LevelCodec.read(in, byHash)
                .withEarlier(in.optional(from -> new EarlierVersion(from.list(BlobReader::text), from.text())));
    }

    private static void writeAnswer(BlobWriter out, CachedOutcome answer) {
        OutcomeCodec.write(out.bytes(answer.key().bytes()), answer.outcome());
        SearchExtrasCodec.write(out, answer.outcome()).flag(answer.settled());
        writeBudget(out, answer.budget()).number(answer.judgedIn()).decimal(answer.seconds());
    }

    private static CachedOutcome readAnswer(BlobReader in) {
        return new CachedOutcome(
                new Digest(in.bytes()),
                SearchExtrasCodec.read(in, OutcomeCodec.read(in)),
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
