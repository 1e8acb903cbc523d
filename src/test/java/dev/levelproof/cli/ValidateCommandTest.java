package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class ValidateCommandTest extends StoreFixture {
    private static final String NEEDS_SEARCH = """
            ##############
            #@           #
            # $ $ $ $ $  #
            #  #######   #
            #            #
            #   #######  #
            #.....       #
            ##############
            """;

    @Test
    void theJobRepositoryCountsLevels() throws SQLException {
        Path pack = pack(
                "a.xsb",
                IntStream.rangeClosed(1, 30).mapToObj(Invocation::corridor).toArray(String[]::new));
        int own = validate(pack, "--shard", "1/2").results().size();
        validate(pack);

        List<String> steps = new ArrayList<>();
        try (Connection h2 = DriverManager.getConnection("jdbc:h2:" + out().resolve("levelproof"), "sa", "");
                ResultSet rows = h2.createStatement().executeQuery("""
                        select concat_ws(' ', read_count, filter_count, process_skip_count, write_count)
                        from batch_step_execution where step_name = 'judge' order by step_execution_id""")) {
            while (rows.next()) {
                steps.add(rows.getString(1));
            }
        }
        assertThat(own).isBetween(1, 29);
        assertThat(steps).containsExactly("30 " + (30 - own) + " 0 " + own, "30 0 0 30");
    }

    @Test
    void aRunReachesTheTerminalTheDatabaseAndTheReport() throws SQLException {
        Invocation ran = validate(
                pack("a.sok", "Cellar\n\n" + EASY, LOST, "####\n#@$#\n####\n"),
                pack("b.bomb", "#####\n#@*$#\n#####\n"));

        assertThat(ran.exitCode()).isEqualTo(ExitCode.FAILED);
        assertThat(field(ran, "verdict")).containsExactly("SOLVED", "DEAD_START", "INVALID", "SOLVED");
        assertThat(ran.err()).isEqualTo("Run 1, report: " + out().resolve("index.html") + "\n");
        assertThat(query("select game, verdict, pushes, bombs from results order by ordinal"))
                .containsExactly("sokoban,SOLVED,1,", "sokoban,DEAD_START,,", "sokoban,INVALID,,", "bomb,SOLVED,,1");
        assertThat(query("select passed, levels, failing from runs")).containsExactly("false,4,2");
        assertThat(out().resolve("index.html")).content().contains("Cellar");
        try (Connection h2 = DriverManager.getConnection("jdbc:h2:" + out().resolve("levelproof"), "sa", "");
                ResultSet steps = h2.createStatement()
                        .executeQuery("select listagg(step_name || ' ' || status, ', ') from batch_step_execution")) {
            steps.next();
            assertThat(steps.getString(1)).isEqualTo("judge COMPLETED, report COMPLETED");
        }
    }

    @Test
    void theCacheGoesByContentAndNotesAreCheckedAgain() {
        validate(pack("old.sok", "First\n\n" + EASY + "Par: 1 push\n", LOST));
        Path moved = pack("new.sok", SHORT, LOST + "Expect: DEAD_START\n", "Renamed\n\n" + EASY + "Par: 9 pushes\n");

        Invocation again = validate(moved);
        assertThat(again.exitCode()).isEqualTo(ExitCode.PASSED);
        assertThat(field(again, "cached")).containsExactly("false", "true", "true");
        assertThat(query("select title from findings where rule = 'wrong-par'")).containsExactly("Renamed");
        assertThat(field(validate(moved, "--no-cache"), "cached")).containsOnly("false");
        assertThat(field(validate(moved, "--optimize", "moves"), "cached")).containsOnly("false");
    }

    @Test
    void theRulesOfABombMapArePartOfItsContent() {
        String map = "#######\n#$*@**#\n#####*#\n#####$#\n#######\n";
        assertThat(field(validate(pack("a.bomb", map + "Range: 1\n")), "verdict"))
                .containsExactly("SOLVED");
        assertThat(field(validate(pack("a.bomb", map + "Range: 1\nBombs: 1\n")), "verdict"))
                .containsExactly("UNSOLVABLE");
    }

    @Test
    void anUnknownLevelIsRetriedOnlyUnderALargerBudget() {
        Path pack = pack("a.xsb", NEEDS_SEARCH);
        assertThat(field(validate(pack, "--effort", 2), "verdict")).containsExactly("UNKNOWN");
        assertThat(field(validate(pack, "--effort", 2), "cached")).containsExactly("true");
        assertThat(field(validate(pack, "--effort", 1), "cached")).containsExactly("true");
        Invocation larger = validate(pack, "--effort", 100_000_000);
        assertThat(field(larger, "cached")).containsExactly("false");
        assertThat(field(larger, "verdict")).containsExactly("SOLVED");
        assertThat(field(validate(pack, "--effort", 2), "verdict")).containsExactly("SOLVED");
    }

    @Test
    void anUnknownLevelThatGainsASolutionIsRated() {
        Path pack = pack("a.sok", NEEDS_SEARCH);
        String solution = field(validate(pack, "--out", folder.resolve("other")), "solution")
                .get(0);
        validate(pack, "--effort", 2);
        validate(pack("a.sok", NEEDS_SEARCH, "Solution\n" + solution + "\n"), "--effort", 2);
        assertThat(query("select verdict, difficulty > 0 from results")).containsExactly("SOLVED,true");
    }

    @Test
    void levelsOfThePreviousRunThatAreGoneAreTold() throws IOException {
        Path pack = pack("a.xsb", EASY + "\n" + SHORT);
        assertThat(run("validate", pack).err()).doesNotContain("gone");
        assertThat(run("validate", pack("b.xsb", SHORT)).err()).doesNotContain("gone");

        Files.writeString(pack, EASY);

        assertThat(run("validate", pack).err()).containsOnlyOnce("1 level of run 1 is gone: level 2 of ");
    }

    @Test
    void anInputWithoutLevelsTouchesNothing() throws IOException {
        assertRefused(run("validate", Files.createDirectory(folder.resolve("empty"))), "no level found");
        assertThat(run("validate", folder.resolve("absent")).exitCode()).isEqualTo(ExitCode.USAGE);
        assertThat(out()).doesNotExist();
    }

    @Test
    void aReportFolderThatIsAFileIsRefusedBeforeAnyWork() throws IOException {
        Files.writeString(out(), "mine");
        Invocation ran = run("validate", pack("a.xsb", EASY));
        assertRefused(ran, "cannot write the report to " + out());
        assertThat(ran.out()).isEmpty();
        assertThat(out()).hasContent("mine");
    }

    @Test
    void aRunOutlivesAReportThatCannotBeWritten() throws IOException {
        Files.createDirectories(out().resolve("index.html/in the way"));
        assertRefused(run("validate", pack("a.sok", "Cellar\n\n" + EASY)), "run 1 is stored");

        Path elsewhere = folder.resolve("elsewhere");
        assertThat(run("report", "--db", out(), "--out", elsewhere).exitCode()).isZero();
        assertThat(elsewhere.resolve("index.html")).content().contains("Cellar");
    }

    @Test
    void reportAndStatsTakeAnyStoredRun() {
        assertRefused(run("stats"), "there is no database");
        validate(pack("a.sok", "Cellar\n\n" + EASY, LOST));
        validate(pack("a.sok", "Attic\n\n" + SHORT));

        run("report", "--run", 1);
        assertThat(out().resolve("index.html")).content().contains("Cellar").doesNotContain("Attic");
        assertRefused(run("report", "--run", 7), "no completed run 7");
        assertThat(field(run("stats", "--by", "run", "--format", "jsonl"), "levels"))
                .containsExactly("2", "1");
        assertThat(field(run("stats", "--by", "verdict", "--run", 1, "--format", "jsonl"), "verdict"))
                .containsExactly("SOLVED", "DEAD_START");
        assertThat(field(run("stats", "--by", "band", "--run", 1, "--format", "jsonl"), "band"))
                .endsWith("unrated");
        assertThat(run("stats").out()).contains("#1 Attic", "Difficulty of the 1 rated level of run 2", "#### 1");
    }

    @Test
    void theReportTellsWhatChangedSinceTheLastRunOverThesePaths() {
        validate(pack("a.sok", "Cellar\n\n" + EASY, "Attic\n\n" + SHORT));
        validate(pack("other.sok", "Stranger\n\n" + EASY));
        validate(pack("a.sok", "Cellar\n\n" + LOST, "Attic\n\n" + SHORT));
        assertThat(out().resolve("index.html"))
                .content()
                .contains(
                        "is now DEAD_START, was SOLVED; box moved from (1,3) to (1,1)",
                        "<p>why: ",
                        "data-edit=\"[[1, 1], [1, 3]]\"")
                .doesNotContain("Stranger");
    }

    @Test
    void pruneKeepsTheNewestRunsAndTheirCache() {
        validate(pack("a.xsb", EASY, LOST));
        validate(pack("a.xsb", EASY, SHORT));
        assertThat(run("prune", "--keep", 1, "--hard-won", "1h", "--dry-run").err())
                .matches("Would delete 1 run and 1 cached outcome, and keep 1 run. That would lose .* on 1 level .*\n");
        assertRefused(run("prune", "--keep", 0), "1 or more");
        assertThat(run("prune", "--keep", 1, "--hard-won", "1h").err())
                .startsWith("Deleted 1 run and 1 cached outcome; kept 1 run.");

        assertThat(query("select run_id, verdict from all_results")).containsExactly("2,SOLVED", "2,SOLVED");
        assertThat(field(validate(pack("a.xsb", EASY, LOST, SHORT)), "cached"))
                .containsExactly("true", "false", "true");
    }
}
