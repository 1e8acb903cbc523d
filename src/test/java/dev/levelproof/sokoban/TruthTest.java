package dev.levelproof.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Budget;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.SolveOptions;
import dev.levelproof.level.SpareCores;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class TruthTest {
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
