package dev.levelproof.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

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
import org.springframework.batch.infrastructure.item.Chunk;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.batch.integration.chunk.ChunkResponse;
import org.springframework.messaging.support.GenericMessage;

class MessageCodecTest {
    private static final Budget BUDGET = new Budget(Duration.ofMillis(1500), 7, 1 << 20);
    private static final Result RESULT = Samples.solved("p", 1, 12.5);

    @Test
    void aRequestComesBackAsItWasSent() {
        Level guided = RESULT.level().withEarlier(new EarlierVersion(List.of("#@$.#"), "R"));
        WorkOrder order = new WorkOrder(3, 4, 5, Samples.key("k"), guided, BUDGET, Optimize.MOVES, List.of("shortcut"));

        ChunkRequest<WorkOrder> read =
                MessageCodec.readRequest(MessageCodec.write(new ChunkRequest<>(1, Chunk.of(order), 2, null)));

        assertThat(read.getSequence()).isEqualTo(1);
        assertThat(read.getJobInstanceId()).isEqualTo(2);
        assertThat(read.getItems().getItems()).isEqualTo(List.of(order));
    }

    @Test
    void aFaultComesBackAsAChunkThatIsAccountedFor() {
        Outcome found = RESULT.outcome()
                .withParBounds(List.of(new LengthBounds(Unit.MOVES, 3, 8)))
                .withGuides(-7);
        CachedOutcome answer = new CachedOutcome(Samples.key("k"), found, true, BUDGET, 5, 0.25);
        for (WorkReply sent : List.of(
                new WorkReply(new ChunkResponse(true, 1, 2L, null), 3, 4, answer, null, List.of()),
                new WorkReply(
                        new ChunkResponse(true, 1, 2L, null),
                        3,
                        4,
                        null,
                        null,
                        List.of(SharedRules.UNSOLVABLE.finding("so"))),
                new WorkReply(new ChunkResponse(false, 1, 2L, null), 3, 4, null, "it broke", List.of()))) {
            WorkReply read = MessageCodec.readReply(MessageCodec.write(sent));

            assertThat(read)
                    .usingRecursiveComparison()
                    .ignoringFields("response")
                    .isEqualTo(sent);
            assertThat(read.response())
                    .extracting("successful", "sequence", "jobInstanceId")
                    .containsExactly(true, 1, 2L);
        }
    }

    @Test
    void aSerializedObjectIsNoMessage() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream out = new ObjectOutputStream(bytes)) {
            out.writeObject(new GenericMessage<>("anything"));
        }

        assertThatThrownBy(() -> MessageCodec.readRequest(bytes.toByteArray())).isInstanceOf(BlobReader.Damaged.class);
        assertThatThrownBy(() -> MessageCodec.readReply(bytes.toByteArray())).isInstanceOf(BlobReader.Damaged.class);
    }
}
