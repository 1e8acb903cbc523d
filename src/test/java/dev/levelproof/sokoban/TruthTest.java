package dev.levelproof.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.sokoban.board.Drawing;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TruthTest {
    /** The plain search takes boards of up to 64 cells, and is slow with many boxes. */
    @Test
    void thePlainSearchConfirmsASampleOfTheAnswers() {
        List<KnownLevel> sample = KnownLevel.all().stream()
                .filter(known -> String.join("", known.rows()).length() <= Long.SIZE)
                .filter(known -> new Drawing(known.rows()).count(Drawing.BOXES) <= 3)
                .limit(30)
                .toList();

        assertThat(sample).hasSize(30).allSatisfy(known -> {
            assertThat(PlainSearch.fewestPushes(known.rows())).isEqualTo(known.pushes());
            assertThat(PlainSearch.fewestMoves(known.rows())).isEqualTo(known.moves());
        });
    }

    @ParameterizedTest
    @EnumSource(names = {"PUSHES", "MOVES"})
    void verdictsAndOptimaAreTheTrueOnes(Optimize optimize) {
        SolveOptions options =
                new SolveOptions(Budget.ofEffort(5_000_000), optimize, false, SpareCores.NONE, () -> false);
        boolean moves = optimize == Optimize.MOVES;
        assertThat(KnownLevel.all()).hasSize(1000).allSatisfy(known -> {
            Outcome outcome = new SokobanEngine().solve(Level.of(Game.SOKOBAN, known.rows()), options);
            if (known.pushes() != PlainSearch.LOST) {
                Solution.Moves solution = (Solution.Moves) outcome.solution();
                assertThat(solution.optimal()).isEqualTo(moves ? Unit.MOVES : Unit.PUSHES);
                assertThat(moves ? solution.moves() : solution.pushes())
                        .isEqualTo(moves ? known.moves() : known.pushes());
            } else if (known.hasBoxOnDeadSquare()) {
                assertThat(outcome.verdict()).isEqualTo(Verdict.DEAD_START);
            } else {
                assertThat(outcome.verdict().isLost()).isTrue();
            }
        });
    }
}
