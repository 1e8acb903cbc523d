package dev.levelproof.store.query;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.store.Postgres;
import dev.levelproof.store.database.Location;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;

/** As a superuser, whom only the way the query is run holds back. */
class PostgresQueryTest extends ReadOnlyQueryContract {
    private Postgres postgres;

    @Override
    Location location() {
        if (postgres == null) {
            Postgres.require();
            postgres = new Postgres();
        }
        return Location.parse(postgres.url());
    }

    @AfterAll
    void dropDatabase() {
        if (postgres != null) {
            postgres.close();
        }
    }

    /** Relative paths are in the server's own data folder, where it would be allowed to go. */
    @Override
    List<String> harmful() {
        return List.of(
                "delete from result returning id",
                "with gone as (delete from result returning id) select * from gone",
                "explain analyze delete from result",
                "select * into copied from results",
                "select nextval('batch_job_instance_seq')",
                "select set_config('transaction_read_only', 'off', true)",
                "select set_config('role', 'none', true)",
                "select pg_read_file('PG_VERSION')",
                "select query_to_xml('select pg_ls_dir(''.'')', true, true, '')",
                "select lo_import('PG_VERSION')",
                "copy (select 1) to program 'true'");
    }

    @Test
    void valuesKeepTheirKindsAndColumnsTheirPlaces() {
        assertThat(query("select 1 as a, 'x?' as a, array[1, 2] as b, '{\"k\": 1}'::jsonb ? 'k' as c, null as d"))
                .containsExactly(List.of("a", "a", "b", "c", "d"), Arrays.asList(1.0, "x?", "[1,2]", true, null));
        assertThat(query("select 2::numeric ^ 5000")).hasSize(2);
        assertThat(query("select null as only_nulls")).hasSize(2);
        assertThat(query("select generate_series(1, 2500)")).hasSize(2501).endsWith(List.of(2500.0));
    }

    @Test
    void endsAQueryThatWouldRunForEver() {
        assertThatThrownBy(() -> ReadOnlyQuery.run(
                        location(), "select pg_sleep(3600)", Duration.ofMillis(100), names -> {}, row -> {}))
                .hasMessageContaining("ran out of time");
    }
}
