package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.store.Postgres;
import dev.levelproof.store.Runs;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import dev.levelproof.store.database.StoreException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class PostgresCommandsTest extends PostgresFixture {
    @Test
    void everyCommandAnswersAsOnH2() {
        Path first = pack("first.sok", "Cellar\n\n" + EASY, "Attic\n\n" + SHORT);
        Path second = pack("second.sok", "Cellar\n\n" + LOST, "Attic\n\n" + SHORT, "屋根裏 '); --\n\n" + EASY);
        List<List<Object>> session = List.of(
                List.of("validate", first, "--format", "github"),
                List.of("validate", second, "input-levels", "--effort", 100_000, "--format", "github"),
                List.of("stats", "--by", "pack"),
                List.of("stats", "--by", "run", "--format", "csv"),
                List.of("diff", "run:1", "run:2"),
                List.of("query", "select ordinal, title, board, solution, moves, cached from results order by 1"),
                List.of("query", "select * from findings order by pack, level_index, rule", "--format", "jsonl"),
                List.of("query", "select pack, levels, solved, undecided from packs order by levels, pack"),
                List.of("query", "select run_id, passed, shard, levels from runs order by 1;", "--format", "csv"),
                List.of("query", "select title, difficulty from results where false", "--format", "csv"),
                List.of("report", "--run", 1),
                List.of("prune", "--keep", 1, "--hard-won", "1h"),
                List.of("query", "select run_id, count(*) as levels from all_results group by run_id"));
        for (List<Object> line : session) {
            Object[] arguments = line.subList(1, line.size()).toArray();
            Invocation onH2 = Invocation.of(
                    Stream.concat(line.stream(), Stream.of("--out", out())).toArray());
            assertThat(onH2.exitCode()).as(onH2.err()).isLessThan(ExitCode.USAGE);
            assertThat(untimed(run((String) line.get(0), arguments)))
                    .as("%s", line)
                    .isEqualTo(untimed(onH2));
        }
    }

    private static String untimed(Invocation ran) {
        return ran.toString().replaceAll("[0-9.]+s(\\)| of search)|[-0-9]{10}T[:0-9]{8}Z", "");
    }

    @Test
    void shardsAreMergedFromFilesAndSchemas() {
        Path pack = pack("a.xsb", EASY, SHORT, LOST, Invocation.corridor(5), Invocation.corridor(6));
        String schema = postgres.url() + "?currentSchema=shard";
        assertRefused(run("validate", pack, "--db", schema), "has no such schema");
        postgres.jdbc().execute("create schema shard");
        validate(pack, "--shard", "1/2", "--db", schema);
        validate(pack, "--shard", "2/2", "--db", folder.resolve("file"));

        assertThat(run("merge", schema, folder.resolve("file")).exitCode()).isEqualTo(ExitCode.FAILED);
        assertThat(query("select pushes from results where pushes > 0 order by ordinal"))
                .containsExactly("1", "1", "5", "6");
        assertThat(field(validate(pack), "cached")).hasSize(5).containsOnly("true");
    }

    @Test
    void aNulInATitleCostsNoLevel() {
        Invocation ran = validate(pack("a.sok", EASY + "\n".repeat(9000) + SHORT + "Title: a\0b\n"));
        assertThat(ran.results()).hasSize(2);
        assertThat(query("select count(*) from results where title like 'a_b'")).containsExactly("1");
    }

    @Test
    void oneProcessWritesAndAnyMayRead() {
        Path pack = pack("a.xsb", EASY);
        validate(pack);
        Location location = Location.parse(postgres.url());
        Database.use(location, Database.Access.CREATE, writing -> {
            assertRefused(run("validate", pack), "in use by another process");
            assertThat(query("select verdict from results")).containsExactly("SOLVED");
            return true;
        });
        Database.use(location, Database.Access.READ, reading -> {
            assertRefused(run("prune", "--keep", 1), "in use by another process");
            return validate(pack);
        });
    }

    @Test
    void aProcessThatHasLostItsLockGoesNoFurther() {
        String endHolder = "select pg_terminate_backend(pid, 10000) from pg_locks where locktype = 'advisory'"
                + " and database = (select oid from pg_database where datname = current_database())";
        assertThatThrownBy(() -> Database.use(Location.parse(postgres.url()), Database.Access.CREATE, database -> {
                    postgres.jdbc().execute(endHolder);
                    // The first use hears from the server; every later one only from the pool.
                    assertThatThrownBy(() -> new Runs(database).completed()).isInstanceOf(StoreException.class);
                    return new Runs(database).completed();
                }))
                .hasMessageContaining("no connection to the database");
    }

    @ParameterizedTest
    @EnumSource(Database.Access.class)
    void theServersLimitsOnIdlenessEndNoSession(Database.Access access) {
        validate(pack("a.xsb", EASY));
        limitIdleness();

        Database.use(Location.parse(postgres.url()), access, database -> {
            Supplier<List<Long>> session = () -> database.ids("select pg_backend_pid()");
            Runnable slowLevel = () -> postgres.jdbc().execute("select pg_sleep(0.45)");
            List<Long> first = session.get();
            slowLevel.run();
            database.inTransaction(() -> {
                assertThat(session.get()).isEqualTo(first);
                slowLevel.run();
                assertThat(session.get()).isEqualTo(first);
            });
            return true;
        });
    }

    @Test
    void aLevelMayTakeLongerThanTheServerLetsASessionIdle() {
        limitIdleness();

        Invocation ran = validate(pack("a.bomb", RetriesTest.tightMap(20, 61, 150, 118)), "--time-limit", "1s");

        assertThat(query("select verdict from results"))
                .isEqualTo(field(ran, "verdict"))
                .hasSize(1);
    }

    private void limitIdleness() {
        for (String limit : List.of("idle_session_timeout", "idle_in_transaction_session_timeout")) {
            postgres.jdbc().execute("alter database " + postgres.name() + " set " + limit + " = '300ms'");
        }
    }

    @Test
    void anUnfitDatabaseIsRefusedInOneLine() {
        Path pack = pack("a.xsb", EASY);
        assertRefused(run("stats"), "run validate first");
        assertRefused(run("validate", pack, "--db", postgres.url() + "_absent"), "does not exist");
        assertRefused(run("stats", "--db", postgres.url() + "?connectTimeout=5s"), "connectTimeout");
        assertRefused(run("stats", "--db", postgres.url() + "?options=-c%20misspelt=1"), "misspelt");
        assertRefused(run("stats", "--db", postgres.url() + "?sslmode=require"), "SSL); check the server");
        postgres.jdbc().execute("create table scores (points int)");
        assertRefused(run("validate", pack), "belongs to another program");
        try (Postgres latin = new Postgres("encoding 'LATIN1' locale 'C' template template0")) {
            assertRefused(run("validate", pack, "--db", latin.url()), "ENCODING 'UTF8'");
        }
    }

    @Test
    void aRoleThatMayOnlyReadCanQueryOnceItIsGrantedThat() {
        validate(pack("a.xsb", EASY));
        String url = postgres.urlOfOrdinaryOwner(System.getenv("PGPASSWORD"));
        assertRefused(Invocation.of("worker", "--db", url), "permission denied");

        postgres.jdbc()
                .execute("grant pg_read_all_data to %s; alter role %<s set default_transaction_read_only = on"
                        .formatted(postgres.name()));
        assertThat(run("query", "select verdict from results", "--db", url).out())
                .contains("SOLVED");
    }

    @Test
    void thePasswordComesFromTheStandardFileAndShowsNowhere() throws Exception {
        String url = postgres.urlOfOrdinaryOwner("sesame");
        Path passwords = Files.writeString(folder.resolve("pgpass"), "*:*:*:*:sesame\n");
        Consumer<Map<String, String>> fromFile = environment -> {
            environment.remove("PGPASSWORD");
            environment.put("PGPASSFILE", passwords.toString());
        };
        Child manager =
                startWith(fromFile, "validate", pack("a.xsb", EASY), "--db", url, "--out", out(), "--remote", "-v");
        Child worker = startWith(fromFile, "worker", "--db", url, "-v");
        Invocation managed = manager.awaitEnd();
        assertThat(managed.exitCode()).as(managed.err()).isZero();
        Invocation queried = startWith(fromFile, "query", "select verdict from results", "--db", url)
                .awaitEnd();
        assertThat(queried.out()).as(queried.err()).contains("SOLVED");

        assertThat(managed.toString() + worker.stop()).contains("info: ").doesNotContain("sesame");
        assertThat(postgres.jdbc()
                        .queryForObject("select schema_to_xml('public', true, false, '')::text", String.class))
                .contains("parameter_value")
                .doesNotContain("sesame");
        assertThat(out().resolve("index.html")).content().doesNotContain("sesame");

        Invocation wrong = startWith(environment -> environment.put("PGPASSWORD", "barley"), "stats", "--db", url)
                .awaitEnd();
        assertRefused(wrong, "refuses the login");
        assertThat(wrong.err()).doesNotContain("barley");
    }
}
