package dev.levelproof.remote;

import dev.levelproof.level.Footprint;
import dev.levelproof.level.Mechanics;
import dev.levelproof.store.CachedOutcome;
import dev.levelproof.store.OutcomeCache;
import dev.levelproof.store.StoredMechanics;
import dev.levelproof.store.codec.BlobReader;
import dev.levelproof.store.database.Database;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import org.springframework.util.ConcurrentLruCache;

/**
 * The two channels between a manager and the workers of its version.
 *
 * <p>Sending and taking are part of the caller's transaction. A message that is taken stays locked, and hidden from
 * others, until that commits; if the process dies first, it is back at the head of its channel. So each request gets
 * exactly one reply, with no time-outs to tune.
 */
final class Exchange {
    private static final UUID REQUESTS = new UUID(0, 1);
    private static final UUID REPLIES = new UUID(0, 2);
    private static final int MOST_MECHANICS = 64;

    private static final String DELETE_UNWANTED = """
            delete from int_channel_message where message_sequence in (
                select message_sequence from int_channel_message
                where group_key = ? or region <> ? for update skip locked)""";

    private final Database database;
    private final String version;
    private final Channel requests;
    private final Channel replies;

    /** A message holds only the hash of its level's mechanics. A manager stores each text once. */
    private final Set<String> sentMechanics = new HashSet<>();

    /** A worker keeps the texts that it has had lately, and with them what an engine has compiled. */
    private final ConcurrentLruCache<String, Mechanics> receivedMechanics;

    Exchange(Database database, String version) {
        this.database = database;
        this.version = version;
        this.requests = new Channel(database, version, REQUESTS);
        this.replies = new Channel(database, version, REPLIES);
        this.receivedMechanics = new ConcurrentLruCache<>(MOST_MECHANICS, this::readMechanics);
    }

    void send(WorkOrder order) {
        Mechanics mechanics = order.request().level().mechanics();
        if (mechanics != null && sentMechanics.add(mechanics.hash())) {
            new StoredMechanics(database).add(mechanics);
        }
        requests.send(MessageCodec.write(order));
    }

    void send(WorkReply reply) {
        replies.send(MessageCodec.write(reply));
    }

    Optional<WorkOrder> takeRequest() {
        try {
            return requests.take().map(bytes -> MessageCodec.readOrder(bytes, receivedMechanics::get));
        } catch (BlobReader.Damaged e) {
            // A prune may have deleted the mechanics of a manager that was killed. Its successor asks anew.
            Roster roster = new Roster(database);
            if (roster.manager().filter(roster::isRunning).isPresent()) {
                throw e;
            }
            return Optional.empty();
        }
    }

    private Mechanics readMechanics(String hash) {
        return Optional.ofNullable(new StoredMechanics(database).find(hash)).orElseThrow(BlobReader.Damaged::new);
    }

    Optional<WorkReply> takeReply() {
        return replies.take().map(MessageCodec::readReply);
    }

    /**
     * Ends whatever a manager has asked for, and moves the answers that it left behind into the cache. Requests that
     * workers have in hand are skipped; they see that no manager wants them, and drop them.
     */
    void clear() {
        database.inTransaction(() -> {
            database.jdbc().update("delete from manager");
            database.jdbc().update(DELETE_UNWANTED, REQUESTS.toString(), version);
            for (List<CachedOutcome> answers = takeAnswers(); !answers.isEmpty(); answers = takeAnswers()) {
                new OutcomeCache(database).store(answers);
            }
        });
    }

    /** As many as fill a buffer. */
    private List<CachedOutcome> takeAnswers() {
        List<CachedOutcome> answers = new ArrayList<>();
        long bytes = 0;
        while (bytes < Footprint.BUFFER) {
            WorkReply reply = takeReply().orElse(null);
            if (reply == null) {
                break;
            }
            if (reply.content() instanceof WorkReply.Searched searched) {
                answers.add(searched.entry());
                bytes += Footprint.of(searched.entry().outcome());
            }
        }
        return answers;
    }
}
