package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class UnconfirmedTest {
    private static final String PACK = "#####\n#@$.#\n#####\n\n######\n#@$ .#\n######";

    @TempDir
    Path folder;

    private Path config;

    @BeforeEach
    void guessAboutOnePack() {
        save(folder.resolve("a.sok"), PACK);
        save(folder.resolve("b.sok"), PACK);
        config = save(
                folder.resolve("levelproof.toml"),
                "paths = ['a.sok', 'b.sok']",
                "[[packs]]",
                "paths = ['b.sok']",
                "unconfirmed = ['$ is the box']");
    }

    @Test
    void aGuessFailsItsPackOnceAndChangesNoVerdict() {
        Invocation all = Invocation.of("solve", "--config", config);

        assertThat(all.exitCode()).isEqualTo(1);
        assertThat(all.out()).containsOnlyOnce("a guess that $ is the box").contains("4 SOLVED");
        assertThat(Invocation.of("solve", folder.resolve("b.sok"), "--level", "2", "--config", config)
                        .exitCode())
                .isEqualTo(1);
        assertThat(Invocation.of("solve", folder.resolve("a.sok"), "--config", config)
                        .exitCode())
                .isZero();
    }

    @Test
    void aBaselineConfirmsNothing() {
        Path baseline = folder.resolve("accepted.tsv");
        Invocation.of("solve", "--config", config, "--write-baseline", baseline);

        assertThat(Invocation.of("solve", "--config", config, "--baseline", baseline)
                        .exitCode())
                .isEqualTo(1);
    }

    @Test
    void norDoesAnExpectedVerdict() {
        assertThat(Invocation.of("solve", "--config", config, "--note", "Expect: SOLVED")
                        .exitCode())
                .isEqualTo(1);
    }

    @Test
    void fixChangesNothing() {
        Invocation fix = Invocation.of("fix", "--config", config);

        assertThat(fix.exitCode()).isEqualTo(2);
        assertThat(fix.err()).contains("$ is the box");
        assertThat(folder.resolve("b.sok")).hasContent(PACK);
    }
}
