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

/** Which levels {@code export} chooses, and what it must not lose. */
class ExportFiltersTest {
    private static final String BOARD = "######\n#@ $.#\n######\n";
    private static final String WON = "#####\n#@* #\n#####\n";
    private static final String IDLE = "######\n#@$.*#\n######\n";
    private static final String SLC = "<?xml version=\"1.0\"?>\n<SokobanLevels><Title>T &amp; U</Title><Email/>\n"
            + "<LevelCollection Copyright=\"me\" MaxWidth=\"6\">\n<Level Id=\"a\" Width=\"6\"%s>"
            + "<L>######</L><L>#@ $.#</L><L>######</L>%s</Level></LevelCollection></SokobanLevels>\n";

    @TempDir
    Path folder;

    @Test
    void levelsThatWouldFailAreLeftOutUnlessTheyAreWanted() {
        Path pack = titled(BOARD, WON, CORNER, BOARD + "Par: 1\n", WON + "Expect: SOLVED\n");
        assertThat(titles(pack)).containsExactly("L0", "L4");
        assertThat(Invocation.of("export", pack).err()).contains("left out 3 as they would fail a run");
        assertThat(titles(pack, "--verdict", "solved,dead_start")).containsExactly("L0", "L2", "L4");
        assertThat(titles(pack, "--fail-on", "never")).hasSize(5);
        assertThat(titles(pack, "--no-solutions")).hasSize(5);
        Path config = save(folder.resolve("levelproof.toml"), "[rules]\nalready-solved = \"warning\"\n");
        assertThat(titles(pack, "--config", config)).containsExactly("L0", "L1", "L4");
    }

    @Test
    void noLevelLeavesItsOwnFileUnasked() {
        Path pack = titled(BOARD, CORNER);
        assertThat(Invocation.of("export", pack, "-o", pack).exitCode()).isZero();
        assertThat(pack).content().contains("L1", "rR");
        assertThat(Invocation.of("export", pack, "-o", pack, "--fail-on", "error")
                        .exitCode())
                .isZero();
        assertThat(pack).content().contains("L0").doesNotContain("L1");
    }

    @Test
    void findingsAndLengthsFilter() {
        Path pack = titled(BOARD, IDLE, corridor(4), WON);
        assertThat(titles(pack, "--review")).containsExactly("L0", "L2");
        assertThat(titles(pack, "--without", "idle-box")).containsExactly("L0", "L2");
        assertThat(titles(pack, "--with", "idle-box,already-solved")).containsExactly("L1", "L3");
        assertThat(titles(pack, "--min-pushes", 2)).containsExactly("L2");
        assertThat(titles(pack, "--max-pushes", 1, "--min-moves", 2)).containsExactly("L0");
        assertThat(Invocation.of("export", pack, "--with", "idle").err()).contains("there is no rule 'idle'");
    }

    @Test
    void aVariedSampleTakesTheLevelsThatStandOut() {
        List<String> boards = new ArrayList<>(
                IntStream.range(0, 20).mapToObj(i -> corridor(1 + i % 2)).toList());
        boards.add(corridor(30));
        boards.add("#######\n#     #\n# $   #\n# # .$#\n# @# .#\n#######\n");
        assertThat(titles(titled(boards.toArray(String[]::new)), "--limit", 3, "--sample", "varied"))
                .hasSize(3)
                .contains("L20", "L21");
    }

    @Test
    void fallingShortOfTheLimitIsTold() {
        Path pack = titled(BOARD, WON);
        assertThat(Invocation.of("export", pack, "--limit", 5).err()).contains("warning: 4 short of --limit 5");
        assertThat(Invocation.of("export", pack, "--limit", 1).err()).doesNotContain("warning");
    }

    @Test
    void aRecordKeepsItsOtherFieldsThroughEveryExport() {
        String line = "{\"rows\": [\"######\", \"#@ $.#\", \"######\"], \"seed\": 12345678901234567890, \"difficulty\":"
                + " \"easy\", \"meta\": {\"name\": \"A\", \"tags\": [\"a\\\"\", null, true, 1.50]}}\n";
        String others = "\"seed\":12345678901234567890,\"meta\":{\"tags\":[\"a\\\"\",null,true,1.50]},"
                + "\"original\":{\"difficulty\":\"easy\"}}";
        Path out = folder.resolve("out.jsonl");
        Invocation.piping(line, "export", "-", "--sort", "easiest", "-o", out);
        assertThat(out).content().contains(others);
        assertThat(Invocation.of("export", out, "-o", out).exitCode()).isZero();
        assertThat(out).content().contains(others);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "######\n#@ $.# ; remark\n######\n",
                BOARD + "Title: A\n2019-04-05\n:: 12\n",
                BOARD + "Solution\nrR ; by Ida\n",
                "3 5 1 1\n#####\n#..G#\n#####\n",
                "2\n3 6\n" + BOARD + "3 6\n" + BOARD,
                ":: A preface\n\n" + BOARD
            })
    void anInputWithTextThatNoLevelKeepsIsLeft(String text) {
        assertLeft("a.sok", text);
    }

    @Test
    void soAreUnknownPartsOfSlcAndOfExportedLines() {
        assertLeft("a.slc", SLC.formatted(" Hint=\"go right\"", ""));
        assertLeft("a.slc", SLC.formatted("", "<!-- draft -->"));
        String line =
                Invocation.piping(BOARD, "export", "-", "--format", "jsonl").out();
        assertLeft("a.jsonl", line.replace("\"moves\":\"rR\"", "\"moves\":\"rR\",\"by\":\"Ida\""));
    }

    @Test
    void aPlainPackCanBeWrittenOverItselfAgainAndAgain() {
        String notes = "Title: One\nAuthor: Ida\nComment:\nTwo words.\nComment-End:\nSolution: r1R\n";
        for (Path pack : List.of(
                save(folder.resolve("a.sok"), BOARD + notes, "6#\n#@$-.#\n6#\n"),
                save(folder.resolve("a.xsb"), "; 1\n\n" + BOARD, "; 2\n\n" + corridor(2)),
                save(folder.resolve("a.bomb"), "G#G#G\n@....\n"),
                save(folder.resolve("a.slc"), SLC.formatted("", "")))) {
            for (int time = 0; time < 2; time++) {
                Invocation ran = Invocation.of("export", pack, "-o", pack);
                assertThat(ran.exitCode()).as(ran.err()).isZero();
            }
        }
    }

    private void assertLeft(String name, String text) {
        Path pack = save(folder.resolve(name), text);
        Invocation ran = Invocation.of("export", pack, "-o", pack);
        assertThat(ran.exitCode()).as(ran.err()).isEqualTo(ExitCode.USAGE);
        assertThat(pack).hasContent(text);
    }

    private Path titled(String... boards) {
        return save(
                folder.resolve("in.sok"),
                IntStream.range(0, boards.length)
                        .mapToObj(i -> boards[i] + "Title: L" + i + "\n")
                        .toArray(String[]::new));
    }

    private static List<String> titles(Path pack, Object... flags) {
        List<Object> args = new ArrayList<>(List.of("export", pack));
        args.addAll(List.of(flags));
        return Invocation.of(args.toArray())
                .out()
                .lines()
                .filter(line -> line.matches("(?:Title: |; )?L\\d+"))
                .map(line -> line.substring(line.lastIndexOf('L')))
                .toList();
    }
}
