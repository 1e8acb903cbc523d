package dev.levelproof.remote;

import dev.levelproof.store.database.Database;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/**
 * A queue of bytes in a table. Threads may share it.
 *
 * <p>While a worker holds a slow level, PostgreSQL cannot remove the rows of the messages that were taken since, and a
 * poll from the head of the queue has to step over them all. So most polls start where the last one ended. Only now
 * and then does one start at the head, to find what came back or was committed late.
 */
final class Channel {
    private static final Duration SHORTEST_REST = Duration.ofMillis(200);
    private static final Duration LONGEST_REST = Duration.ofSeconds(10);
    /** So polls from the head take about a hundredth of the time. */
    private static final int REST_PER_SWEEP = 100;

    private static final String SEND = """
            insert into int_channel_message (message_id, region, group_key, created_date, message_content)
            values (?, ?, ?, ?, ?)""";

    private static final String POLL = """
            delete from int_channel_message where ctid = (
                select ctid from int_channel_message where region = ? and group_key = ? and created_date >= ?
                order by created_date, message_sequence limit 1 for update skip locked)
            returning created_date, message_content""";

    private final Database database;
    private final String region;
    private final String group;
    private long lastCreated;
    private long sweepDue = System.nanoTime();

    Channel(Database database, String region, UUID group) {
        this.database = database;
        this.region = region;
        this.group = group.toString();
    }

    void send(byte[] payload) {
        database.jdbc().update(SEND, UUID.randomUUID().toString(), region, group, System.currentTimeMillis(), payload);
    }

    /** A message that no other transaction has taken. It may overlook one, but not for long, nor in its first call. */
    synchronized Optional<byte[]> take() {
        long start = System.nanoTime();
        boolean sweep = start - sweepDue >= 0;
        List<byte[]> taken = database.read(
                POLL,
                (row, number) -> {
                    lastCreated = row.getLong(1);
                    return row.getBytes(2);
                },
                region,
                group,
                sweep ? 0 : lastCreated);
        if (sweep) {
            long rest = REST_PER_SWEEP * (System.nanoTime() - start);
            sweepDue = start + Math.min(Math.max(rest, SHORTEST_REST.toNanos()), LONGEST_REST.toNanos());
        }
        return taken.stream().findFirst();
    }
}
