package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.save;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the commands do with files that are excluded, or that hold more than the reader keeps. */
class WholeFilesTest {
    @TempDir
    Path folder;

    @Test
    void excludeHoldsForEveryCommandAndBothSidesOfADiff() {
        for (String side : new String[] {"old", "levels"}) {
            save(folder.resolve(side + "/a.sok"), corridor(1));
            save(folder.resolve(side + "/empty.json"), "");
            save(folder.resolve(side + "/drafts/b.sok"), side.equals("old") ? CORNER : corridor(2));
        }
        Path levels = folder.resolve("levels");
        Path config = save(folder.resolve("own.toml"), "exclude = [\"levels/*.json\", \"levels/drafts\"]\n");

        assertThat(Invocation.of("solve", levels).exitCode()).isOne();
        assertThat(Invocation.of("solve", levels, "--config", config).exitCode())
                .isZero();
        assertThat(Invocation.of("diff", folder.resolve("old"), levels, "--config", config)
                        .out())
                .startsWith("Passed: no level changed");
        assertThat(Invocation.of("fix", levels, "--config", config).exitCode()).isZero();
        assertThat(levels.resolve("drafts/b.sok")).content().isEqualTo(corridor(2));
    }

    @Test
    void bytesThatDoNotFitTheEncodingAreNeverWrittenOver() throws IOException {
        String text = ":: padding\n".repeat(7000) + "Caf\u00e9\n" + corridor(1) + "Solution 3/3 caf\u00e9\nLLL\n";
        Path pack = Files.writeString(folder.resolve("a.sok"), text, ISO_8859_1);

        for (Invocation run :
                new Invocation[] {Invocation.of("export", pack, "-o", pack), Invocation.of("fix", pack)}) {
            assertThat(run.exitCode()).as(run.err()).isEqualTo(2);
            assertThat(run.err()).contains("bytes that do not fit", "--encoding");
            assertThat(pack).content(ISO_8859_1).isEqualTo(text);
        }
    }

    @Test
    void fixKeepsTheCommentAfterASolutionAndTheSignOfAPar() {
        Path pack = save(folder.resolve("a.sok"), corridor(1) + "Par = 9\nSolution: LLL ; by Ann\n");

        assertThat(Invocation.of("fix", pack).exitCode()).isZero();
        assertThat(pack).content().isEqualTo(corridor(1) + "Par = 1\nSolution: R ; by Ann\n");
    }
}
