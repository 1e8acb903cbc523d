package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TomlVersionTest {
    /** The line breaks and the last comma in an inline table, and the escape, are all new in TOML 1.1. */
    @Test
    void theConfigurationMayBeToml11(@TempDir Path folder) {
        Path pack = Invocation.save(folder.resolve("a.sok"), Invocation.CORNER);
        Path config = Invocation.save(folder.resolve("levelproof.toml"), """
                rules = {
                  dead-square = "off",
                  frozen-box = "\\x6Fff",
                  no-push = "note",
                }
                """);
        Invocation ran = Invocation.of("solve", pack, "--config", config);
        assertThat(ran.exitCode()).as(ran.err()).isZero();
        assertThat(ran.out()).contains("no-push").doesNotContain("dead-square", "frozen-box");
    }
}
