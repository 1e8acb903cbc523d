package dev.levelproof.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.store.Postgres;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@Timeout(value = 60, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class ChannelTest {
    @Test
    void aMessageThatComesBackIsFoundBehindThoseTakenSince() {
        Postgres.require();
        try (Postgres postgres = new Postgres()) {
            Database.use(Location.parse(postgres.url()), Database.Access.CREATE, database -> {
                Channel channel = new Channel(database, "1", UUID.randomUUID());
                for (byte message = 1; message <= 3; message++) {
                    channel.send(new byte[] {message});
                    // So that no two are sent in the same millisecond.
                    LockSupport.parkNanos(5_000_000);
                }
                assertThatThrownBy(() -> database.inTransaction(() -> {
                            assertThat(channel.take()).contains(new byte[] {1});
                            assertThat(CompletableFuture.supplyAsync(channel::take)
                                            .join())
                                    .contains(new byte[] {2});
                            throw new CancellationException();
                        }))
                        .isInstanceOf(CancellationException.class);

                assertThat(Stream.generate(channel::take)
                                .flatMap(Optional::stream)
                                .limit(2)
                                .map(bytes -> (int) bytes[0]))
                        .containsExactlyInAnyOrder(1, 3);
                assertThat(postgres.count("int_channel_message")).isZero();
                return true;
            });
        }
    }
}
