package dev.levelproof.puzzlescript;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.api.Levelproof;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.puzzlescript.search.SceneAnswer;
import dev.levelproof.puzzlescript.search.SearchMeasures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/**
 * The bench signature: what the engine finds on fixed levels, and what that costs. It is the same on any machine, as
 * work is counted and never timed. A refactoring must leave it alone; a change of the search raises the engine's
 * version, so that cached outcomes go, and adds a row that shows what it gains or loses.
 */
class PuzzleScriptSignatureTest {
    private static final Path GAME = Path.of("src/test/resources/puzzlescript/signature.txt");
    private static final long EFFORT = 150_000;
    private static final int RANDOM_GAMES = 100;
    private static final long EFFORT_A_RANDOM_GAME = 5_000;

    /**
     * Never edit the row of a released version: users' caches hold outcomes under its number. The figures are levels
     * solved and lost, moves, lower bounds, difficulty in tenths, findings, states and effort.
     */
    private static final Map<Integer, String> BY_VERSION = Map.of(1, """
            hall NONE 1 0 78 13 802 0 25192 32037
            hall AUTO 1 0 72 15 798 0 113174 132038
            guided NONE 1 0 24 24 610 0 16667 40200
            guided AUTO 1 0 24 24 610 0 16667 40200
            needs NONE 1 0 13 13 405 1 2270 3240
            needs AUTO 1 0 13 13 405 1 2270 3240
            lost NONE 0 1 0 0 0 1 622 1135
            lost AUTO 0 1 0 0 0 1 622 1135
            random 33 39 35 35 0 68 4113 11752
            """);

    @Test
    void theSignatureIsThatOfTheEnginesVersion() throws IOException {
        StringBuilder signature = new StringBuilder();
        for (Level level : Levelproof.defaults().parse(Files.readString(GAME))) {
            for (Optimize optimize : List.of(Optimize.NONE, Optimize.AUTO)) {
                signature.append(
                        line(level.title() + " " + optimize, List.of(level), TestGames.effort(EFFORT, optimize)));
            }
        }
        List<Level> random = TestGames.random(0, RANDOM_GAMES).stream()
                .map(sample -> Levelproof.defaults().parse(sample.text()).get(0))
                .toList();
        SolveOptions brief = new SolveOptions(
                Budget.ofEffort(EFFORT_A_RANDOM_GAME), Optimize.MOVES, false, SpareCores.NONE, () -> false);
        signature.append(line("random", random, brief));

        int version = new PuzzleScriptEngine().version();
        assertThat(version).as("the engine's version").isEqualTo(Collections.max(BY_VERSION.keySet()));
        assertThat(signature.toString())
                .as("the signature of version %d; if it was meant to change, raise the version and add a row", version)
                .isEqualTo(BY_VERSION.get(version));
    }

    /** Each figure is a sum over the levels. */
    private static String line(String name, List<Level> levels, SolveOptions options) {
        List<long[]> all = levels.stream().map(level -> figures(level, options)).toList();
        return IntStream.range(0, all.get(0).length)
                .mapToObj(
                        i -> " " + all.stream().mapToLong(figures -> figures[i]).sum())
                .collect(Collectors.joining("", name, "\n"));
    }

    private static long[] figures(Level level, SolveOptions options) {
        Outcome outcome = new PuzzleScriptEngine().solve(level, options);
        Solution solution = outcome.solution();
        ScriptedLevel scripted = ScriptedLevel.of(level).orElseThrow();
        SearchMeasures measures =
                measuresOf(scripted.game().solve(scripted.scene(), StoredInputs.guides(level), options));
        return new long[] {
            solution == null ? 0 : 1,
            outcome.verdict().isLost() ? 1 : 0,
            solution == null ? 0 : solution.length(Unit.MOVES),
            solution == null ? 0 : solution.lowerBound(Unit.MOVES),
            outcome.difficulty() == null
                    ? 0
                    : Math.round(10 * outcome.difficulty().score()),
            outcome.findings().size(),
            measures == null ? 0 : measures.states(),
            measures == null ? 0 : measures.effort()
        };
    }

    private static SearchMeasures measuresOf(SceneAnswer answer) {
        if (answer instanceof SceneAnswer.Solved solved) {
            return solved.measures();
        }
        if (answer instanceof SceneAnswer.Unsolvable lost) {
            return lost.measures();
        }
        return answer instanceof SceneAnswer.Unknown unknown ? unknown.measures() : null;
    }
}
