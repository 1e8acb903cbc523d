package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportForGeneratorsTest {
    @TempDir
    Path folder;

    private static List<String> field(Invocation ran, String name) {
        return StoreFixture.field(ran, name);
    }

    @Test
    void aLineHoldsDifficultyOptimumAndSource() {
        Invocation ran = Invocation.piping(
                StoreFixture.LOST + "\n" + Invocation.corridor(3),
                "export",
                "-",
                "--format",
                "jsonl",
                "--verdict",
                "solved");
        assertThat(ran.out())
                .hasLineCount(1)
                .startsWith("{\"source\":{\"pack\":\"-\",\"index\":2,\"line\":5},")
                .containsPattern("\"difficulty\":[0-9.]+,\"band\":\"trivial\"")
                .contains("\"solution\":\"RRR\"", "\"pushes\":3", "\"optimal\":\"pushes\"");
    }

    @Test
    void jsonlReadsBackAsTheSamePack() {
        Path edge = Invocation.save(
                folder.resolve("edge.sok"),
                "Edge\n\n-----\n-@$.#\n-----\nEdge: wall\nId: e1\nComment:\none\n#two\nComment-End:\n");
        Path lines = folder.resolve("all.jsonl");
        String levels = Release.V0_1_0.levels();
        Invocation.of("export", levels, edge, "--effort", 20_000, "--no-solutions", "--fail-on", "never", "-o", lines);
        Invocation direct = Invocation.of("export", levels, edge, "--no-solutions");
        assertThat(direct.out()).contains("Game: bomb", "Edge: wall", "Solution");
        assertThat(Invocation.of("export", lines, "--no-solutions").out()).isEqualTo(direct.out());
    }

    @Test
    void aDamagedLineCostsNoOtherLevel() {
        String line = Invocation.piping(StoreFixture.EASY, "export", "-", "--format", "jsonl")
                .out();
        Invocation ran = Invocation.piping(
                line + line.substring(0, 70) + "\n{\"board\":3}\n" + line, "solve", "-", "--format", "jsonl");
        assertThat(field(ran, "verdict")).containsExactly("SOLVED", "INVALID", "INVALID", "SOLVED");
    }

    @Test
    void theLimitCountsWhatIsWrittenAndIgnoresWhatFollows() {
        String pack = String.join(
                "\n",
                StoreFixture.LOST,
                Invocation.corridor(1),
                Invocation.corridor(9),
                Invocation.corridor(4),
                "#####\n#@$?#\n#####\n");
        Invocation first =
                Invocation.piping(pack, "export", "-", "--format", "jsonl", "--verdict", "solved", "--limit", 2);
        assertThat(field(first, "pushes")).containsExactly("1", "9");
        assertThat(first.err()).isEqualTo("Exported 2 of 3 levels; left out 1 by verdict; stopped at the limit\n");
        assertThat(first.exitCode()).isZero();

        Invocation hardest =
                Invocation.piping(pack, "export", "-", "--format", "jsonl", "--sort", "hardest", "--limit", 2);
        assertThat(field(hardest, "pushes")).containsExactly("9", "4");
        assertThat(Invocation.piping(pack, "export", "-", "--sample", "band", "--limit", 2)
                        .err())
                .contains("Exported 2 of 5 levels; left out 2 as not solved, 1 beyond the limit");
        StoreFixture.assertRefused(
                Invocation.piping(pack, "export", "-", "--sample", "band"), "--sample needs --limit");
        StoreFixture.assertRefused(Invocation.piping(pack, "export", "-", "--limit", 0), "--limit must be 1 or more");
    }
}
