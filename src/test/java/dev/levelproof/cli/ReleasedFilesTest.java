package dev.levelproof.cli;

import static dev.levelproof.cli.StoreFixture.field;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The files that a release wrote still mean what they did. */
class ReleasedFilesTest {
    @ParameterizedTest
    @EnumSource
    void theBaselineStillAcceptsItsFindings(Release release) {
        Invocation without = Invocation.of("solve", release.levels(), "--effort", 200_000);
        Invocation with = Invocation.of(
                "solve",
                release.levels(),
                "--effort",
                200_000,
                "--fail-on",
                "warning",
                "--baseline",
                release.file("levelproof.baseline"));
        assertThat(without.exitCode()).isEqualTo(ExitCode.FAILED);
        assertThat(with.exitCode()).as(with.out()).isZero();
    }

    @ParameterizedTest
    @EnumSource
    void levelsKeepTheirFingerprintsAndVerdicts(Release release) throws IOException {
        Invocation then = new Invocation(0, Files.readString(release.file("results.jsonl")), "");
        Invocation now = Invocation.of("solve", release.levels(), "--effort", 200_000, "--format", "jsonl");
        for (String name : List.of("pack", "index", "title", "line", "fingerprint", "verdict")) {
            assertThat(field(now, name)).as(name).isNotEmpty().isEqualTo(field(then, name));
        }
    }

    @ParameterizedTest
    @EnumSource
    void theResultsCanBeComparedWithTodays(Release release) {
        Invocation diff = Invocation.of(
                "diff",
                release.file("results.jsonl"),
                release.levels(),
                "--effort",
                200_000,
                "--fail-on",
                "never",
                "--format",
                "jsonl");
        assertThat(diff.exitCode()).as(diff.err()).isZero();
        assertThat(field(diff, "change")).doesNotContain("added", "removed");
    }

    @Test
    void theConfigurationStillPassesItsLevels() {
        Invocation ran = Invocation.of("solve", "--config", Release.V0_2_0.file("levelproof.toml"));
        assertThat(ran.exitCode()).as(ran.out() + ran.err()).isZero();
        assertThat(ran.out()).contains("80 levels");
    }

    @Test
    void theCertificatesStillVerify() {
        Invocation ran = Invocation.of("verify", Release.V0_2_0.file("certificates"));
        assertThat(ran.exitCode()).as(ran.err()).isZero();
        assertThat(ran.out()).contains("11 certificates verified");
    }

    @Test
    void theExportedLevelsAreStillTheSolvedOnes() throws IOException {
        Invocation then = new Invocation(0, Files.readString(Release.V0_2_0.file("results.jsonl")), "");
        List<String> solved = then.out()
                .lines()
                .filter(line -> line.contains("\"verdict\":\"SOLVED\""))
                .map(line -> field(new Invocation(0, line, ""), "fingerprint").get(0))
                .toList();

        Invocation now =
                Invocation.of("solve", Release.V0_2_0.file("exported.jsonl"), "--effort", 200_000, "--format", "jsonl");

        assertThat(field(now, "fingerprint")).hasSize(46).isEqualTo(solved);
        assertThat(field(now, "verdict")).containsOnly("SOLVED");
    }
}
