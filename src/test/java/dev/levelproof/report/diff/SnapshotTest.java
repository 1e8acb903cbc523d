package dev.levelproof.report.diff;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import java.util.List;
import org.junit.jupiter.api.Test;

class SnapshotTest {
    @Test
    void aResultAndItsLineOfJsonlGiveTheSameSnapshot() {
        List<Level> levels = List.of(
                Level.of(Game.SOKOBAN, List.of("######", "#@$ .#", "######"), new Note("Par", "9 pushes", 7)),
                Level.of(Game.SOKOBAN, List.of("######", "#$ @.#", "######"), new Note("Id", "a", 4)),
                Level.of(Game.SOKOBAN, List.of("######", "#$@ .#", "######"), new Note("Expect", "DEAD_START", 4)),
                Level.of(Game.SOKOBAN, List.of("#####", "#@$ #", "#####")),
                Level.of(Game.BOMB, List.of("#####", "#@.G#", "#.###", "#..G#", "#####")));
        List<Result> results = JudgingLoop.judgeAll(levels, Budget.ofEffort(100_000), Optimize.AUTO, Policy.DEFAULT);

        assertThat(results).extracting(Result::verdict).contains(Verdict.SOLVED, Verdict.DEAD_START, Verdict.INVALID);
        for (Result result : results) {
            Snapshot direct = Snapshot.of(result);
            assertThat(direct).isEqualTo(Snapshot.parse(direct.json()));
        }
    }
}
