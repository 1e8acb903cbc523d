package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DuplicatesCommandTest {
    private static final String TURNED = "###\n#.#\n#$#\n#@#\n###\n";

    @Test
    void repeatsAreCountedBetweenFolders(@TempDir Path folder) {
        Path train = save(folder.resolve("train/a.sok"), corridor(1), corridor(2), corridor(2))
                .getParent();
        Path test = save(folder.resolve("test/b.sok"), TURNED, corridor(3), corridor(2))
                .getParent();

        Invocation run = Invocation.of("duplicates", train, test);

        assertThat(run.exitCode()).isZero();
        assertThat(run.out().replace(folder + "/", "")).endsWith("""
                     2 in test, first seen in train
                     1 within train
                3 repeats among 6 levels in 2 files
                """);
        assertThat(Invocation.of("duplicates", train, "--fail-on", "warning").exitCode())
                .isEqualTo(1);
    }

    @Test
    void aLevelThatCouldNotBeReadIsNoCleanBill() {
        Invocation run = Invocation.piping(corridor(1) + "\n" + corridor(5000), "duplicates", "-");

        assertThat(run.exitCode()).isEqualTo(1);
        assertThat(run.err()).contains("not compared");
    }

    @Test
    void theSamplesPassBecauseTheirUnreadableLevelsAreExpected() {
        Invocation run = Invocation.of("duplicates", "input-levels");

        assertThat(run.exitCode()).isZero();
        assertThat(run.err()).contains("not compared");
    }

    @Test
    void jsonlNamesTheFirstCopy() {
        assertThat(Invocation.piping(corridor(1) + "\n" + TURNED, "duplicates", "-", "--format", "jsonl")
                        .out())
                .isEqualTo("{\"pack\":\"-\",\"index\":2,\"line\":5,\"title\":null,"
                        + "\"duplicateOf\":{\"pack\":\"-\",\"index\":1,\"line\":1}}\n");
    }
}
