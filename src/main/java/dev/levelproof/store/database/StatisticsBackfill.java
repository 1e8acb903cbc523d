package dev.levelproof.store.database;

import dev.levelproof.level.Result;
import dev.levelproof.store.codec.ResultCodec;
import java.util.List;
import java.util.Map;
import org.flywaydb.core.api.migration.Context;

/** The sixth migration: gives the results that earlier versions stored their {@link ResultExtras}. */
final class StatisticsBackfill extends Backfill {
    /** Few enough to fit in memory, however large each is. */
    private static final int RESULTS_A_READ = 20;

    private static final int RESULTS_A_COMMIT = 5000;

    private final Database database;

    StatisticsBackfill(Database database) {
        super("6", "statistics backfill");
        this.database = database;
    }

    /** It fills in the order of the ids, so that after a kill it goes on from the last. */
    @Override
    public void migrate(Context context) {
        while (!database.ids("select id from result where id > ? order by id limit 1", lastFilled())
                .isEmpty()) {
            database.inTransaction(this::fillSome);
        }
        database.location()
                .dialect()
                .grantToQueries(database, "notes, all_notes, factors, all_factors, playtests, all_playtests");
    }

    private long lastFilled() {
        return database.ids("select coalesce((select max(id) from result_extra), 0)")
                .get(0);
    }

    private void fillSome() {
        ResultExtras extras = new ResultExtras(database);
        long last = lastFilled();
        for (int filled = 0; filled < RESULTS_A_COMMIT; filled += RESULTS_A_READ) {
            List<Map.Entry<Long, Result>> results = database.read(
                    "select id, details from result where id > ? order by id limit " + RESULTS_A_READ,
                    (row, number) -> Map.entry(row.getLong(1), ResultCodec.read(row.getBytes(2), Map.of(), false, 0)),
                    last);
            if (results.isEmpty()) {
                return;
            }
            results.forEach(result -> extras.add(result.getKey(), result.getValue()));
            extras.write();
            last = results.get(results.size() - 1).getKey();
        }
    }
}
