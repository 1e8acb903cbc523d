package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class DiffCommandTest {
    private static final String ROOM = "#######\n#@    #\n#  $ .#\n#     #\n#######\n";

    @TempDir
    Path folder;

    @Test
    void insertingALevelAndRenumberingChangesNothingElse() {
        Path old = save(folder.resolve("old.sok"), "; 1\n", corridor(1), "; 2\n", corridor(2));
        Path now = save(folder.resolve("new.sok"), "; 1\n", CORNER, "; 2\n", corridor(1), "; 3\n", corridor(2));

        Invocation run = Invocation.of("diff", old, now, "--format", "jsonl");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out().lines())
                .singleElement()
                .asString()
                .startsWith("{\"change\":\"added\",\"old\":null,\"new\":{")
                .contains("\"verdict\":\"DEAD_START\"", "\"newFindings\":[\"dead-square\"");
    }

    @Test
    void anEditIsToldInADesignersWords() {
        String stored = "Solution\nRR\n";
        Path old = save(folder.resolve("old/a.sok"), "Cellar\n", corridor(2) + stored, "Attic\n", corridor(9));
        save(folder.resolve("new/a.sok"), "Cellar\n", corridor(5) + stored);

        Invocation run = Invocation.of("diff", old.getParent(), folder.resolve("new"));

        assertThat(run.out())
                .contains("a.sok:3: level 1 \"Cellar\" now needs 5 pushes, was 2", "stale-solution", "step 2")
                .contains("level 2 \"Attic\" is gone")
                .endsWith("Passed: 1 level changed, 1 removed; 1 new finding\n");
        assertThat(Invocation.of("diff", old, folder.resolve("new"), "--fail-on", "warning")
                        .exitCode())
                .isEqualTo(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void anInsertionAndABreakAreOneAddedAndOneChanged(int place) {
        List<String> boards = new ArrayList<>(List.of(corridor(1), corridor(20), ROOM));
        Path old = save(folder.resolve("old.sok"), numbered(boards));
        boards.set(2, ROOM.replace("#  $ .#", "#$   .#"));
        boards.add(place - 1, corridor(9));
        Path now = save(folder.resolve("new.sok"), numbered(boards));

        assertThat(Invocation.of("diff", old, now).out())
                .contains(
                        "level 4 is now DEAD_START, was SOLVED; box moved from (2,3) to (2,1)",
                        "| #[$] [ ]  . #",
                        "= why: the box at (2,1)",
                        "= fix: ")
                .endsWith("Failed: 1 level added, 1 changed; 1 new finding\n");
        assertThat(Invocation.of("diff", old, now, "--format", "markdown").out())
                .contains("<br>why: ", "<br>fix: ", "<details open>", "| #[$] [ ]  . #");
        assertThat(Invocation.of("diff", old, now, "--format", "jsonl").out())
                .contains("\"edit\":null", "\"edit\":[[2,1],[2,3]]");
    }

    @Test
    void anIdWinsOverContentAndTitle() {
        Path old = save(folder.resolve("old.sok"), "A\n", corridor(1) + "Id: a\n", "B\n", corridor(9) + "Id: b\n");
        Path now = save(folder.resolve("new.sok"), "A\n", corridor(1) + "Id: b\n");

        assertThat(Invocation.of("diff", old, now).out())
                .contains("now needs 1 push, was 9", "was called \"B\"", "\"A\" is gone");
    }

    @Test
    void aNewTopRowDoesNotMakeEveryCellDiffer() {
        Path now = save(folder.resolve("new.sok"), " #\n" + ROOM);

        assertThat(Invocation.of("diff", save(folder.resolve("old.sok"), ROOM), now)
                        .out())
                .contains("; wall added at (0,1)\n");
    }

    private static String[] numbered(List<String> boards) {
        return IntStream.range(0, boards.size())
                .mapToObj(i -> "; " + (i + 1) + "\n\n" + boards.get(i))
                .toArray(String[]::new);
    }

    @Test
    void oldFindingsAndRepairsPass() {
        Path old = save(folder.resolve("old.sok"), "Broken\n", CORNER);
        Path mended = save(folder.resolve("new.sok"), "Broken\n", corridor(1));

        assertThat(Invocation.of("diff", old, old))
                .isEqualTo(new Invocation(0, "Passed: no level changed; no new findings\n", ""));
        assertThat(Invocation.of("diff", old, mended).out())
                .contains("is now SOLVED in 1 push, was DEAD_START", "Passed");
        assertThat(Invocation.of("diff", mended, old).exitCode()).isEqualTo(1);
    }

    @Test
    void aChangeOfNotesAloneIsSeen() {
        Path excused = save(folder.resolve("old.sok"), CORNER + "Expect: DEAD_START\n");
        assertThat(Invocation.of("diff", excused, save(folder.resolve("new.sok"), CORNER))
                        .exitCode())
                .isEqualTo(1);

        String map = "Map\n\n#####\n#@.G#\n#.###\n#..G#\n#####\n";
        Path roomy = save(folder.resolve("old.bomb"), map + "Bombs: 2\n");
        Path tight = save(folder.resolve("new.bomb"), map + "Bombs: 1\n");
        assertThat(Invocation.of("diff", roomy, tight).out()).contains("is now UNSOLVABLE, was SOLVED");
    }

    @Test
    void aMirroredCopyPutBeforeItsOriginalIsStillANewDuplicate() {
        Path old = save(folder.resolve("old.sok"), corridor(1));
        Path now = save(folder.resolve("new.sok"), "#####\n#.$@#\n#####\n", corridor(1));

        Invocation run = Invocation.of("diff", old, now, "--fail-on", "warning");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.out()).contains("level 2 has 1 new finding", "duplicate");
    }

    @Test
    void packsResultFilesPipesAndStoredRunsCompareAlike() {
        Path old = save(folder.resolve("old.sok"), "Cellar\n", corridor(2), "Same\n", corridor(7));
        Path now = save(folder.resolve("new.sok"), "Same\n", corridor(7), "Cellar\n", corridor(3));
        Path results = folder.resolve("results");
        Path out = folder.resolve("out");
        Invocation.of("validate", old, "--out", out, "--write", "jsonl=" + results);
        String expected = Invocation.of("diff", old, now).out();

        assertThat(expected).contains("1 level changed;");
        assertThat(Invocation.of("diff", results, now).out()).isEqualTo(expected);
        assertThat(Invocation.of("diff", "run:1", now, "--out", out).out()).isEqualTo(expected);
        assertThat(Invocation.piping("Cellar\n\n" + corridor(2) + "\nSame\n\n" + corridor(7), "diff", "-", now)
                        .out())
                .isEqualTo(expected);
    }

    @Test
    void aDamagedResultFileIsRefusedWithItsLine() {
        String line = Invocation.piping(corridor(1), "solve", "-", "--format", "jsonl")
                .out();
        Path results = save(folder.resolve("a.jsonl"), line + line.substring(0, 90));

        Invocation run = Invocation.of("diff", results, results);

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("a.jsonl:2: this is no result");
    }

    @Test
    void markdownKeepsTitlesAsTextAndPutsFailuresFirst() {
        Path old = save(folder.resolve("old.sok"), corridor(1));
        Path now =
                save(folder.resolve("new.sok"), corridor(1), corridor(2), CORNER + "Title: a|b <img> [x](y) @team\n");

        assertThat(Invocation.of("diff", old, now, "--format", "markdown").out())
                .startsWith("### Levelproof failed: 2 levels added;")
                .contains("---|\n| level 3 \"a\\|b \\<img\\> \\[x\\](y) @&#8203;team\" |");
    }
}
