package dev.levelproof.store;

import dev.levelproof.level.Footprint;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Tries;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.store.codec.BlobReader;
import dev.levelproof.store.codec.BlobWriter;
import dev.levelproof.store.codec.OutcomeCodec;
import dev.levelproof.store.codec.SearchExtrasCodec;
import dev.levelproof.store.codec.TriesCodec;
import dev.levelproof.store.database.Database;
import java.nio.ByteBuffer;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Outcomes by the content of their levels. Look-ups see the cache as it was when it was opened, so that what comes
 * back as cached does not depend on the timing of threads.
 */
public final class OutcomeCache {
    private static final String COLUMNS =
            "cache_key, judged_in, seconds, settled, time_limit_ms, effort, memory_bytes, details";

    private final Database database;
    private final FingerprintIndex index;

    public OutcomeCache(Database database) {
        record Batch(long id, ByteBuffer fingerprints) {}
        List<Batch> batches = database.read(
                "select id, fingerprints from outcome_batch",
                (row, number) -> new Batch(row.getLong(1), ByteBuffer.wrap(row.getBytes(2))));
        this.database = database;
        this.index = new FingerprintIndex(batches.stream()
                .mapToInt(batch -> batch.fingerprints().remaining() / Long.BYTES)
                .sum());
        for (Batch batch : batches) {
            for (long id = IdBlock.first(batch.id()); batch.fingerprints().hasRemaining(); id++) {
                index.add(batch.fingerprints().getLong(), id);
            }
        }
    }

    /** For each key that has one, the best eligible entry that a search with this budget would not improve on. */
    public Map<Digest, CachedOutcome> lookUp(List<Digest> keys, Budget budget, Predicate<CachedOutcome> eligible) {
        Map<Digest, CachedOutcome> best = new HashMap<>();
        forEachEntry(keys, entry -> {
            if (entry.answers(budget) && eligible.test(entry)) {
                best.merge(entry.key(), entry, (older, newer) -> newer.worth() >= older.worth() ? newer : older);
            }
        });
        return best;
    }

    /** What the cache holds of each key that it has, whatever the budget. */
    public Map<Digest, SearchHistory> histories(List<Digest> keys, Predicate<CachedOutcome> eligible) {
        Map<Digest, SearchHistory> histories = new HashMap<>();
        forEachEntry(
                keys,
                entry -> histories.put(
                        entry.key(),
                        histories.getOrDefault(entry.key(), SearchHistory.NONE).with(entry, eligible.test(entry))));
        return histories;
    }

    /** Oldest first, a batch at a time. It may give entries of other keys with the same fingerprint. */
    private void forEachEntry(List<Digest> keys, Consumer<CachedOutcome> action) {
        TreeSet<Long> ids = new TreeSet<>();
        for (Digest key : keys) {
            index.forEachId(key.fingerprint(), ids::add);
        }
        // Levels are mostly looked up in the order in which they were stored, so a few ranges hold them all.
        while (!ids.isEmpty()) {
            long first = ids.first();
            long last = first;
            while (last <= IdBlock.last(first / IdBlock.SIZE) && ids.remove(last)) {
                last++;
            }
            read(database, first, last - 1).values().forEach(action);
        }
    }

    /** What is left of a batch, by id. */
    static Map<Long, CachedOutcome> readBatch(Database database, long batch) {
        return read(database, IdBlock.first(batch), IdBlock.last(batch));
    }

    private static Map<Long, CachedOutcome> read(Database database, long firstId, long lastId) {
        Map<Long, CachedOutcome> entries = new LinkedHashMap<>();
        database.read(
                        "select " + COLUMNS + ", id from outcome where id between ? and ? order by id",
                        (row, number) -> Map.entry(row.getLong(9), entry(row)),
                        firstId,
                        lastId)
                .forEach(read -> entries.put(read.getKey(), read.getValue()));
        return entries;
    }

    private static CachedOutcome entry(ResultSet row) throws SQLException {
        long millis = row.getLong(5);
        Duration timeLimit = row.wasNull() ? null : Duration.ofMillis(millis);
        BlobReader details = new BlobReader(row.getBytes(8));
        Outcome outcome = OutcomeCodec.read(details);
        double seconds = row.getDouble(3);
        Tries tries = details.added(TriesCodec::read, Tries.of(outcome, seconds));
        return new CachedOutcome(
                new Digest(row.getBytes(1)),
                details.added(in -> SearchExtrasCodec.read(in, outcome), outcome),
                row.getBoolean(4),
                new Budget(timeLimit, row.getLong(6), row.getLong(7)),
                row.getLong(2),
                seconds,
                tries);
    }

    /** Adds entries, as part of the caller's transaction. */
    public void store(List<CachedOutcome> entries) {
        int from = 0;
        long bytes = 0;
        for (int to = 1; to <= entries.size(); to++) {
            bytes += Footprint.of(entries.get(to - 1).outcome());
            if (to == entries.size() || to - from == IdBlock.SIZE || bytes >= Footprint.BLOCK) {
                storeBatch(entries.subList(from, to));
                from = to;
                bytes = 0;
            }
        }
    }

    private void storeBatch(List<CachedOutcome> entries) {
        ByteBuffer fingerprints = ByteBuffer.allocate(entries.size() * Long.BYTES);
        entries.forEach(entry -> fingerprints.putLong(entry.key().fingerprint()));
        long batch =
                database.insert("insert into outcome_batch (fingerprints) values (?)", (Object) fingerprints.array());
        List<@Nullable Object[]> rows = new ArrayList<>();
        for (CachedOutcome entry : entries) {
            Duration timeLimit = entry.budget().timeLimit();
            rows.add(new Object[] {
                IdBlock.first(batch) + rows.size(),
                entry.key().bytes(),
                entry.judgedIn(),
                entry.seconds(),
                entry.settled(),
                timeLimit == null ? null : timeLimit.toMillis(),
                entry.budget().effort(),
                entry.budget().memoryBytes(),
                SearchExtrasCodec.write(
                                TriesCodec.write(OutcomeCodec.write(new BlobWriter(), entry.outcome()), entry.tries()),
                                entry.outcome())
                        .toBytes()
            });
        }
        database.updateAll("insert into outcome (id, " + COLUMNS + ") values (?, ?, ?, ?, ?, ?, ?, ?, ?)", rows);
    }

    /** Copies from another database what this cache cannot answer already, as the work of one of this one's runs. */
    public void absorb(Database other, long runId) {
        for (long batch : other.ids("select id from outcome_batch order by id")) {
            Collection<CachedOutcome> offered = readBatch(other, batch).values();
            Map<Digest, List<CachedOutcome>> known = new HashMap<>();
            forEachEntry(
                    offered.stream().map(CachedOutcome::key).toList(),
                    own -> known.computeIfAbsent(own.key(), key -> new ArrayList<>())
                            .add(own));
            List<CachedOutcome> news = offered.stream()
                    .filter(entry -> known.getOrDefault(entry.key(), List.of()).stream()
                            .noneMatch(own -> own.worth() >= entry.worth()
                                    && own.answers(entry.budget())
                                    && own.tries().count() >= entry.tries().count()))
                    .map(entry -> entry.asWorkOf(runId))
                    .toList();
            database.inTransaction(() -> store(news));
        }
    }
}
