package dev.levelproof.remote;

import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.PostgresDialect;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** Who takes part in a run on several machines. Levels are handed out by the {@link Exchange}, not by this. */
final class Roster {
    private static final String LATELY = "clock_timestamp() - interval '10 seconds'";

    private final Database database;

    /** The manager that has asked for work. It may have been killed since; its work is then still wanted. */
    record Manager(long executionId, long runId, String version) {}

    record Member(UUID id, String name, String version, int threads) {}

    Roster(Database database) {
        this.database = database;
    }

    /** Follows {@link Exchange#clear}, which removes the manager before. */
    void announce(Manager manager) {
        database.jdbc().update("delete from worker where seen_at < " + LATELY);
        database.jdbc()
                .update(
                        "insert into manager values (?, ?, ?, " + PostgresDialect.WRITER + ")",
                        manager.executionId(),
                        manager.runId(),
                        manager.version());
    }

    Optional<Manager> manager() {
        return database
                .read(
                        "select execution_id, run_id, version from manager",
                        (row, number) -> new Manager(row.getLong(1), row.getLong(2), row.getString(3)))
                .stream()
                .findFirst();
    }

    /** Whether it still holds the database. */
    boolean isRunning(Manager manager) {
        String sql = "select 1 from manager where execution_id = ? and lock_holder = " + PostgresDialect.WRITER;
        return !database.ids(sql, manager.executionId()).isEmpty();
    }

    /** Counts a worker as present for the next few seconds. */
    void renew(Member worker) {
        String sql = """
                insert into worker values (?, ?, ?, ?, clock_timestamp())
                on conflict (id) do update set seen_at = excluded.seen_at""";
        database.jdbc().update(sql, worker.id(), worker.name(), worker.version(), worker.threads());
    }

    void remove(Member worker) {
        database.jdbc().update("delete from worker where id = ?", worker.id());
    }

    List<Member> workersOf(String version) {
        return database.read(
                "select id, name, threads from worker where version = ? and seen_at >= " + LATELY + " order by name",
                (row, number) -> new Member(row.getObject(1, UUID.class), row.getString(2), version, row.getInt(3)),
                version);
    }
}
