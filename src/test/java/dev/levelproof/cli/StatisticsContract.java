package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Runs by name, the views of notes and factors, and playtests, on either database. */
interface StatisticsContract {
    Invocation run(String command, Object... arguments);

    Invocation validate(Object... arguments);

    List<String> query(String sql);

    Path pack(String name, String... levels);

    static String level(String title, int pushes, String... notes) {
        return title + "\n\n" + Invocation.corridor(pushes) + String.join("\n", notes) + "\n";
    }

    @Test
    default void aLabelNamesItsNewestRun() {
        validate(pack("a.sok", level("One", 1)), "--label", "it's v1");
        validate(pack("a.sok", level("One", 2)), "--label", "nightly");
        validate(pack("a.sok", level("One", 3)), "--label", "nightly");
        assertThat(query("select label from runs order by run_id")).containsExactly("it's v1", "nightly", "nightly");
        assertThat(run("diff", "run:it's v1", "run:latest").out()).contains("now needs 3 pushes, was 1");
        assertThat(run("report", "--run", "run:nightly").err()).startsWith("Run 3,");
        assertThat(StoreFixture.field(run("stats", "--by", "run", "--run", "it's v1", "--format", "jsonl"), "run"))
                .containsExactly("1");
        StoreFixture.assertRefused(run("stats", "--run", "v2"), "no completed run with the label 'v2'");
        assertThat(run("prune", "--keep", 1).err()).contains("kept 2 runs", "Run 1 stays for a label.");
        assertThat(query("select run_id, label from runs order by 1")).containsExactly("1,it's v1", "3,nightly");
        assertThat(run("prune", "--keep", 1, "--force").exitCode()).isZero();
        assertThat(query("select run_id, label from runs")).containsExactly("3,nightly");
    }

    @Test
    default void theViewsHoldFingerprintsIdsNotesAndFactors() {
        Invocation ran = validate(
                pack("a.sok", level("One", 4, "ID: a-1", "World: Cellar"), level("Two", 2), StoreFixture.LOST),
                pack("b.bomb", "#######\n#@.G.B#\n##.####\n##G####\n#######\n"));
        assertThat(query("select fingerprint from results order by ordinal"))
                .isEqualTo(StoreFixture.field(ran, "fingerprint"));
        assertThat(query("select title, level_id from results where level_id is not null"))
                .containsExactly("One,a-1");
        assertThat(query("select title, content from notes where name = 'world'"))
                .containsExactly("One,Cellar");
        String addingUp = """
                select game from results r join factors f on f.result_id = r.result_id
                group by ordinal, game, difficulty having abs(sum(points) - difficulty) < 0.25 order by ordinal""";
        assertThat(query(addingUp)).containsExactly("sokoban", "sokoban", "bomb");
        String measures = "select title, cast(measure as integer) from factors where name like 'pushes in%' order by 1";
        assertThat(query(measures)).containsExactly("One,4", "Two,2");
    }

    @Test
    default void theSuggestedOrderWeighsPlaysAndPlacesEveryLevelThatItCan() {
        String lost = StoreFixture.LOST + "Title: Lost\n";
        Path unplayed = pack("b.sok", level("Long", 28), level("Short", 6));
        validate(pack("a.sok", lost, level("A", 1), level("B", 3), level("C", 9), level("Edited", 4)), unplayed);
        run("playtest", pack("p.csv", "title,plays,wins", "A,900,200", "B,900,800", "C,900,500", "Edited,900,1"));
        validate(pack("a.sok", lost, level("A", 1), level("B", 3), level("C", 9), level("Edited", 5)), unplayed);

        Invocation order = run("stats", "--players", "--by", "world", "--format", "jsonl");
        List<String> titles = StoreFixture.field(order, "title");
        assertThat(titles).hasSize(7).containsSubsequence("B", "C", "A", "Lost");
        assertThat(titles.subList(5, 7))
                .isEqualTo(query("select title from results where pack like '%b.sok' order by difficulty, ordinal"));
        assertThat(StoreFixture.field(order, "suggested_place")).containsExactly("1", "2", "3", "4", "null", "1", "2");
        assertThat(StoreFixture.field(order, "players_weight").get(titles.indexOf("Edited")))
                .isEqualTo("0.0");
        assertThat(order.err()).contains("the results of 1 board that this run does not have", "for 1 level with");

        assertThat(run("stats", "--players", "--format", "csv").out())
                .startsWith("pack,level_index,title,plays,failure_rate,difficulty,players_rank,model_rank,world,sugg")
                .hasLineCount(4);
        Invocation compared = run("stats", "--players", "--format", "jsonl");
        assertThat(StoreFixture.field(compared, "suggested_place"))
                .isEqualTo(StoreFixture.field(compared, "title").stream()
                        .map(title -> String.valueOf(titles.indexOf(title) + 1))
                        .toList());
        assertThat(run("stats", "--players").out())
                .contains("Suggested order", "Edited")
                .doesNotContain("Short");
    }

    @Test
    default void playersResultsFollowTheirBoard() {
        String twin = level("Twin", 1, "Id: t");
        validate(pack("a.sok", level("One", 1, "Id: a"), twin, level("Two", 2, "Id: b"), level("Three", 3, "Id: c")));
        Path file = pack("plays.csv", "id,plays,wins", "a,10,9", "t,10,8", "b,40,30", "c,50,10");
        assertThat(run("playtest", file).exitCode()).isZero();
        assertThat(run("playtest", pack("more.csv", "title,plays,wins", "Two,100,50"))
                        .exitCode())
                .isZero();
        String rates = "select level_id, title, failure_rate from playtests order by level_id";
        assertThat(query(rates)).containsExactly("a,One,0.1", "b,Two,0.5", "c,Three,0.8", "t,Twin,0.2");

        validate(pack("b.sok", level("Renamed", 2, "Id: b"), level("Three", 5, "Id: c"), twin));
        assertThat(query(rates)).containsExactly("b,Renamed,0.5", "t,Twin,0.2");
        assertThat(StoreFixture.field(run("stats", "--players", "--format", "jsonl"), "title"))
                .containsExactlyInAnyOrder("Renamed", "Twin");
        assertThat(query("select count(*) from all_playtests where run_id = 1")).containsExactly("4");

        assertThat(run("playtest", pack("new.csv", "id,plays,wins", "c,4,3"), "--replace")
                        .exitCode())
                .isZero();
        assertThat(query(rates)).containsExactly("c,Three,0.25");
    }
}
