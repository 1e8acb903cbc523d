package dev.levelproof.store;

import static dev.levelproof.store.Database.BLOCK;

import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;

/** The results of a stored run, in input order. One section at a time is in memory. */
public final class RunResults implements Iterable<StoredResult> {
    private final Database database;
    private final long runId;
    private final List<Section> sections;

    private record Section(long id, long firstOrdinal) {}

    public RunResults(Database database, long runId) {
        this(
                database,
                runId,
                database.jdbc()
                        .query(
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
        return sections.stream().flatMap(section -> read(section).stream()).iterator();
    }

    private List<StoredResult> read(Section section) {
        List<StoredResult> results = database.jdbc()
                .query(
                        """
                        select ordinal_offset, fingerprint, judged_in, seconds, details
                        from result where id between ? and ? order by id""",
                        (row, number) -> {
                            long judgedIn = row.getLong(3);
                            double seconds = row.getDouble(4);
                            boolean cached = judgedIn != runId;
                            return new StoredResult(
                                    section.firstOrdinal() + row.getLong(1),
                                    ResultCodec.read(row.getBytes(5), cached, cached ? 0 : seconds),
                                    row.getLong(2),
                                    judgedIn,
                                    seconds);
                        },
                        section.id() * BLOCK,
                        section.id() * BLOCK + BLOCK - 1);
        if (results.isEmpty()) {
            throw Diagnosis.damaged(database.location(), null);
        }
        return results;
    }
}
