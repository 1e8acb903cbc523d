package dev.levelproof.store.database;

import dev.levelproof.level.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The worlds of stored results, by the results' ids. A result whose world is its pack has no entry. */
public final class StoredWorlds {
    /** How many ids of results a section has. */
    private static final int SECTION_SIZE = 1000;

    private final Database database;

    private record Row(long id, String pack, int index) {}

    public StoredWorlds(Database database) {
        this.database = database;
    }

    public void add(Map<Long, String> worlds) {
        List<@Nullable Object[]> rows = new ArrayList<>();
        worlds.forEach((id, world) -> rows.add(new Object[] {id, world}));
        database.updateAll("insert into result_world (id, world) values (?, ?)", rows);
    }

    /** A database that has not been migrated gives what it would after the migration. */
    public Map<Long, String> ofSection(long runId, long sectionId) {
        return database.hasWorlds() ? stored(sectionId) : derived(runId, sectionId);
    }

    Map<Long, String> stored(long sectionId) {
        long first = sectionId * SECTION_SIZE;
        return database
                .read(
                        "select id, world from result_world where id between ? and ?",
                        (row, number) -> Map.entry(row.getLong(1), row.getString(2)),
                        first,
                        first + SECTION_SIZE - 1)
                .stream()
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
    }

    /**
     * For a run of a release that knew no worlds: a first level that no other of its pack follows is a one-level file.
     * A shard does not show what follows a level, so its worlds stay its packs.
     */
    Map<Long, String> derived(long runId, long sectionId) {
        Map<Long, String> worlds = new TreeMap<>();
        if (database.ids("select id from run where id = ? and shard_count = 1", runId)
                .isEmpty()) {
            return worlds;
        }
        List<Row> rows = new ArrayList<>(rowsOf(sectionId, SECTION_SIZE));
        int own = rows.size();
        List<Long> following = database.ids("""
                        select section_id from run_section where run_id = ? and first_ordinal >
                            (select min(first_ordinal) from run_section where run_id = ? and section_id = ?)
                        order by first_ordinal limit 1""", runId, runId, sectionId);
        following.forEach(next -> rows.addAll(rowsOf(next, 1)));
        for (int i = 0; i < own; i++) {
            Row row = rows.get(i);
            boolean followed = i + 1 < rows.size() && rows.get(i + 1).index() > 1;
            if (row.index() == 1 && !followed && !row.pack().equals("-")) {
                worlds.put(row.id(), Source.folderOf(row.pack()));
            }
        }
        return worlds;
    }

    private List<Row> rowsOf(long sectionId, int most) {
        long first = sectionId * SECTION_SIZE;
        return database.read(
                "select id, pack, level_index from result where id between ? and ? order by id",
                (row, number) -> new Row(row.getLong(1), row.getString(2), row.getInt(3)),
                first,
                first + most - 1);
    }
}
