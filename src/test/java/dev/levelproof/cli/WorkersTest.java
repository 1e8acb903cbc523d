package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.bench.Halls;
import dev.levelproof.config.Version;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.remote.Worker;
import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import dev.levelproof.store.database.StoreException;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Runs on several machines, with processes for machines. */
@DisabledOnOs(OS.WINDOWS)
class WorkersTest extends PostgresFixture {
    private static final int HALLS = 12;
    private static final List<Object> BRIEF = List.of("--optimize", "moves", "--effort", 150_000);
    private static final List<Object> ENDLESS = List.of("--optimize", "moves", "--time-limit", "1h");
    private static final String WORKERS_SESSIONS =
            "pg_stat_activity where datname = current_database() and application_name = 'levelproof worker'";

    @Test
    void twoWorkersOfWhichOneIsKilledGiveTheResultsOfALocalRun() throws Exception {
        Path packs = folder.resolve("packs");
        pack("packs/a.xsb", Halls.pack(1, HALLS));
        pack("packs/b.sok", EASY, LOST, "#####\n#@$x.#\n#####\n", EASY + "Par: 9 pushes\n");
        pack("packs/c.bomb", "#####\n#@*$#\n#####\n");
        Child victim = worker();
        Child survivor = worker();
        // With both workers ready, a few levels are enough for each to have one in hand.
        Database.use(Location.parse(postgres.url()), Database.Access.CREATE, database -> true);
        Child.await(() -> postgres.count("worker") == 2);
        Child manager = manager(packs, BRIEF);
        Child.await(() -> levelsInHand() == 2);
        victim.kill();

        Invocation remote = manager.awaitEnd();
        assertThat(remote.exitCode()).as(remote.err()).isEqualTo(ExitCode.FAILED);
        assertThat(remote.err()).contains("takes part with 1 thread");
        Invocation local = Invocation.of(with(BRIEF, "solve", packs, "--format", "jsonl"));
        assertThat(withoutSeconds(remote)).hasSize(HALLS + 5).isEqualTo(withoutSeconds(local));
        assertThat(postgres.count("results")).isEqualTo(HALLS + 5);
        assertThat(postgres.count("int_channel_message")).isZero();
        assertThat(survivor.stop())
                .matches(stopped -> stopped.exitCode() == 143 && stopped.err().contains("Judged "));
    }

    @Test
    void aWorkerPlaysLevelsByTheirOwnRules() throws Exception {
        Path game = pack("game.txt", Rink.game(Rink.LANE, Rink.BRINK, "(Needs: Ice)\n" + Rink.DRY));
        worker();

        Invocation remote = validate(with(BRIEF, game, "--remote"));

        assertThat(field(remote, "verdict")).containsExactly("SOLVED", "UNSOLVABLE", "SOLVED");
        assertThat(withoutSeconds(remote))
                .isEqualTo(withoutSeconds(Invocation.of(with(BRIEF, "solve", game, "--format", "jsonl"))));
        assertThat(postgres.count("mechanics")).isOne();
    }

    @Test
    void aWorkerReviewsTheDesignOfALevelThatIsCached() throws Exception {
        Path pack = pack("a.sok", ReviewTest.HALL);
        validate(with(BRIEF, pack));
        worker();

        Invocation remote = validate(with(BRIEF, pack, "--remote", "--review"));

        assertThat(field(remote, "cached")).containsExactly("true");
        assertThat(remote.out()).contains("\"shortcut\"", "\"solution\":\"RR\"}", "\"idle-box\"");
        assertThat(postgres.count("outcome")).as("the outcome and the review").isEqualTo(2);
    }

    @Test
    void theManagerCertifiesWhatAWorkerFindsLost() throws Exception {
        worker();
        Invocation remote = validate(
                with(BRIEF, pack("a.sok", LOST, EASY), "--remote", "--certificates", folder.resolve("proofs")));
        assertThat(field(remote, "certificate"))
                .satisfiesExactly(
                        file -> assertThat(Path.of(file)).content().contains(LOST),
                        none -> assertThat(none).isEqualTo("null"));
    }

    @Test
    void theManagerRetriesWhatTheWorkersLeaveUnknown() throws Exception {
        worker();
        Invocation remote = validate(
                pack("a.sok", EASY, RetriesTest.tightMap(1, 15, 12, 11)),
                "--remote",
                "--review",
                "--effort",
                1,
                "--retry-for",
                "1h");
        assertThat(remote.err()).contains("Retrying");
        assertThat(field(remote, "verdict")).containsExactly("SOLVED", "SOLVED");
        assertThat(postgres.count("int_channel_message")).isZero();
    }

    @Test
    void aKilledManagerResumesWithWhatTheWorkersDidMeanwhile() throws Exception {
        Path pack = pack("a.xsb", Halls.pack(2, HALLS / 2));
        Child manager = manager(pack, BRIEF);
        manager.awaitMessage("no worker is there");
        Child.await(() -> postgres.count("int_channel_message") == HALLS / 2);
        manager.kill();

        Invocation worked = worker("--exit-when-idle", "3s").awaitEnd();
        assertThat(worked.exitCode()).isZero();
        assertThat(worked.err()).contains("Taking part in run 1.", "Judged " + HALLS / 2 + " levels.");

        Invocation resumed = validate(with(BRIEF, pack, "--remote"));
        assertThat(resumed.err()).contains("Resuming run 1.").doesNotContain("no worker");
        assertThat(field(resumed, "cached")).hasSize(HALLS / 2).containsOnly("true");
        assertThat(postgres.count("outcome")).isEqualTo(HALLS / 2);
    }

    @Test
    void aLevelThatIsLetGoOfIsNeitherAnsweredNorLost() throws Exception {
        Child manager = manager(pack("a.xsb", Halls.pack(3, 1)), ENDLESS);
        Child leaving = worker();
        Child.await(() -> levelsInHand() == 1);
        assertThat(leaving.stop().err()).contains("Judged 0 levels.", "its levels go to the other workers");
        Child.await(() -> levelsInHand() == 0);
        manager.awaitMessage("has left");

        Child staying = worker();
        Child.await(() -> levelsInHand() == 1);
        postgres.jdbc().execute("select pg_terminate_backend(pid) from " + WORKERS_SESSIONS);
        staying.awaitMessage("Trying again: no connection to the database");
        Child.await(() -> levelsInHand() == 1);

        assertThat(manager.stop().exitCode()).isEqualTo(143);
        Child.await(() -> postgres.count("int_channel_message") == 0);
        assertThat(postgres.count("outcome")).isZero();
        assertThat(field(validate(pack("b.xsb", EASY), "--remote"), "verdict")).containsExactly("SOLVED");
    }

    @ParameterizedTest
    @ValueSource(strings = {"true", "pid in (select lock_holder from manager)"})
    void aManagerThatLosesItsDatabaseSaysSo(String sessions) throws Exception {
        Child manager = manager(pack("a.xsb", EASY), BRIEF);
        manager.awaitMessage("no worker is there");
        postgres.jdbc()
                .execute("select pg_terminate_backend(pid) from pg_stat_activity"
                        + " where datname = current_database() and application_name = 'levelproof' and " + sessions);

        Invocation ended = manager.awaitEnd();
        assertThat(ended.exitCode()).as(ended.err()).isEqualTo(ExitCode.USAGE);
        assertThat(ended.err()).contains("error: no connection to the database").hasLineCount(2);
    }

    @Test
    void workersThatWantMoreConnectionsThanThereAreDoNotStarveTheManager() throws Exception {
        String url = postgres.urlOfOrdinaryOwner(System.getenv("PGPASSWORD"));
        postgres.jdbc().execute("alter database " + postgres.name() + " connection limit 10");
        Path pack = pack("a.xsb", Halls.pack(4, HALLS));
        Child manager = start(with(BRIEF, "validate", pack, "--db", url, "--out", out(), "--remote"));
        manager.awaitMessage("no worker is there");
        start("worker", "--db", url, "--threads", HALLS);

        Invocation ended = manager.awaitEnd();
        assertThat(ended.out()).as(ended.err()).contains(HALLS + " SOLVED");
        assertThat(ended.exitCode()).as(ended.err()).isZero();
    }

    @Test
    void aWorkerOfAnotherVersionIsRefused() throws Exception {
        Child manager = manager(pack("a.xsb", EASY), BRIEF);
        manager.awaitMessage("no worker is there");
        Child.await(() -> postgres.count("int_channel_message") == 1);
        Location location = Location.parse(postgres.url());
        Worker.Log silent = new Worker.Log() {
            @Override
            public void tell(String news) {}

            @Override
            public void fault(LevelFault fault) {}
        };

        assertThatThrownBy(() -> new Worker("0.0.0", 1, null, silent, () -> false).run(location))
                .isInstanceOf(StoreException.class)
                .hasMessageContainingAll("refused", "version 0.0.0", "the manager is " + Version.label());
        assertThat(postgres.count("int_channel_message")).isEqualTo(1);

        // As in an upgrade: the old manager was killed, and the new one has the database but has not said so yet.
        manager.kill();
        Database.use(location, Database.Access.CREATE, database -> {
            new Worker("0.0.0", 1, Duration.ofMillis(1), silent, () -> false).run(location);
            return true;
        });
    }

    private Child manager(Path input, List<Object> budget) throws IOException {
        return start(with(
                budget, "validate", input, "--db", postgres.url(), "--out", out(), "--remote", "--format", "jsonl"));
    }

    private Child worker(Object... arguments) throws IOException {
        return start(with(List.of(arguments), "worker", "--db", postgres.url(), "--threads", 1));
    }

    /** Only a transaction that has taken a request waits with an id. */
    private long levelsInHand() {
        return postgres.count(WORKERS_SESSIONS + " and state = 'idle in transaction' and backend_xid is not null");
    }

    private static Object[] with(List<Object> last, Object... first) {
        return Stream.concat(Stream.of(first), last.stream()).toArray();
    }

    private static List<String> withoutSeconds(Invocation ran) {
        return ran.out()
                .lines()
                .map(line -> line.replaceAll("\"(seconds|totalSeconds|tries)\": ?[^,}]+", ""))
                .toList();
    }
}
