package dev.levelproof.store;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import org.springframework.batch.integration.chunk.ChunkRequest;
import org.springframework.integration.jdbc.store.JdbcChannelMessageStore;
import org.springframework.integration.jdbc.store.channel.PostgresChannelMessageStoreQueryProvider;
import org.springframework.messaging.support.GenericMessage;

/**
 * The two channels between a manager and the workers of its version, in Spring Integration's JDBC message store.
 *
 * <p>Sending and taking are part of the caller's transaction. A message that is taken stays locked, and hidden from
 * others, until that commits; if the process dies first, it is back at the head of its channel. So each request gets
 * exactly one reply, with no time-outs to tune.
 */
public final class Exchange {
    private static final UUID REQUESTS = new UUID(0, 1);
    private static final UUID REPLIES = new UUID(0, 2);

    private static final String DELETE_UNWANTED = """
            delete from int_channel_message where message_sequence in (
                select message_sequence from int_channel_message
                where group_key = ? or region <> ? for update skip locked)""";

    private final Database database;
    private final JdbcChannelMessageStore store;

    public Exchange(Database database, String version) {
        this.database = database;
        store = new JdbcChannelMessageStore(database.connections());
        store.setChannelMessageStoreQueryProvider(new PostgresChannelMessageStoreQueryProvider());
        store.setRegion(version);
        // Both would otherwise use Java's serialization.
        store.setSerializer((message, out) -> out.write((byte[]) message.getPayload()));
        store.setMessageRowMapper((row, number) -> new GenericMessage<>(row.getBytes("message_content")));
        store.afterPropertiesSet();
    }

    public void send(ChunkRequest<WorkOrder> request) {
        store.addMessageToGroup(REQUESTS, new GenericMessage<>(MessageCodec.write(request)));
    }

    public void send(WorkReply reply) {
        store.addMessageToGroup(REPLIES, new GenericMessage<>(MessageCodec.write(reply)));
    }

    public Optional<ChunkRequest<WorkOrder>> takeRequest() {
        return take(REQUESTS).map(MessageCodec::readRequest);
    }

    public Optional<WorkReply> takeReply() {
        return take(REPLIES).map(MessageCodec::readReply);
    }

    private Optional<byte[]> take(UUID channel) {
        return Optional.ofNullable(store.pollMessageFromGroup(channel)).map(message -> (byte[]) message.getPayload());
    }

    /**
     * Ends whatever a manager has asked for, and moves the answers that it left behind into the cache. Requests that
     * workers have in hand are skipped; they see that no manager wants them, and drop them.
     */
    public void clear() {
        database.inTransaction(() -> {
            database.jdbc().update("delete from manager");
            database.jdbc().update(DELETE_UNWANTED, REQUESTS.toString(), store.getRegion());
            List<CachedOutcome> answers = new ArrayList<>();
            for (Optional<WorkReply> reply = takeReply(); reply.isPresent(); reply = takeReply()) {
                reply.map(WorkReply::answer).ifPresent(answers::add);
            }
            if (!answers.isEmpty()) {
                new OutcomeCache(database).store(answers);
            }
        });
    }
}
