package dev.levelproof.report.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class RunDiffTest {
    @Test
    void aMovedLevelIsNoChangeAndAnEditedOneIsFoundByItsTitle() {
        List<Result> before = List.of(result(1, "one", "Cellar"), result(2, "two", "Attic"), result(3, "x", "Shed"));
        List<Result> after = List.of(result(1, "two", "Loft"), result(2, "y", "Shed"), result(3, "one", "Cellar"));

        assertThat(changes(before, after))
                .extracting(Change::sentence)
                .containsExactly("was called \"Attic\"", "was edited, and is still UNKNOWN; 1 cell changed");
    }

    @Test
    void everyLevelThatComesOrGoesIsAccountedFor() {
        Random random = new Random(1);
        for (int trial = 0; trial < 200; trial++) {
            List<Result> before = randomRun(random);
            List<Result> after = randomRun(random);

            List<Change> changes = changes(before, after);

            assertThat(count(changes, Change.Kind.ADDED) - count(changes, Change.Kind.REMOVED))
                    .isEqualTo(after.size() - before.size());
            assertThat(changes(after, after)).isEmpty();
        }
    }

    private static long count(List<Change> changes, Change.Kind kind) {
        return changes.stream().filter(change -> change.kind() == kind).count();
    }

    /** Few boards and titles, so that many repeat. */
    private static List<Result> randomRun(Random random) {
        List<Result> run = new ArrayList<>();
        for (int index = random.nextInt(8); index > 0; index--) {
            run.add(result(index, "board" + random.nextInt(4), "t".repeat(1 + random.nextInt(3))));
        }
        return run;
    }

    private static Result result(int index, String board, String title) {
        Source source = new Source("a.sok", index, index, 0);
        Level level = new Level(source, title, Game.SOKOBAN, true, List.of(board), List.of(), List.of(), List.of());
        return new Result(level, Outcome.of(Verdict.UNKNOWN, List.of()), List.of(), false, 0);
    }

    private static List<Change> changes(List<Result> before, List<Result> after) {
        return RunDiff.between(before::forEach, after::forEach, Long.MAX_VALUE).orElseThrow();
    }
}
