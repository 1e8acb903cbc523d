package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.ProcessBuilder.Redirect;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** An export writes no file that is empty or is not what its name says, and tells truly what is missing. */
class ExportOutputFileTest {
    private static final String PACK = "Won\n\n######\n#@ $.#\n######\n\nLost\n\n######\n#$ @.#\n######\n";

    @TempDir
    Path folder;

    private Path pack;

    @BeforeEach
    void savePack() {
        pack = folder.resolve("in.sok");
        Invocation.save(pack, PACK);
    }

    @Test
    void anExportOfNoLevelWritesNoFile() {
        Path other = folder.resolve("other.sok");
        Invocation.save(other, PACK);
        for (Path output : new Path[] {other, pack, folder.resolve("new.slc")}) {
            Invocation ran = Invocation.of("export", pack, "--min-pushes", 9, "-o", output);
            assertThat(ran.exitCode()).isEqualTo(2);
            assertThat(ran.err()).contains("Exported 0 of 2 levels; left out", "no level is left to export");
        }
        assertThat(other).hasContent(PACK);
        assertThat(pack).hasContent(PACK);
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("in.sok", "other.sok");
    }

    @Test
    void anInputThatBreaksBeforeItsFirstLevelLeavesTheOutputAlone() {
        Path broken = folder.resolve("broken.slc");
        Invocation.save(broken, "<SokobanLevels><LevelCollection><Level Id='a'><L>#####</L><L>#@");
        assertThat(Invocation.of("export", broken, "-o", pack).exitCode()).isEqualTo(1);
        assertThat(pack).hasContent(PACK);
    }

    @ParameterizedTest
    @ValueSource(strings = {"x.csv", "x.JSON", "x.yaml", "x.tmx", "x.sok.gz", "x.py"})
    void anEndingOfAnotherFormatNeedsTheFlag(String name) {
        Path output = folder.resolve(name);
        Invocation ran = Invocation.of("export", pack, "-o", output);
        assertThat(ran.exitCode()).isEqualTo(2);
        assertThat(ran.err()).contains("export cannot write .", "--format");
        assertThat(output).doesNotExist();

        Invocation.of("export", pack, "--format", "sok", "-o", output);
        assertThat(output).content().startsWith("Won");
    }

    @Test
    void theEndingOfAnotherGameChangesNoLevel() {
        Path output = folder.resolve("x.bomb");
        Invocation.of("export", pack, "-o", output);
        assertThat(Invocation.of("solve", output, "--format", "jsonl").out()).contains("\"game\":\"sokoban\"");
    }

    @Test
    void anIdThatTwoWorldsBringIsNamed() {
        Path one = Invocation.save(folder.resolve("one.sok"), Invocation.corridor(1), "Id: a\n\n", PACK);
        Path two = Invocation.save(folder.resolve("two.sok"), Invocation.corridor(3), "Id: a\n\n", PACK);
        assertThat(Invocation.of("export", one, two, "--no-solutions").err()).contains("levels have the Id 'a'");
        assertThat(Invocation.of("export", one, "--no-solutions").err()).doesNotContain("warning");
    }

    @Test
    void aFileOnStandardInputLosesNoLevelToItsOwnExport() throws Exception {
        Process export = Child.builder(List.of(), "export", "-", "-o", pack)
                .redirectInput(pack.toFile())
                .redirectError(Redirect.DISCARD)
                .start();
        assertThat(export.waitFor()).isZero();
        assertThat(pack).content().contains("Solution", "Lost");
    }

    @Test
    void otherEndingsGetTheirFormat() {
        Invocation.of("export", pack, "-o", folder.resolve("x.txt"));
        Invocation.of("export", pack, "-o", folder.resolve("x.ndjson"));
        assertThat(folder.resolve("x.txt")).content().startsWith("Won");
        assertThat(folder.resolve("x.ndjson")).content().startsWith("{");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--sample=varied", "--sample=band", "--max-difficulty=90", "--min-pushes=1"})
    void aLevelWithoutASolutionIsLeftOutAsNotSolved(String flag) {
        assertThat(Invocation.of("export", pack, "--limit=2", "--fail-on=never", flag)
                        .err())
                .contains("left out 1 as not solved");
    }
}
