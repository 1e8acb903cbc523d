package dev.levelproof.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.level.Budget;
import dev.levelproof.level.BudgetSpent;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.OptIn;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class NotesTest {
    /** Nine moves at the fewest, and four pushes. */
    private static final List<String> HOOK = List.of("#######", "#    @#", "# $   #", "#     #", "#   . #", "#######");

    private static final Outcome UNPROVED = Outcome.solved(new Solution.Moves("lllDDldRR", null), List.of());

    @ParameterizedTest
    @EnumSource(Optimize.class)
    void aParIsHeldAgainstTheOptimumInItsOwnUnit(Optimize optimize) {
        List<Level> levels = List.of(level("Par", "8 moves, 5 pushes"));

        Result result = JudgingLoop.judgeAll(levels, Budget.ofEffort(1_000_000), optimize, Policy.DEFAULT)
                .get(0);

        assertThat(result.findings())
                .extracting(Finding::message)
                .containsExactly(
                        "par is 8 moves, but the fewest possible is 9",
                        "par is 5 pushes, but the fewest possible is 4");
    }

    @Test
    void aParThatIsNeitherReachedNorRefutedIsToldOnlyInAReview() {
        Policy review = Policy.DEFAULT.withOptIns(Set.of(OptIn.REVIEW));

        assertThat(rules(review, level("Par", "8 moves"), UNPROVED)).containsExactly("unverified-par");
        assertThat(rules(review, level("Par", "9 moves"), UNPROVED)).isEmpty();
        assertThat(rules(Policy.DEFAULT, level("Par", "8 moves"), UNPROVED)).isEmpty();
    }

    @Test
    void aMissingRatingMattersOnlyToARange() {
        Outcome unrated = Outcome.solved(UNPROVED.solution(), List.of(BudgetSpent.RULE.finding("not rated")));
        Policy.Scope range = new Policy.Scope(pack -> true, Map.of(), new DifficultyRange(0, 10));

        assertThat(rules(new Policy(List.of(), Policy.DEFAULT.baseline(), true), level("Id", "a"), unrated))
                .isEmpty();
        assertThat(rules(new Policy(List.of(range), Policy.DEFAULT.baseline(), false), level("Id", "a"), unrated))
                .containsExactly("budget-spent");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            SOKOBAN | Parr     | 12         | Par
            SOKOBAN | pra      | 12 moves   | Par
            SOKOBAN | Pars     | 12 moves   | Par
            SOKOBAN | Expcet   | dead start | Expect
            SOKOBAN | Expected | UNSOLVABLE | Expect
            BOMB    | Rang     | 3          | Range
            BOMB    | Kill     | all        | Kills
            SOKOBAN | Rang     | 3          |
            SOKOBAN | Part     | 2          |
            SOKOBAN | Pair     | 2          |
            SOKOBAN | Name     | Bomb       |
            SOKOBAN | Export   | yes        |
            BOMB    | Rank     | 3          |
            BOMB    | Stars    | 3          |
            BOMB    | Skills   | 3          |
            BOMB    | Range    | 3          |
            """)
    void aMisspeltKeyIsToldFromAKeyOfThePacksOwn(Game game, String key, String value, String meant) {
        assertThat(MisspeltNote.check(Level.of(game, HOOK, new Note(key, value, 7))))
                .extracting(Finding::message)
                .isEqualTo(
                        meant == null
                                ? List.of()
                                : List.of("\"" + key + ":\" is ignored; did you mean \"" + meant + ":\"?"));
    }

    private static Level level(String key, String value) {
        return Level.of(Game.SOKOBAN, HOOK, new Note(key, value, 7));
    }

    private static List<String> rules(Policy policy, Level level, Outcome outcome) {
        return policy.newPass().apply(Judge.review(level, outcome, false, 0), List.of()).findings().stream()
                .map(Finding::rule)
                .toList();
    }
}
