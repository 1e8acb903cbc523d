package dev.levelproof.store;

import dev.levelproof.level.Mechanics;
import dev.levelproof.level.Result;
import dev.levelproof.store.codec.ResultCodec;
import dev.levelproof.store.database.Database;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The results of all completed runs, a section at a time, so that what runs share is read once. */
public final class StoredSections {
    private final Database database;

    /** Consecutive results, and the runs that have them, numbered from the newest. */
    public record Section(long id, BitSet runs) {
        /** What {@link #result} finds the result at this place by. */
        public long resultId(int place) {
            return IdBlock.first(id) + place;
        }
    }

    public StoredSections(Database database) {
        this.database = database;
    }

    /** Takes no longer in a large database than in one of this size. */
    public boolean holdsAtMost(int results) {
        return database.ids("select count(*) from (select id from result limit ?) few", results + 1)
                        .get(0)
                <= results;
    }

    /** In the order of the newest run that has each. */
    public List<Section> newestFirst() {
        Map<Long, Integer> runNumbers = new HashMap<>();
        Map<Long, Section> sections = new LinkedHashMap<>();
        String sql = "select s.run_id, s.section_id from run_section s join run r on r.id = s.run_id"
                + " where r.finished_at is not null order by s.run_id desc, s.first_ordinal";
        database.read(sql, (row, number) -> Map.entry(row.getLong(1), row.getLong(2)))
                .forEach(link -> sections.computeIfAbsent(link.getValue(), id -> new Section(id, new BitSet()))
                        .runs()
                        .set(runNumbers.computeIfAbsent(link.getKey(), run -> runNumbers.size())));
        return List.copyOf(sections.values());
    }

    public List<Result> results(Section section) {
        return read(IdBlock.first(section.id()), IdBlock.last(section.id()));
    }

    public Result result(long id) {
        return read(id, id).stream().findFirst().orElseThrow(database::damaged);
    }

    private List<Result> read(long firstId, long lastId) {
        Map<String, Mechanics> mechanics = new StoredMechanics(database).ofSection(IdBlock.ownerOf(firstId));
        return database.read(
                "select details from result where id between ? and ? order by id",
                (row, number) -> ResultCodec.read(row.getBytes(1), mechanics, true, 0),
                firstId,
                lastId);
    }
}
