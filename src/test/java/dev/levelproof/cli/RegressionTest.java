package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Finding;
import dev.levelproof.report.diff.Snapshot;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** An effort of 1 decides none of these levels, and so stands for a level that an edit has made hard. */
class RegressionTest extends StoreFixture {
    static final String YARD = """
            ####################
            #@                 #
            # $ $  $ $ $   ... #
            #  $ $ $ $     ... #
            # $ $ $ $ $    ... #
            #              ... #
            #              ..  #
            ####################
            """;
    static final String EDITED = YARD.replace("# $ $  $ $ $ ", "# $  $ $ $ $ ");
    private static final String OTHER = """
            #############
            #   .....   #
            #   .....   #
            #           #
            ###### ######
            #           #
            # $ $ $ $ $ #
            #           #
            # $ $ $ $ $ #
            #     @     #
            #############
            """;
    private static final Object[] GATE = {"--effort", 1, "--deny-regression"};

    @ParameterizedTest
    @CsvSource({"Yard,Court,a,true", "Yard,Yard,,true", "7,8,,true", "Yard,Court,,true", "Yard,Yard,b,false"})
    void anEditIsFollowedUnlessTheIdSaysOtherwise(String was, String is, String id, boolean regression) {
        validate(pack("a.sok", "; " + was + "\n", YARD + "Id: a\n"));
        Path edited = pack("a.sok", "; " + is + "\n", EDITED + (id == null ? "" : "Id: " + id + "\n"));

        assertThat(regressions(validate(edited, "--effort", 1))).isEmpty();
        for (int run = 0; run < 2; run++) {
            assertThat(regressions(gate(edited))).isEqualTo(regression ? List.of(1) : List.of());
        }
    }

    @ParameterizedTest
    @CsvSource({"Yard,Yard,,true", "Yard,Court,Id: a,true", "Yard,Court,,false", "1,1,,false"})
    void aRedrawnLevelIsFollowedByALastingName(String was, String is, String id, boolean regression) {
        String note = id == null ? "" : id + "\n";
        validate(pack("a.sok", "; " + was + "\n", YARD + note));

        assertThat(regressions(gate(pack("a.sok", "; " + is + "\n", OTHER + note))))
                .isEqualTo(regression ? List.of(1) : List.of());
    }

    @Test
    void aVariationOfAnotherLevelIsNoRegression() {
        validate(pack("a.sok", YARD));
        assertThat(regressions(gate(pack("a.sok", EDITED, YARD)))).isEmpty();

        // Nor does it become one when that level goes, as the two have stood side by side.
        assertThat(regressions(gate(pack("a.sok", EDITED)))).isEmpty();
    }

    @Test
    void anEarlierSolutionThatStillWorksNeedsNoSearch() {
        validate(pack("a.sok", YARD));

        assertThat(field(gate(pack("a.sok", " #\n" + YARD)), "verdict")).containsExactly("SOLVED");
    }

    @Test
    void aStaleSolutionShowsThatALevelWasSolved() {
        Path pack = pack("a.sok", EDITED + "Solution: dRR\n");

        assertThat(regressions(Invocation.of("solve", pack, "--format", "jsonl", "--effort", 1, "--deny-regression")))
                .containsExactly(1);
    }

    @Test
    void anUnknownLevelIsTriedAgainOnlyWithAGuideThatItLacked() {
        Path pack = pack("a.sok", "Yard\n", EDITED);
        gate(pack);
        assertThat(field(gate(pack), "cached")).containsExactly("true");

        validate(pack("a.sok", "Yard\n", YARD));
        for (String note : List.of("", "Solution: dRR\n")) {
            pack("a.sok", "Yard\n", EDITED + note);
            assertThat(field(gate(pack), "cached")).containsExactly("false");
            assertThat(field(gate(pack), "cached")).containsExactly("true");
        }
    }

    @Test
    void aLargeDatabaseIsAskedOnlyAfterAFirstTry() {
        Path filler = pack("filler.sok", "#####\n#@$ #\n#####\n\n".repeat(10_001));
        validate(pack("a.sok", "Yard\n", YARD), filler);

        assertThat(regressions(gate(pack("a.sok", "Yard\n", EDITED)))).containsExactly(1);
        assertThat(field(gate(folder.resolve("a.sok")), "cached")).containsExactly("true");
    }

    @Test
    void aDiffFailsOnARegressionWhateverItsSidesAre() throws Exception {
        Path old = pack("old/a.sok", YARD);
        Path now = pack("new/a.sok", EDITED);
        Path results =
                Files.writeString(folder.resolve("old.jsonl"), validate(old).out());
        Path lenient = pack("lenient.toml", "[rules]\nbudget-spent = 'warning'\n");
        validate(now, "--effort", 1, "--config", lenient);
        assertThat(run("diff", results, now, "--effort", 1).exitCode()).isEqualTo(1);

        for (Object before : List.of(old, results, "run:1")) {
            for (Object after : List.of(now, "run:2")) {
                assertThat(run("diff", before, after, "--effort", 1, "--config", lenient)
                                .exitCode())
                        .isZero();
                Invocation denied = run("diff", before, after, "--effort", 1, "--config", lenient, "--deny-regression");
                assertThat(denied.exitCode()).isEqualTo(1);
                assertThat(denied.out())
                        .contains("is now UNKNOWN, was SOLVED; box moved from (2,4) to (2,5)", "no-longer-solved");
            }
        }
    }

    @Test
    void aDiffDoesWithoutADatabaseThatIsNotThereYet() {
        Invocation diff = run("diff", pack("old/a.sok", YARD), pack("new/a.sok", EDITED), "--effort", 1);

        assertThat(diff.out()).contains("is still UNKNOWN");
        assertThat(diff.err()).startsWith("Comparing without the database").hasLineCount(1);
        assertThat(out()).doesNotExist();
    }

    @Test
    void pruningForgetsNoRegressionUntilItIsMended() {
        validate(pack("a.sok", YARD));
        validate(pack("a.sok", YARD));
        Path edited = pack("a.sok", EDITED);
        for (int night = 0; night < 2; night++) {
            assertThat(regressions(gate(edited))).containsExactly(1);
            assertThat(run("prune", "--keep", 1).err())
                    .contains("Deleted 1 run", "Run 2 stays to show that a level is no longer solved.");
        }

        validate(edited);
        run("prune", "--keep", 1);
        assertThat(query("select run_id from runs")).containsExactly("5");
    }

    @Test
    void runsOverOtherPathsAndALostVersionInBetweenHideNoRegressionFromPruning() {
        validate(pack("a.sok", YARD));
        validate(pack("a.sok", YARD.replace("#@  ", "#$@ ").replace("# $ $  $", "#   $  $")));
        for (int night = 0; night < 2; night++) {
            validate(pack("b.sok", EASY));
            assertThat(run("prune", "--keep", 1).err()).contains("Runs 1, 2 stay");
        }
        assertThat(regressions(gate(pack("a.sok", EDITED)))).containsExactly(1);

        run("prune", "--keep", 1, "--force");
        assertThat(regressions(gate(pack("a.sok", EDITED)))).isEmpty();
    }

    private Invocation gate(Path pack) {
        return validate(Stream.concat(Stream.of(pack), Stream.of(GATE)).toArray());
    }

    private static List<Integer> regressions(Invocation run) {
        return run.results().stream()
                .filter(level -> level.findings().stream().map(Finding::rule).anyMatch("no-longer-solved"::equals))
                .map(Snapshot::index)
                .toList();
    }
}
