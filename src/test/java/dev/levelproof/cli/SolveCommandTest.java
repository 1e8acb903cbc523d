package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.piping;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.config.SearchSettings;
import dev.levelproof.config.Values;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.report.diff.Snapshot;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolveCommandTest {
    private static final String TITLED = String.join(
            "\n", "Hall\n", corridor(1), "The cellar\n", corridor(2), "Attic\n", corridor(3), "1-3\n", corridor(4));

    static final String NEEDS_A_SEARCH = """
            ###############
            #             #
            # $ $ $ $ $ $ #
            #             #
            #  $ $ $ $    #
            #             #
            ##### @ #######
            #             #
            #             #
            #  .......... #
            ###############
            """;

    @Test
    void theTextShowsEveryLevelAndMarksTheCellsAtFault() {
        Invocation run = piping("Fine\n\n" + corridor(2) + "\nStray\n\n######\n#@$x.#\n######\n", "solve", "-");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out())
                .containsPattern("1  SOLVED +2 pushes\\* +2 moves .* Fine\n +2  INVALID +Stray\n")
                .containsPattern("\n-:10: unknown-symbol .* \\[error]\n")
                .contains("""
                             9 | # # # # # #
                            10 | # @ $[x]. #
                            11 | # # # # # #
                        """)
                .contains("2 levels in 1 file: 1 SOLVED, 1 INVALID")
                .endsWith("Failed on 1 level: 1 error\n");
        assertThat(run.err()).isEmpty();
    }

    @Test
    void aLoneLevelShowsItsSolution() {
        assertThat(piping(corridor(3), "solve", "-").out()).contains("solution: RRR\n");
    }

    @Test
    void aLostLevelIsExplainedWithItsRepair() {
        String level = "######\n#$   #\n#  @.#\n######\n";

        assertThat(piping(level, "solve", "-").out()).contains("= why: the box at (1,1)", "= fix: ");
        assertThat(piping(level, "solve", "-", "--format", "jsonl").out())
                .contains("\"explanation\":{\"lostBoxes\":[[1,1]]", "\"repair\":{\"edit\":");
    }

    @Test
    void jsonlHasTheContractsFields() {
        String line = piping("First\n\n######\n#@ $.#\n######\n", "solve", "-", "--format", "jsonl")
                .out();

        assertThat(line)
                .startsWith("{\"pack\":\"-\",\"index\":1,\"title\":\"First\",\"line\":3,\"game\":\"sokoban\","
                        + "\"verdict\":\"SOLVED\",\"findings\":[],\"solution\":\"rR\",\"pushes\":1,\"moves\":2,"
                        + "\"optimal\":\"pushes\",\"difficulty\":")
                .containsPattern("\"cached\":false,\"seconds\":\\d+\\.\\d{6}}\n$");
        assertThat(piping("#@.G#\n", "solve", "-", "--game", "bomb", "--format", "jsonl")
                        .out())
                .contains("\"bestSpot\":{\"row\":0,\"col\":1,\"kills\":1}", "\"plan\":[[0,", "\"bombs\":1");
    }

    @Test
    void resultsKeepTheirOrderOnManyThreads() {
        String pack = IntStream.range(0, 1500)
                .mapToObj(i -> i % 100 == 0 ? NEEDS_A_SEARCH : corridor(1 + i % 40))
                .collect(Collectors.joining("\n"));

        Invocation run = piping(pack, "solve", "-", "--threads", 4, "--optimize", "none", "--format", "jsonl");

        assertThat(run.results().stream().map(Snapshot::index).toList())
                .isEqualTo(IntStream.rangeClosed(1, 1500).boxed().toList());
    }

    @Test
    void shardsTogetherGiveWhatOneRunGives() {
        String pack = IntStream.range(0, 60).mapToObj(i -> corridor(1 + i % 45)).collect(Collectors.joining("\n"));
        List<String> pieces = new ArrayList<>();
        for (int shard = 1; shard <= 3; shard++) {
            List<String> piece = told(piping(pack, "solve", "-", "--format", "jsonl", "--shard", shard + "/3"));
            assertThat(piece).hasSizeBetween(8, 35);
            pieces.addAll(piece);
        }

        assertThat(pieces).containsExactlyInAnyOrderElementsOf(told(piping(pack, "solve", "-", "--format", "jsonl")));
    }

    @Test
    void anEmptyShardPasses() {
        List<Integer> exitCodes = IntStream.rangeClosed(1, 2)
                .mapToObj(shard ->
                        piping(CORNER, "solve", "-", "--shard", shard + "/2").exitCode())
                .toList();

        assertThat(exitCodes).containsExactlyInAnyOrder(0, 1);
    }

    @Test
    void levelPicksOneAndRefusesOneThatIsNotThere() {
        String pack = CORNER + "\n" + corridor(2);

        assertThat(piping(pack, "solve", "-", "--level", 2, "--format", "jsonl").results())
                .extracting(level -> level.lengths().get(Unit.PUSHES))
                .containsExactly(2);
        assertThat(piping(pack, "solve", "-", "--level", 3))
                .isEqualTo(new Invocation(2, "", "error: there is no level 3; the last is level 2\n"));
    }

    @ParameterizedTest
    @CsvSource({"dock, 1", "id:1, 2"})
    void levelTakesAnId(String choice, String index) {
        String pack = "#####\n#@$.#\n#####\nId: dock\n\n######\n#@$ .#\n######\nId: 1\n";

        assertThat(StoreFixture.field(piping(pack, "solve", "-", "--level", choice, "--format", "jsonl"), "index"))
                .map(String::valueOf)
                .containsExactly(index);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"2-3|2 3", "1, 3-|1 3 4", "3..9|3 4", "the CELLAR|2", "title:1-3|4"})
    void levelTakesRangesAndTitles(String choice, String indexes) {
        assertThat(StoreFixture.field(piping(TITLED, "solve", "-", "--level", choice, "--format", "jsonl"), "index"))
                .containsExactly(indexes.split(" "));
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "The celar|did you mean 'The cellar'",
                "0|counts from 1",
                "3-1|runs backwards",
                "5-|the last is level 4"
            })
    void aLevelThatIsNotThereIsRefused(String choice, String message) {
        StoreFixture.assertRefused(piping(TITLED, "solve", "-", "--level", choice), message);
    }

    @ParameterizedTest
    @CsvSource({"--fail-on=error,1", "--fail-on=note,1", "--fail-on=never,0", "--deny-unknown,1"})
    void anUnknownLevelIsAnError(String flag, int exitCode) {
        Invocation run = piping(NEEDS_A_SEARCH, "solve", "-", "--effort", 1, "--format", "jsonl", flag);

        assertThat(run.results()).extracting(Snapshot::verdict).containsExactly(Verdict.UNKNOWN);
        assertThat(run.exitCode()).isEqualTo(exitCode);
    }

    @Test
    void noNoteExcusesADeniedUnknown() {
        Invocation run = piping(NEEDS_A_SEARCH + "Expect: UNKNOWN\n", "solve", "-", "--effort", 1, "--deny-unknown");

        assertThat(run.exitCode()).isEqualTo(1);
    }

    @Test
    void aVeryLongRunListsOnlyFindingsAfterItsStart() {
        String pack = (CORNER + "Expect: DEAD_START\n\n").repeat(1100) + CORNER;

        String text = piping(pack, "solve", "-", "--optimize", "none").out();

        assertThat(text).contains("  1000  DEAD_START", "--show all", "  1101  DEAD_START", "1,101 levels");
        assertThat(text).doesNotContain("  1001  DEAD_START");
    }

    @Test
    void underAnEffortTheMemoryIsTheSameAtAnyThreadCountThatTheHeapAllows() {
        Budget alone = new SearchSettings(null, 5L, null, 1).budget(8L << 30);
        SearchSettings options = new SearchSettings(null, 5L, null, 4);

        assertThat(alone.timeLimit()).isNull();
        assertThat(options.budget(8L << 30)).isEqualTo(alone);
        assertThat(4 * options.budget(1L << 30).memoryBytes()).isLessThan(1L << 30);
    }

    @ParameterizedTest
    @CsvSource({"500ms,PT0.5S", "10s,PT10S", "1.5m,PT1M30S", "2h,PT2H"})
    void timesHaveUnits(String text, Duration time) {
        assertThat(Values.duration(text)).isEqualTo(time);
    }

    private static List<String> told(Invocation run) {
        return run.results().stream()
                .map(level -> level.index() + " " + level.verdict() + " "
                        + level.findings().stream().map(Finding::message).toList())
                .toList();
    }
}
