package dev.levelproof.sokoban.search.meeting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.search.strategy.Role;
import dev.levelproof.sokoban.search.strategy.Task;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class PenaltiesTest {
    private final Board board = Board.of(List.of("#######", "#@$ . #", "#  *  #", "#     #", "#######"));
    private final Gaps gaps =
            new Gaps(Task.of(Problem.forward(board), Work.unlimited(), Role.leading(Task.Scope.FULL, 0, null)));
    private final Penalties penalties = new Penalties(gaps, board);
    private final Gap gap = gaps.widest();

    @Test
    void eachSideSavesThemByDoingAsTheOther() {
        SplittableRandom random = new SplittableRandom(0);
        penalties.raise(gap, Motion.PUSH, random);
        penalties.raise(gap, Motion.PUSH, random);
        penalties.raise(gap, Motion.PULL, random);

        assertThat(penalties.of(gap)).isEqualTo(3);
        assertThat(savings(Motion.PUSH)).containsExactly(-2, 1, 0);
        assertThat(savings(Motion.PULL)).containsExactly(2, -1, 0);
    }

    /** On the box's start, on its goal, and under the box on which the sides agree. */
    private List<Integer> savings(Motion motion) {
        int[] savings = penalties.savings(gaps.aim(gap, motion));
        return List.of(new Cell(1, 2), new Cell(1, 4), new Cell(2, 3)).stream()
                .map(cell -> savings[board.square(cell)])
                .toList();
    }
}
