package dev.levelproof.store.database;

import java.util.List;
import java.util.Map;
import org.flywaydb.core.api.migration.Context;

/** The ninth migration: gives the results that earlier versions stored their {@link StoredWorlds}. */
final class WorldsBackfill extends Backfill {
    private final Database database;

    WorldsBackfill(Database database) {
        super("9", "worlds backfill");
        this.database = database;
    }

    /** It commits a section at a time, and after a kill leaves those that have their worlds. */
    @Override
    public void migrate(Context context) {
        StoredWorlds worlds = new StoredWorlds(database);
        String sql = """
                        select section_id, max(run_id) from run_section
                        where run_id in (select id from run where shard_count = 1 and finished_at is not null)
                        group by section_id order by section_id""";
        List<Map.Entry<Long, Long>> runsBySection =
                database.read(sql, (row, number) -> Map.entry(row.getLong(1), row.getLong(2)));
        for (Map.Entry<Long, Long> section : runsBySection) {
            database.inTransaction(() -> {
                if (worlds.stored(section.getKey()).isEmpty()) {
                    worlds.add(worlds.derived(section.getValue(), section.getKey()));
                }
            });
        }
        database.location().dialect().grantToQueries(database, "worlds");
    }
}
