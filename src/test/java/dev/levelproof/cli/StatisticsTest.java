package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.store.database.Database;
import dev.levelproof.store.database.Location;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatisticsTest extends StoreFixture implements StatisticsContract {
    private static String level(String title, int pushes, String... notes) {
        return StatisticsContract.level(title, pushes, notes);
    }

    @ParameterizedTest
    @ValueSource(strings = {"12", "Latest", "run:a", "", " a", "a\nb"})
    void aLabelThatCouldNotNameItsRunIsRefused(String label) {
        assertRefused(run("validate", pack("a.sok", EASY), "--label", label), "--label: ");
    }

    @Test
    void mergeKeepsTheLabelOfTheShards() {
        Path pack = pack("a.sok", EASY, SHORT);
        validate(pack, "--shard", "1/2", "--label", "v1");
        validate(pack, "--shard", "2/2", "--label", "v1");
        run("merge", out());
        run("merge", out(), "--label", "v2");
        assertThat(query("select label from runs where shard is null order by run_id"))
                .containsExactly("v1", "v2");
    }

    @Test
    void sinceListsTheLevelsThatAnEditMadeHarderOrEasier() {
        validate(
                pack("a.sok", level("Up", 1, "Id: u"), level("Down", 9), level("Same", 3), level("Broken", 4)),
                "--label",
                "old");
        assertRefused(run("stats", "--since", "7d"), "no run before run 1");
        validate(pack("a.sok", level("Same", 3), level("Down", 2), level("Renamed", 12, "Id: u"), "Broken\n\n" + LOST));
        for (String when : List.of("old", "2001-02-03")) {
            Invocation ran = run("stats", "--since", when, "--format", "jsonl");
            assertThat(field(ran, "title")).containsExactly("Renamed", "Down");
            assertThat(field(ran, "old_length")).containsExactly("1", "9");
            assertThat(ran.err())
                    .contains("From run 1 (old, ", "1 level got harder and 1 easier; 1 is no longer solved");
        }
        assertRefused(run("stats", "--since", "last week"), "7d");
        assertRefused(run("stats", "--since", "7d", "--by", "band"), "give one of them");
    }

    @Test
    void anAgeMeansTheRunThatWasTheLatestThen() {
        for (int pushes = 1; pushes <= 4; pushes++) {
            validate(pack("a.sok", level("One", pushes)));
        }
        Database.use(
                Location.in(out()),
                Database.Access.CREATE,
                database ->
                        database.jdbc().update("update run set started_at = dateadd(day, -5 * (4 - id), started_at)"));
        assertThat(run("stats", "--since", "1w").err()).startsWith("From run 2 ");
        assertThat(run("stats", "--since", "36h").err()).startsWith("From run 3 ");
        assertThat(run("stats", "--since", "36h", "--run", 2).err())
                .startsWith("From run 2 ")
                .contains("0 levels got harder");
    }

    @Test
    void statsAndTheReportShowPlayersBesideTheModel() throws IOException {
        validate(pack("a.sok", level("A", 1), level("B", 3), level("C", 9), level("D", 27)));
        assertRefused(run("stats", "--players"), "no players' results");
        run("playtest", pack("plays.csv", "title,plays,wins", "A,10,1", "B,10,9", "C,10,8", "D,10,7"));
        // The ranks differ by 3, 1, 1 and 1, so Spearman's formula gives 1 - 6 * 12 / (4 * 15).
        assertThat(run("stats").out()).contains("4 levels of run 1: rank correlation -0.2");
        assertThat(run("stats", "--format", "csv").out())
                .contains(",plays,failure_rate,rank_correlation", ",40,0.375,-0.2");
        assertThat(field(run("stats", "--players", "--format", "jsonl"), "title"))
                .containsExactly("A", "B", "C", "D");
        run("report");
        assertThat(Files.readString(out().resolve("index.html"))).contains("<strong>-0.2</strong>");
    }
}
