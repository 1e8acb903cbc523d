package dev.levelproof.sokoban.search.local;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class NearnessTest {
    /** The effort ends a measure of depth that never gets through a ring. */
    private static int value(String... rows) {
        Problem problem = Problem.forward(Board.of(List.of(rows)));
        Position position = new Position(problem);
        position.set(problem.origins(), problem.board().player());
        Work work = new Work(new Meter(Budget.ofEffort(1_000)));
        return new Nearness(problem, new int[problem.board().size()], work, new SplittableRandom(0)).value(position);
    }

    @Test
    void depthIsTheSameInEveryDirection() {
        int right = value("#########", "#@$ .$ .#", "#########");
        assertThat(right).isGreaterThan(4);
        assertThat(value("#########", "#. $. $@#", "#########")).isEqualTo(right);
        assertThat(value("###", "#@#", "#$#", "# #", "#.#", "#$#", "# #", "#.#", "###"))
                .isEqualTo(right);
    }
}
