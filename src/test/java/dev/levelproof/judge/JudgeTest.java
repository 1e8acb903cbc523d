package dev.levelproof.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.level.Cell;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.rule.BudgetSpent;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class JudgeTest {
    private static final SolveOptions OPTIONS = SolveOptions.of(Budget.ofEffort(1_000_000), Optimize.AUTO);
    private static final List<String> CORRIDOR = List.of("#######", "#@ $ .#", "#######");
    private static final List<String> CORNER = List.of("######", "#$ @.#", "######");
    private static final Outcome UNKNOWN = Outcome.of(Verdict.UNKNOWN, List.of(BudgetSpent.RULE.finding("spent")));

    @ParameterizedTest
    @CsvSource({"DEAD_START,false", "UNSOLVABLE,false", "dead start,false", "SOLVED,true", "INVALID,true"})
    void aLostLevelFailsUnlessItsNoteExpectsThat(String expected, boolean fails) {
        Result result = Judge.judge(Level.of(Game.SOKOBAN, CORNER, new Note("Expect", expected, 4)), OPTIONS);

        assertThat(result.verdict()).isEqualTo(Verdict.DEAD_START);
        assertThat(rules(result)).contains("dead-square");
        assertThat(rules(result).contains("expectation-not-met")).isEqualTo(fails);
        assertThat(FailOn.NOTE.isReachedBy(result)).isEqualTo(fails);
    }

    @Test
    void anUnknownLevelDoesNotContradictItsNote() {
        Level level = Level.of(Game.SOKOBAN, CORRIDOR, new Note("Expect", "UNSOLVABLE", 4));

        assertThat(rules(Judge.review(level, UNKNOWN, Budget.ofEffort(0), false, 0)))
                .containsExactly("budget-spent");
    }

    @ParameterizedTest
    @CsvSource({"Expect,winnable", "Par,many", "Par,3 bombs", "Par,-1 moves", "Par,1/2/3", "Par,99999999999 moves"})
    void aNoteThatCannotBeUnderstoodMakesTheLevelInvalid(String key, String value) {
        Result result = Judge.judge(Level.of(Game.SOKOBAN, CORRIDOR, new Note(key, value, 4)), OPTIONS);

        assertThat(result.verdict()).isEqualTo(Verdict.INVALID);
        assertThat(result.findings()).singleElement().satisfies(finding -> {
            assertThat(finding.rule()).isEqualTo("bad-note");
            assertThat(finding.line()).isEqualTo(4);
        });
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 pushes | PUSHES |",
                "3 moves, 2 pushes | PUSHES |",
                "3/2     | MOVES  |",
                "3 pushes | PUSHES | par is 3 pushes, but the fewest possible is 2",
                "1 push  | PUSHES | par is 1 push, but the fewest possible is 2",
                "1 push  |        |",
                "2 moves | PUSHES |",
                "1 move  | PUSHES | par is 1 move, but at least 2 are needed, and the best known is 3",
                "2 Moves | MOVES  | par is 2 moves, but the fewest possible is 3",
                "1 push  | MOVES  |",
                "4       |        | par is 4 moves, but a solution with 3 is known, and there may be a shorter one",
            })
    void parIsWrongOnlyWhereThatIsProved(String par, Unit proved, String message) {
        Level level = Level.of(Game.SOKOBAN, CORRIDOR, new Note("Par", par, 4));
        Outcome outcome = Outcome.solved(new Solution.Moves("rRR", proved), List.of());

        assertThat(Judge.review(level, outcome, Budget.ofEffort(0), false, 0).findings())
                .filteredOn(finding -> !finding.rule().equals("unverified-par"))
                .extracting(Finding::message)
                .isEqualTo(message == null ? List.of() : List.of(message));
    }

    @ParameterizedTest
    @CsvSource({"2 bombs,impossible-par", "3 bombs,unverified-par", "5 bombs,", "6 bombs,wrong-par"})
    void aBombParMustLieBetweenTheBoundAndThePlan(String par, String rule) {
        Level level = Level.of(Game.BOMB, List.of("@.G"), new Note("Par", par, 2));
        Solution plan = new Solution.Plan(
                3,
                List.of(new Solution.Route(
                        null, Collections.nCopies(5, new Solution.Bomb(new Cell(0, 0), "", "")), "")));

        assertThat(rules(Judge.review(level, Outcome.solved(plan, List.of()), Budget.ofEffort(0), false, 0)))
                .isEqualTo(rule == null ? List.of() : List.of(rule));
    }

    @Test
    void aStoredSolutionProvesALevelThatTheSearchCouldNot() {
        Result result = Judge.review(withSolution("rRR"), UNKNOWN, Budget.ofEffort(0), true, 0);

        assertThat(result.outcome().solution()).isEqualTo(new Solution.Moves("rRR", null));
        assertThat(result.findings()).isEmpty();
    }

    @Test
    void aStaleSolutionProvesNothing() {
        Result result = Judge.review(withSolution("rR"), UNKNOWN, Budget.ofEffort(0), true, 0);

        assertThat(result.verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(rules(result)).containsExactly("budget-spent", "stale-solution", "no-longer-solved");
    }

    @Test
    void aProofThatAStoredSolutionRefutesIsAFaultAndNoVerdict() {
        assertThatThrownBy(() -> Judge.review(
                        withSolution("rRR"), Outcome.of(Verdict.UNSOLVABLE, List.of()), Budget.ofEffort(0), true, 0))
                .isInstanceOf(LevelFault.class)
                .hasMessageContaining("a.sok:9: internal fault in level 2");
    }

    @Test
    void aBombMapIsAmbiguousOnlyIfNothingNamedItsGame() {
        List<String> map = List.of("#######", "#@**$*#", "#*#$#*#", "#**$**#", "#######");
        Level unmarked =
                new Level(new Source("a", 1, 1, 0), null, Game.SOKOBAN, false, map, List.of(), List.of(), List.of());

        assertThat(rules(Judge.judge(unmarked, OPTIONS))).contains("count-mismatch", "ambiguous-game");
        assertThat(rules(Judge.judge(Level.of(Game.SOKOBAN, map), OPTIONS))).doesNotContain("ambiguous-game");
    }

    private static Level withSolution(String moves) {
        List<StoredSolution> stored = List.of(new StoredSolution("Solution", moves, 13));
        return new Level(
                new Source("a.sok", 2, 9, 0), null, Game.SOKOBAN, false, CORRIDOR, List.of(), stored, List.of());
    }

    private static List<String> rules(Result result) {
        return result.findings().stream().map(Finding::rule).toList();
    }
}
