package dev.levelproof.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class SolutionTest {
    @Test
    void theFewestPushesBoundTheMovesButNotTheReverse() {
        Solution fewestPushes = new Solution.Moves("rrRuR", Unit.PUSHES);
        Solution fewestMoves = new Solution.Moves("rrRuR", Unit.MOVES);

        assertThat(fewestPushes.units()).map(fewestPushes::length).containsExactly(2, 5);
        assertThat(fewestPushes.units()).map(fewestPushes::lowerBound).containsExactly(2, 2);
        assertThat(fewestMoves.units()).map(fewestMoves::lowerBound).containsExactly(0, 5);
    }

    @Test
    void onlyAPlanGainsFromALargerBudgetByDefault() {
        Solution plan = new Solution.Plan(
                1,
                List.of(new Solution.Route(
                        null,
                        List.of(new Solution.Bomb(new Cell(0, 0), "", ""), new Solution.Bomb(new Cell(0, 1), "r", "")),
                        "")));

        assertThat(plan.text()).isEqualTo("(0,0) (0,1)");
        assertThat(plan.isFinal(Optimize.AUTO)).isFalse();
        assertThat(new Solution.Moves("R", null).isFinal(Optimize.AUTO)).isTrue();
        assertThat(new Solution.Moves("R", null).isFinal(Optimize.MOVES)).isFalse();
    }
}
