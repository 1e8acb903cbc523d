package dev.levelproof.judge;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.judge.loop.JudgingLoop;
import dev.levelproof.judge.notes.MisspeltNote;
import dev.levelproof.judge.policy.DifficultyRange;
import dev.levelproof.judge.policy.Policy;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.rule.BudgetSpent;
import java.util.List;
import java.util.Map;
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

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Par   | 8 moves               | impossible-par
            Par   | 9 moves               |
            Par   | 10 moves              | wrong-par
            Par   | 9/3                   | impossible-par
            Limit | 8                     | impossible-par
            Limit | 9                     |
            Limit | 900 moves             |
            Limit | 7, 8, 20 moves        | impossible-par impossible-par
            Limit | 20/15/9               |
            Limit | 4, 6, 8 pushes        |
            Limit | 3, 6 pushes, 9 moves  | impossible-par
            Limit | None                  |
            Par   | 1,000 moves           | bad-note
            Limit | 1,200                 | bad-note
            Limit | 100,150,200           |
            Needs | Crate                 | unverified-needs
            Limit | 9/4                   | bad-note
            Limit | 5 minutes             | bad-note
            Limit | 9 bombs               | bad-note
            """)
    void aFigureMustBeReachableAndOnlyAParMustBeTight(String key, String value, String rules) {
        Result result = judge(level(key, value));

        assertThat(result.findings())
                .extracting(Finding::rule)
                .isEqualTo(rules == null ? List.of() : List.of(rules.split(" ")));
        assertThat(FailOn.ERROR.isReachedBy(result)).isEqualTo(rules != null && !rules.equals("wrong-par"));
    }

    @Test
    void everyNoteWithAKeyCountsAndNoExpectationExcusesAnImpossibleOne() {
        Result result = judge(Level.of(
                Game.SOKOBAN,
                HOOK,
                new Note("Par", "8 moves", 7),
                new Note("Par", "4 pushes", 8),
                new Note("Limit", "3 pushes", 9),
                new Note("Limit", "30 moves", 10),
                new Note("Expect", "SOLVED", 11)));

        assertThat(result.findings())
                .filteredOn(FailOn.ERROR::isReachedBy)
                .extracting(Finding::line)
                .containsExactly(7, 9);
    }

    @Test
    void aFigureThatIsNeitherReachedNorRefutedIsTold() {
        assertThat(rules(Policy.DEFAULT, level("Par", "8 moves"), UNPROVED)).containsExactly("unverified-par");
        assertThat(rules(Policy.DEFAULT, level("Limit", "8, 9"), UNPROVED)).containsExactly("unverified-par");
        assertThat(rules(Policy.DEFAULT, level("Par", "9 moves"), UNPROVED)).isEmpty();
    }

    @Test
    void theCacheTellsLimitsApartByTheirLowestFigure() {
        assertThat(SearchInputs.ofPar(level("Limit", "9, 12")))
                .isEqualTo(SearchInputs.ofPar(level("Limit", "20, 9 moves")))
                .isNotEqualTo(SearchInputs.ofPar(level("Limit", "10, 12")))
                .isNotEqualTo(SearchInputs.ofPar(level("Par", "9")));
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
            SOKOBAN | Limt     | 12, 15     | Limit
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

    private static Result judge(Level level) {
        return JudgingLoop.judgeAll(List.of(level), Budget.ofEffort(1_000_000), Optimize.AUTO, Policy.DEFAULT)
                .get(0);
    }

    private static Level level(String key, String value) {
        return Level.of(Game.SOKOBAN, HOOK, new Note(key, value, 7));
    }

    private static List<String> rules(Policy policy, Level level, Outcome outcome) {
        return policy
                .newPass()
                .apply(Judge.review(level, outcome, Budget.ofEffort(0), false, 0), List.of())
                .findings()
                .stream()
                .map(Finding::rule)
                .toList();
    }
}
