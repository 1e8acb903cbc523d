package dev.levelproof.store;

import dev.levelproof.level.Mechanics;
import dev.levelproof.level.Result;
import dev.levelproof.level.Tries;
import dev.levelproof.store.codec.ResultCodec;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.StoredWorlds;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** The results of a stored run, in input order. Two sections at a time are in memory. */
public final class RunResults implements Iterable<StoredResult> {
    private final Database database;
    private final long runId;
    private final List<Section> sections;

    private record Section(long id, long firstOrdinal) {}

    public RunResults(Database database, long runId) {
        this(
                database,
                runId,
                database.read(
                        "select section_id, first_ordinal from run_section where run_id = ? order by 2",
                        (row, number) -> new Section(row.getLong(1), row.getLong(2)),
                        runId));
    }

    private RunResults(Database database, long runId, List<Section> sections) {
        this.database = database;
        this.runId = runId;
        this.sections = sections;
    }

    /** Leaves out the sections that another run of this database has too. What differs is among the rest. */
    public RunResults withoutThoseSharedWith(RunResults other) {
        Set<Long> shared = new HashSet<>();
        other.sections.forEach(section -> shared.add(section.id()));
        return new RunResults(
                database,
                runId,
                sections.stream()
                        .filter(section -> !shared.contains(section.id()))
                        .toList());
    }

    @Override
    public Iterator<StoredResult> iterator() {
        return new ReadAhead();
    }

    /** Reads the next section on another thread while the caller works on this one. */
    private final class ReadAhead implements Iterator<StoredResult> {
        private final Iterator<Section> unread = sections.iterator();
        private Iterator<StoredResult> current = Collections.emptyIterator();
        private @Nullable CompletableFuture<List<StoredResult>> coming = readNext();

        @Override
        public boolean hasNext() {
            if (!current.hasNext() && coming != null) {
                current = coming.join().iterator();
                coming = readNext();
            }
            return current.hasNext();
        }

        @Override
        public StoredResult next() {
            if (!hasNext()) {
                throw new NoSuchElementException();
            }
            return current.next();
        }

        private @Nullable CompletableFuture<List<StoredResult>> readNext() {
            if (!unread.hasNext()) {
                return null;
            }
            Section section = unread.next();
            return CompletableFuture.supplyAsync(() -> read(section));
        }
    }

    private List<StoredResult> read(Section section) {
        Map<String, Mechanics> mechanics = new StoredMechanics(database).ofSection(section.id());
        Map<Long, String> worlds = new StoredWorlds(database).ofSection(runId, section.id());
        List<StoredResult> results = database.read(
                """
                        select ordinal_offset, fingerprint, judged_in, seconds, details, id
                        from result where id between ? and ? order by id""",
                (row, number) -> {
                    long judgedIn = row.getLong(3);
                    double seconds = row.getDouble(4);
                    boolean cached = judgedIn != runId;
                    Result read = ResultCodec.read(row.getBytes(5), mechanics, cached, cached ? 0 : seconds);
                    // The bytes that earlier releases wrote name no world.
                    String world = worlds.get(row.getLong(6));
                    Result result =
                            world == null ? read : read.withLevel(read.level().inWorld(world));
                    return new StoredResult(
                            section.firstOrdinal() + row.getLong(1),
                            result.tries() == null ? result.withTries(Tries.of(result.outcome(), seconds)) : result,
                            row.getLong(2),
                            judgedIn,
                            seconds);
                },
                IdBlock.first(section.id()),
                IdBlock.last(section.id()));
        if (results.isEmpty()) {
            throw database.damaged();
        }
        return results;
    }
}
