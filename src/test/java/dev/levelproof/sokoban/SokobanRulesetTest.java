package dev.levelproof.sokoban;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.sokoban.board.Ruleset;
import dev.levelproof.sokoban.board.solution.Replay;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the engine does with a ruleset, besides searching. */
class SokobanRulesetTest {
    private static final SokobanEngine ENGINE = new SokobanEngine();
    private static final SolveOptions RATED =
            new SolveOptions(Budget.ofEffort(1_000_000), Optimize.AUTO, true, SpareCores.NONE, () -> false);

    /** Rows are split by slashes, and the edge is a wall. */
    private static Level level(String rows, String win) {
        return NotedLevel.of(List.of(rows.split("/")), "Win: " + win, "Edge: wall");
    }

    @Test
    void theRulesetIsPartOfTheCacheKeyHoweverItIsSpelt() {
        List<String> rows = List.of("#######", "#@$. E#", "#######");

        assertThat(Stream.of(
                                "Par: 1",
                                "Edge: wall",
                                "Win: boxes",
                                "Win: boxes, goals",
                                "Win: boxes, exit",
                                "Win: boxes, ice")
                        .map(note -> ENGINE.content(NotedLevel.of(rows, note))))
                .doesNotHaveDuplicates();
        assertThat(ENGINE.content(NotedLevel.of(rows, "win: Exit and boxes")))
                .isEqualTo(ENGINE.content(NotedLevel.of(rows, "Win: boxes, exit")));
        assertThat(ENGINE.content(NotedLevel.of(rows, "Win: a medal"))).isEqualTo(String.join("\n", rows));
    }

    @Test
    void onlyRulesThatMatterChangeAFingerprint() {
        assertThat(ENGINE.ruleLines(level("#####/#@$.#/#####", "goals"))).isEmpty();
        assertThat(ENGINE.ruleLines(level("@$^", "pits"))).containsExactly("Win: pits", "Edge: wall");
    }

    @Test
    void duplicatesNeedTheSamePitsExitsAndWin() {
        assertThat(ENGINE.canonicalForm(level("E@ $^", "pits, exit")))
                .isEqualTo(ENGINE.canonicalForm(level("^/$/@/ /E", "exit, pits")));
        assertThat(ENGINE.canonicalForm(level("@$.", "goals")))
                .isEqualTo(ENGINE.canonicalForm(NotedLevel.of(List.of("#####", "#@$.#", "#####"))));
        assertThat(Stream.of(
                                level("E@ $^", "pits, exit"),
                                level("E@ $^", "pits"),
                                level(" @E$^", "pits, exit"),
                                level(" @ $^", "pits"),
                                level("@^ $ ", "pits"),
                                level(" ^@$ ", "pits"))
                        .map(ENGINE::canonicalForm))
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    Rrr  |
                    R    | the stored solution fails: it ends at step 1 with the player not on an exit
                    drr  | the stored solution fails: step 3 (r) walks into a pit at (1,2)
                    u    | the stored solution fails: step 1 (u) walks into a wall at (-1,0)
                    Rrrr | the stored solution wins at step 3 but goes on: step 4 (r) walks into a wall at (0,4)
                    """)
    void storedSolutionsAreReplayedUnderTheRuleset(String moves, String message) {
        Level level = level("@$^E/  ^ ", "exit").withSolutions(List.of(new StoredSolution("Solution", moves, 1)));

        assertThat(ENGINE.replayStored(level).findings().stream().map(Finding::message))
                .containsExactlyElementsOf(Stream.ofNullable(message).toList());
    }

    @Test
    void aReplayNamesAllThatIsUndone() {
        Level level = level("@$..^", "boxes, goals, pits");

        assertThat(Replay.of(level.rows(), Ruleset.of(level), "").fault())
                .isEqualTo("it ends at step 0 with 1 box off goal and 2 goals empty and 1 pit open");
    }

    @Test
    void aVariantsScoreSaysThatItIsNotFittedAndIgnoresOrientation() {
        Difficulty score =
                ENGINE.solve(level("@$ ^ / $  ^/     ", "pits"), RATED).difficulty();

        assertThat(score.score()).isPositive();
        assertThat(score.caveat()).isNotNull();
        assertThat(ENGINE.solve(level("     /^  $ / ^ $@", "pits"), RATED).difficulty())
                .isEqualTo(score);
        assertThat(ENGINE.solve(level("@$ .", "goals"), RATED).difficulty().caveat())
                .isNull();
    }

    @Test
    void aLevelWithoutABorderIsExplainedInItsOwnCells() {
        Outcome outcome = ENGINE.solve(NotedLevel.of(List.of("@$#."), "Edge: wall"), RATED);

        assertThat(outcome.explanation().lostBoxes()).containsExactly(new Cell(0, 1));
        assertThat(outcome.explanation().repair().cell()).isEqualTo(new Cell(0, 2));
        assertThat(outcome.explanation().repair().solution()).isEqualTo("RR");
        assertThat(ENGINE.solve(level("@$#^", "pits"), RATED).explanation()).isNull();
    }

    @Test
    void squaresAreDeadOnlyWhereNoBoxCanBeSpared() {
        assertThat(deadSquares(level("@$^ ", "pits"))).containsExactly(new Cell(0, 0), new Cell(0, 3));
        assertThat(deadSquares(level("@$^$", "pits"))).isEmpty();
    }

    private static List<Cell> deadSquares(Level level) {
        return ((SokobanPicture)
                        ENGINE.picture(level, ENGINE.solve(level, RATED)).orElseThrow())
                .deadSquares();
    }
}
