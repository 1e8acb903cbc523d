package dev.levelproof.cli;

import static dev.levelproof.cli.Invocation.CORNER;
import static dev.levelproof.cli.Invocation.corridor;
import static dev.levelproof.cli.Invocation.save;
import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.api.Levelproof;
import dev.levelproof.config.Config;
import dev.levelproof.config.ConfigFile;
import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.report.diff.Snapshot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class PolicyTest {
    private static final String LINE_OF_A_BREAK = "a.json\tunreadable-file\tddf73d306b7c6bb9\n";

    @TempDir
    Path folder;

    @Test
    void aPolicyWithABaselineServesRunAfterRun() {
        Path pack = Invocation.save(folder.resolve("lost.sok"), Invocation.CORNER);
        Path baseline = folder.resolve("accepted.tsv");
        Invocation.of("solve", pack, "--write-baseline", baseline);
        Policy policy = Config.EMPTY.policy(Config.readBaseline(baseline), false);
        List<Level> levels = Levelproof.defaults().read(pack);

        for (int run = 0; run < 2; run++) {
            assertThat(JudgingLoop.judgeAll(levels, Budget.ofEffort(1000), Optimize.NONE, policy)
                            .get(0)
                            .findings())
                    .isNotEmpty()
                    .allMatch(finding -> finding.excuse() == Finding.Excuse.BASELINE);
        }
    }

    @Test
    void severitiesAndRangesFollowThePacksPath() {
        save(folder.resolve("levels/a.sok"), corridor(1), corridor(1));
        save(folder.resolve("levels/expert/b.sok"), corridor(1));
        save(folder.resolve("levels/old/c.sok"), corridor(1));
        Path config = config("""
                paths = ["levels"]
                [rules]
                duplicate = "error"
                [[packs]]
                paths = ["levels/expert"]
                difficulty = { min = 60 }
                rules = { duplicate = "off" }
                [[packs]]
                paths = ["**/c.sok"]
                rules.duplicate = "note"
                """);

        Invocation run = Invocation.of("solve", "--config", config, "--format", "jsonl");

        assertThat(run.results())
                .extracting(level -> level.findings().stream()
                        .map(finding -> finding.rule() + " " + finding.severity())
                        .toList()
                        .toString())
                .containsExactly("[]", "[duplicate ERROR]", "[difficulty-out-of-range ERROR]", "[duplicate NOTE]");
        assertThat(run.exitCode()).isEqualTo(1);
    }

    @Test
    void flagsWinOverTheFile() {
        Path pack = save(folder.resolve("a.sok"), SolveCommandTest.NEEDS_A_SEARCH);
        Path config = config("\uFEFFeffort = 1\r\nfail-on = \"warning\"\r\n");

        assertThat(Invocation.of("solve", pack, "--config", config).exitCode()).isEqualTo(1);
        assertThat(Invocation.of("solve", pack, "--config", config, "--fail-on", "never")
                        .exitCode())
                .isZero();
        assertThat(Invocation.of("solve", pack, "--config", config, "--time-limit", "1m", "--format", "jsonl")
                        .results())
                .extracting(Snapshot::verdict)
                .doesNotContain(Verdict.UNKNOWN)
                .hasSize(1);
    }

    @Test
    void theFileIsFoundAboveTheWorkingFolderButNotAboveTheRepository() throws IOException {
        config("fail-on = \"note\"");
        Path inner = Files.createDirectories(folder.resolve("game/levels"));
        assertThat(Config.nearest(inner).failOn()).isEqualTo(FailOn.NOTE);

        Files.createDirectory(folder.resolve("game/.git"));
        assertThat(Config.nearest(inner)).isSameAs(Config.EMPTY);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "time_limit = '1s'                        | 1: unknown key 'time_limit'; did you mean 'time-limit'?",
                "~time-limit = 10                         | 2: time-limit must be text in quotes",
                "threads = 0                              | 1: threads must be a whole number from 1",
                "fail-on = 'warn'                         | 1: fail-on: unknown value 'warn'; did you mean 'warning'?",
                "paths = [1]                              | 1: paths must be a list of texts",
                "paths = [                                | 1: not valid TOML",
                "[rules]~duplicates = 'off'               | 2: unknown rule 'duplicates'; did you mean 'duplicate'?",
                "[packs]                                  | 1: packs must be written [[packs]]",
                "~[[packs]]~rules = {}                    | 2: [[packs]] needs the packs that it is for",
                "[[packs]]~paths = ['a[']                 | 2: paths: 'a[' is no pattern",
                "[[packs]]~paths = 'a'~difficulty.mxa = 1 | 3: unknown key 'mxa'; did you mean",
                "[[packs]]~paths = 'a'~difficulty = { min = 9, max = 1 } | 3: a difficulty range runs upwards",
            })
    void aMistakeInTheFileIsNamedWithItsLine(String toml, String error) {
        Invocation run = Invocation.of("solve", "-", "--config", config(toml.replace('~', '\n')));

        assertThat(run.exitCode()).isEqualTo(2);
        assertThat(run.err()).contains("levelproof.toml:" + error);
    }

    @Test
    void theDocsExampleIsAValidFile() throws IOException {
        String page = Files.readString(Path.of("docs/policy.md"));
        int start = page.indexOf("```toml") + "```toml".length();

        Config config = ConfigFile.read(config(page.substring(start, page.indexOf("```", start))));

        assertThat(config.scopes()).hasSize(4);
    }

    @Test
    void aBaselineAcceptsOneBreakOfAFileAndNoOther() {
        String level = "{\"rows\": [\"#####\", \"#@$.#\", \"#####\"]},\n";
        Path pack = save(folder.resolve("a.json"), "[" + level + level + "{\"rows\": [");
        Path baseline = folder.resolve("levelproof.baseline");
        Invocation.of("solve", pack, "--write-baseline", baseline);
        assertThat(Invocation.of("solve", pack, "--baseline", baseline).exitCode())
                .isZero();

        for (String worse : List.of("[" + level + "{\"rows\": [", "")) {
            save(pack, worse);
            assertThat(Invocation.of("solve", pack, "--baseline", baseline).exitCode())
                    .isEqualTo(1);
        }
    }

    @Test
    void aBreakIsAcceptedWhateverItsMessageSays() {
        String level = "{\"rows\": [\"#####\", \"#@$.#\", \"#####\"]},\n";
        Path baseline = folder.resolve("here/levelproof.baseline");
        Invocation.of("solve", save(folder.resolve("here/a.json"), "[" + level + "{"), "--write-baseline", baseline);
        Path moved = save(folder.resolve("there/a.json"), "\n\n[" + level + "{\"rows\": ]");

        assertThat(Invocation.of("solve", moved, "--baseline", save(folder.resolve("there/b"), LINE_OF_A_BREAK))
                        .exitCode())
                .isZero();
        assertThat(baseline).content().contains(LINE_OF_A_BREAK);
    }

    @Test
    void aReleasedLineStillAcceptsABreakAndIsNamed() {
        Path pack = save(folder.resolve("a.json"), "");
        Path baseline = save(folder.resolve("b"), "a.json\tunreadable-file\t8685b9f67ea14928\n");

        Invocation run = Invocation.of("solve", pack, "--baseline", baseline);

        assertThat(run.exitCode()).isZero();
        assertThat(run.err())
                .contains("1 line from an earlier release", "--write-baseline")
                .doesNotContain("matched no");
    }

    @Test
    void aBaselineAcceptsOldFindingsWhereverTheyMoveAndNoNewOnes() {
        Path pack = save(folder.resolve("levels/a.sok"), "Old\n", CORNER);
        Path baseline = folder.resolve("levelproof.baseline");
        assertThat(Invocation.of("solve", pack, "--write-baseline", baseline).exitCode())
                .isZero();
        assertThat(baseline).content().containsPattern("\nlevels/a.sok\tdead-square\t\\w{16}\tOld\n");

        save(pack, corridor(2), "Renamed\n", CORNER);
        Invocation moved = Invocation.of("solve", folder.resolve("levels/../levels"), "--baseline", baseline);
        assertThat(moved.exitCode()).isZero();
        assertThat(moved.out()).contains("[error, in the baseline]");

        save(pack, CORNER, CORNER);
        assertThat(Invocation.of("solve", pack, "--baseline", baseline).out()).contains("Failed on 1 level");

        save(pack, "#######\n#$  @.#\n#######\n");
        assertThat(Invocation.of("solve", pack, "--baseline", baseline).exitCode())
                .isEqualTo(1);
    }

    @Test
    void aBaselineThatIsMissingOrDamagedIsRefused() {
        Path baseline = folder.resolve("accepted");
        assertThat(Invocation.piping(CORNER, "solve", "-", "--baseline", baseline)
                        .err())
                .contains("does not exist", "--write-baseline " + baseline);

        save(baseline, "# comment", "<<<<<<< HEAD");
        assertThat(Invocation.piping(CORNER, "solve", "-", "--baseline", baseline)
                        .err())
                .contains("line 2 is not");
    }

    private Path config(String toml) {
        return save(folder.resolve("levelproof.toml"), toml);
    }
}
