package dev.levelproof.puzzlescript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.puzzlescript.analysis.Obstruction;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.search.SceneAnswer;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

final class SolvingTest {
    private static final SolveOptions AMPLE = TestGames.effort(2_000_000, Optimize.MOVES);

    /** Too many states for breadth-first search. */
    private static final String HALL = TestGames.text("", TestGames.PUSH, "all C on A", """
            P...........
            ..A..A..A...
            ............
            ..A..A..A...
            ............
            ............
            C.C.C.C.C.C.
            """);

    /** No solution, as four crates block each other, and far too many states to see. */
    private static final String SPOILT_HALL = HALL.replace(
                    "..A..A..A...\n............\n............\nC", "..AA.A..A...\n..AA........\n............\nC")
            .replace("C.C.C.C.C.C.", "CCCCCCC.C.C.");

    private static final String BLINKING = "late [ Player C ] -> [ Player F ];late [ Player D ] -> [ Player C ] again;"
            + "late [ Player F ] -> [ Player D ] again";

    @Test
    void provesTheFewestMoves() {
        SceneAnswer.Solved solved = (SceneAnswer.Solved) solve(TestGames.PUSH, "all C on A", "....;.A.C;..P.", AMPLE);

        assertThat(solved.moves()).isEqualTo("llurr");
        assertThat(solved.isOptimal()).isTrue();
        assertThat(solved.measures().events()).isEqualTo(2);
    }

    @Test
    void provesThatThereIsNoSolution() {
        assertThat(solve(TestGames.PUSH, "some C on A", "A..;.P.;..C", AMPLE))
                .isInstanceOfSatisfying(
                        SceneAnswer.Unsolvable.class,
                        lost -> assertThat(lost.measures().states()).isEqualTo(8));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '/', textBlock = """
            all C on A       / PACC / 2 of C but 1 of A         / [(0,2), (0,3)]
            some Player on E / PAC  / no E, and no rule makes   / []
            no A             / PA.  / no rule removes           / [(0,1)]
            all C on E       / PCE  / what it needs cannot come / [(0,1)]
            all A on C       / APC  / no rule can take the A    / [(0,0)]
            no D on E        / P.Z  / nothing can part          / [(0,2)]
            ''               / PAC  / no win condition          / []
            """)
    void pointsAtADeadStart(String condition, String level, String reason, String cells) {
        Obstruction found = ((SceneAnswer.DeadStart) solve(TestGames.PUSH, condition, level, AMPLE)).obstruction();

        assertThat(found.reason()).contains(reason);
        assertThat(found.cells()).hasToString(cells);
    }

    @Test
    void findsALongSolutionShortensItAndRepeatsItself() {
        SceneAnswer.Solved first =
                (SceneAnswer.Solved) TestGames.solve(HALL, TestGames.effort(1_000_000, Optimize.NONE));
        SceneAnswer.Solved shorter =
                (SceneAnswer.Solved) TestGames.solve(HALL, TestGames.effort(1_000_000, Optimize.AUTO));

        assertThat(shorter.moves().length()).isLessThan(first.moves().length()).isGreaterThan(shorter.atLeast());
        assertThat(TestGames.solve(HALL, TestGames.effort(1_000_000, Optimize.NONE)))
                .isEqualTo(first);
    }

    @Test
    void mendsAnOldSolutionWithLittleEffort() {
        String old = ((SceneAnswer.Solved) TestGames.solve(HALL, TestGames.effort(1_000_000, Optimize.NONE))).moves();
        String edited = HALL.replace("P...........", ".P..........");
        SolveOptions little = TestGames.effort(8_000, Optimize.NONE);

        assertThat(TestGames.solve(edited, little).verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(TestGames.solve(edited, little, old, "nonsense").verdict()).isEqualTo(Verdict.SOLVED);
    }

    @Test
    void saysWhatRanOutAndHowFarItGot() {
        SceneAnswer.Unknown unknown =
                (SceneAnswer.Unknown) TestGames.solve(SPOILT_HALL, TestGames.effort(100_000, Optimize.NONE));
        SolveOptions cramped = SolveOptions.of(new Budget(null, 10_000_000, 100_000), Optimize.NONE);
        SolveOptions cancelled =
                new SolveOptions(Budget.ofEffort(Budget.UNLIMITED), Optimize.NONE, true, SpareCores.NONE, () -> true);

        assertThat(unknown.limit()).isEqualTo(Meter.Limit.EFFORT);
        assertThat(unknown.progress().needed()).isEqualTo(9);
        assertThat(unknown.progress().reached()).isBetween(1, 6);
        assertThat(unknown.atLeast()).isGreaterThan(5);
        assertThat(((SceneAnswer.Unknown) TestGames.solve(SPOILT_HALL, cramped)).limit())
                .isEqualTo(Meter.Limit.MEMORY);
        assertThat(((SceneAnswer.Unknown) TestGames.solve(SPOILT_HALL, cancelled)).limit())
                .isEqualTo(Meter.Limit.TIME);
    }

    @Test
    void takesASolutionFromASpareCoreButNotUnderALimitOnEffort() {
        AtomicInteger lent = new AtomicInteger();
        SpareCores atOnce = task -> {
            lent.incrementAndGet();
            task.run();
            return true;
        };
        Function<Long, SceneAnswer> solve = effort -> TestGames.solve(
                HALL, new SolveOptions(new Budget(null, effort, 200L << 20), Optimize.AUTO, true, atOnce, () -> false));

        assertThat(solve.apply(1_000_000L).verdict()).isEqualTo(Verdict.SOLVED);
        assertThat(lent).hasValue(0);
        assertThat(solve.apply(Budget.UNLIMITED).verdict()).isEqualTo(Verdict.SOLVED);
        assertThat(lent).hasValue(1);
    }

    @Test
    void aMoveThatNeverEndsLeadsNowhere() {
        PuzzleScript.Compiled compiled = TestGames.compile(TestGames.text("", BLINKING, "some Player on E", "PCE"));
        Scene level = TestGames.scene(compiled.levels().get(0));

        Playback playback = compiled.game().replay(level, "lrr", AMPLE.startMeter());

        assertThat(playback.ending()).isEqualTo(Playback.Ending.ENDLESS);
        assertThat(playback.frames()).hasSize(2);
        assertThat(compiled.game().solve(level, List.of(), AMPLE).verdict()).isEqualTo(Verdict.UNSOLVABLE);
    }

    @Test
    void decorationThatNeverLeavesItsLoopKeepsLaterRulesFromRunning() {
        String rules = "startloop;[ Player no F ] -> [ Player F ];[ F ] -> [ ];endloop;" + TestGames.PUSH;

        assertThat(solve(rules, "all C on A", "PAC", AMPLE).verdict()).isEqualTo(Verdict.UNSOLVABLE);
    }

    @Test
    void decorationThatTriggersAgainIsPlayed() {
        String rules = "[ stationary Player | A ] -> [ Player | > A ];[ action Player ] -> [ Player F ] again";

        assertThat(((SceneAnswer.Solved) solve(rules, "all C on A", "PAC", AMPLE)).moves())
                .isEqualTo("x");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[ ] [ ] [ ] [ ] [ ] [ Player ] -> [ ] [ ] [ ] [ ] [ ] [ Player E ]",
                "[ | ... | | ... | ] [ Player ] -> [ | ... | | ... | ] [ Player E ]",
                "startloop;[ Player ] [ no E ] -> [ Player ] [ E ];+ [ E ] -> [ ];endloop"
            })
    void theBudgetHoldsInsideOneMove(String rules) {
        String level = "P" + ".".repeat(99) + (";" + ".".repeat(100)).repeat(99);
        PuzzleScript.Compiled compiled = TestGames.compile(TestGames.text("", rules, "some E", level));
        Scene scene = TestGames.scene(compiled.levels().get(0));
        SolveOptions options = TestGames.effort(50_000, Optimize.NONE);

        assertThat(compiled.game().solve(scene, List.of(), options).verdict()).isEqualTo(Verdict.UNKNOWN);
        assertThat(compiled.game().replay(scene, "r", options.startMeter()).ending())
                .isEqualTo(Playback.Ending.BUDGET_SPENT);
    }

    @ParameterizedTest
    @CsvSource({"PA.;#E#, UNSOLVABLE, ''", "PA.;.E#, SOLVED, dr"})
    void findsASolutionThatDoesWithoutAnObject(String rows, Verdict verdict, String moves) {
        PuzzleScript.Compiled compiled = TestGames.compile(
                TestGames.text("", "[ > Player | AB ] -> [ > Player | > AB ]", "some Player on E", rows));
        PuzzleScript game = compiled.game();
        Scene level = TestGames.scene(compiled.levels().get(0));
        ObjectSet crate = game.cast().meaning("A").orElseThrow().objects();

        SceneAnswer answer = game.solveWithout(crate, level, List.of("rd"), AMPLE);

        assertThat(answer.verdict()).isEqualTo(verdict);
        assertThat(answer instanceof SceneAnswer.Solved solved ? solved.moves() : "")
                .isEqualTo(moves);
        assertThat(game.replay(level, "rd", AMPLE.startMeter()).frames())
                .extracting(Playback.Frame::ruleLines)
                .containsExactly(List.of(), List.copyOf(game.linesNaming(crate)), List.of());
    }

    private static SceneAnswer solve(String rules, String conditions, String level, SolveOptions options) {
        return TestGames.solve(TestGames.text("", rules, conditions, level), options);
    }
}
