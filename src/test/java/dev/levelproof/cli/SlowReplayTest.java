package dev.levelproof.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Verdict;
import dev.levelproof.puzzlescript.IceGame;
import dev.levelproof.report.diff.Snapshot;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A stored solution that works, but is slow to replay, in a level that is quick to solve. */
class SlowReplayTest {
    private static final String MOVES = "lr".repeat(400) + "r";
    private static final String GAME = IceGame.text(
            IceGame.SLIDE,
            "(Solution: " + MOVES + ")\n#.PBG" + "#".repeat(35) + "\n" + ("#".repeat(40) + "\n").repeat(20));

    private static Snapshot solve(String flag, String limit) {
        return Invocation.piping(GAME, "solve", "-", "--format", "jsonl", flag, limit)
                .results()
                .get(0);
    }

    @ParameterizedTest
    @CsvSource({"--effort, 100000", "--time-limit, 1ms"})
    void aReplayThatTheBudgetCutsShortIsReported(String flag, String limit) {
        assertThat(solve(flag, limit).findings())
                .filteredOn(finding -> finding.rule().equals("stale-solution"))
                .extracting(Finding::message)
                .singleElement()
                .asString()
                .contains("is not confirmed", "allow more time");
    }

    @Test
    void itDoesNotKeepTheLevelFromBeingSolved() {
        assertThat(solve("--effort", "100000").verdict()).isEqualTo(Verdict.SOLVED);
    }

    @Test
    void aLargerBudgetConfirmsIt() {
        assertThat(solve("--effort", "100000000").findings()).isEmpty();
    }

    @Test
    void fixLeavesWhatItCouldNotReplay(@TempDir Path folder) {
        Path game = Invocation.save(folder.resolve("game.txt"), GAME);
        assertThat(Invocation.of("fix", game, "--effort", "100000").err()).contains("could not be replayed");
        assertThat(game).content().contains(MOVES);
    }
}
