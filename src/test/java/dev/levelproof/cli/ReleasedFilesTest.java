package dev.levelproof.cli;

import static dev.levelproof.cli.ReleasedDatabaseContract.LEVELS;
import static dev.levelproof.cli.ReleasedDatabaseContract.RELEASE;
import static dev.levelproof.cli.StoreFixture.field;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The baseline and the results that the release wrote still mean what they did. */
class ReleasedFilesTest {
    private static final Path RESULTS = Path.of(RELEASE, "results.jsonl");

    @Test
    void theBaselineStillAcceptsItsFindings() {
        Invocation without = Invocation.of("solve", LEVELS, "--effort", 200_000);
        Invocation with = Invocation.of(
                "solve",
                LEVELS,
                "--effort",
                200_000,
                "--fail-on",
                "warning",
                "--baseline",
                RELEASE + "/levelproof.baseline");
        assertThat(without.exitCode()).isEqualTo(ExitCode.FAILED);
        assertThat(with.exitCode()).as(with.out()).isZero();
    }

    @Test
    void levelsKeepTheirFingerprintsAndVerdicts() throws IOException {
        Invocation then = new Invocation(0, Files.readString(RESULTS), "");
        Invocation now = Invocation.of("solve", LEVELS, "--effort", 200_000, "--format", "jsonl");
        for (String name : List.of("pack", "index", "title", "line", "fingerprint", "verdict")) {
            assertThat(field(now, name)).as(name).isNotEmpty().isEqualTo(field(then, name));
        }
    }

    @Test
    void theResultsCanBeComparedWithTodays() {
        Invocation diff =
                Invocation.of("diff", RESULTS, LEVELS, "--effort", 200_000, "--fail-on", "never", "--format", "jsonl");
        assertThat(diff.exitCode()).as(diff.err()).isZero();
        assertThat(field(diff, "change")).doesNotContain("added", "removed");
    }
}
