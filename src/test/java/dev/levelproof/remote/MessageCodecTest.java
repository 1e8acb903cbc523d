package dev.levelproof.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.judge.loop.LevelTask;
import dev.levelproof.judge.loop.Request;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.LengthBounds;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.Samples;
import dev.levelproof.store.codec.BlobReader;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.ObjectOutputStream;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

class MessageCodecTest {
    private static final Budget BUDGET = new Budget(Duration.ofMillis(1500), 7, 1 << 20);
    private static final Result RESULT = Samples.solved("p", 1, 12.5);

    @Test
    void aRequestComesBackAsItWasSent() {
        Level guided = RESULT.level().withEarlier(new EarlierVersion(List.of("#@$.#"), "R"));
        Request.Search search =
                new Request.Search(new LevelTask(6, guided, Samples.key("k").bytes()));
        for (Request.Portable request : List.of(search, new Request.Review(guided, List.of("shortcut")))) {
            WorkOrder order = new WorkOrder(-3, 4, 5, request, BUDGET, Optimize.MOVES);

            assertThat(MessageCodec.readOrder(MessageCodec.write(order), hash -> null))
                    .usingRecursiveComparison()
                    .withStrictTypeChecking()
                    .isEqualTo(order);
        }
    }

    @Test
    void aReplyComesBackAsItWasSent() {
        Outcome found = RESULT.outcome()
                .withParBounds(List.of(new LengthBounds(Unit.MOVES, 3, 8)))
                .withGuides(-7);
        CachedOutcome answer = new CachedOutcome(Samples.key("k"), found, true, BUDGET, 5, 0.25);
        for (WorkReply.Content content : List.of(
                new WorkReply.Searched(answer),
                new WorkReply.Reviewed(List.of(SharedRules.UNSOLVABLE.finding("so"))),
                new WorkReply.Failed("it broke"))) {
            WorkReply sent = new WorkReply(3, 4, content);

            assertThat(MessageCodec.readReply(MessageCodec.write(sent))).isEqualTo(sent);
        }
    }

    @Test
    void aSerializedObjectIsNoMessage() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(List.of("anything"));
        }

        assertThatThrownBy(() -> MessageCodec.readOrder(bytes.toByteArray(), hash -> null))
                .isInstanceOf(BlobReader.Damaged.class);
        assertThatThrownBy(() -> MessageCodec.readReply(bytes.toByteArray())).isInstanceOf(BlobReader.Damaged.class);
    }
}
