package dev.levelproof.puzzlescript.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.puzzlescript.RandomGames;
import dev.levelproof.puzzlescript.TestGames;
import dev.levelproof.puzzlescript.analysis.DeadCells;
import dev.levelproof.puzzlescript.analysis.GameSlice;
import dev.levelproof.puzzlescript.analysis.LevelScope;
import dev.levelproof.puzzlescript.fast.FastProgram;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.WorkClock;
import dev.levelproof.puzzlescript.plain.PlainBreadthFirst;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Holds every proof to the plain search on random games. {@code -Dgames=N} tries more of them. */
final class SceneSolverPropertyTest {
    private static final int GAMES = Integer.getInteger("games", 120);
    private static final long EFFORT = 15_000;
    private static final long MEMORY = 50L << 20;

    @Test
    void verdictsAndOptimaAreThoseOfThePlainSearch() {
        compareWithPlainSearch(TestGames.random(1_000_000, 1_000_000 + GAMES));
    }

    @Test
    void deadCellsLoseNoSolution() {
        List<TestGames.Sample> samples = IntStream.range(0, GAMES)
                .mapToObj(RandomGames::crateGame)
                .flatMap(text -> TestGames.sample(text).stream())
                .filter(SceneSolverPropertyTest::hasDeadCells)
                .toList();

        compareWithPlainSearch(samples);
    }

    private static boolean hasDeadCells(TestGames.Sample sample) {
        WorkClock clock = WorkClock.ofEffort(Budget.UNLIMITED);
        return !DeadCells.of(new LevelScope(sample.rules(), sample.level(), clock), sample.level(), clock)
                .traps()
                .isEmpty();
    }

    private static void compareWithPlainSearch(List<TestGames.Sample> samples) {
        Map<Verdict, Integer> verdicts = new EnumMap<>(Verdict.class);
        for (TestGames.Sample sample : samples) {
            Set<Integer> firstRule =
                    sample.rules().rules().limit(1).map(Rewrite::line).collect(Collectors.toSet());
            Set<Integer> shunned = sample.text().length() % 3 == 0 ? firstRule : Set.of();
            finishedSearch(sample, shunned).ifPresent(plain -> {
                SceneAnswer answer = new SceneSolver(
                                sample.rules(),
                                sample.level(),
                                shunned,
                                List.of(),
                                TestGames.effort(2_000_000, Optimize.MOVES))
                        .solve();
                verdicts.merge(answer.verdict(), 1, Integer::sum);
                if (plain.isWon()) {
                    assertThat(answer).as(sample::text).isInstanceOfSatisfying(SceneAnswer.Solved.class, solved -> {
                        assertThat(solved.moves()).hasSize(plain.depth());
                        assertThat(solved.isOptimal()).isTrue();
                    });
                } else {
                    assertThat(answer.verdict().isLost()).as(sample::text).isTrue();
                }
            });
        }
        assertThat(verdicts).containsOnlyKeys(Verdict.SOLVED, Verdict.UNSOLVABLE, Verdict.DEAD_START);
        assertThat(verdicts.values()).allMatch(count -> count > GAMES / 100);
    }

    @Test
    void statesAreCountedExactlyEvenIfAllHashesCollide() {
        int states = 0;
        for (TestGames.Sample sample : TestGames.random(2_000_000, 2_000_000 + GAMES / 2)) {
            Optional<PlainBreadthFirst> plain = finishedSearch(sample, Set.of()).filter(PlainBreadthFirst::isLost);
            if (plain.isPresent() && plain.get().states() > 0) {
                WorkClock clock = WorkClock.ofEffort(Budget.UNLIMITED);
                FastProgram program =
                        new FastProgram(GameSlice.whole(sample.rules()), sample.level(), Set.of(), List.of(), clock);
                StateGraph graph = new StateGraph(program, DeadCells.NONE, clock, 0);
                BreadthFirstExplorer search = new BreadthFirstExplorer(graph, 0);
                while (!graph.isComplete()) {
                    assertThat(search.step()).isTrue();
                }
                assertThat(graph.size()).as(sample::text).isEqualTo(plain.get().states());
                states += graph.size();
            }
        }
        assertThat(states).isGreaterThan(GAMES);
    }

    private static Optional<PlainBreadthFirst> finishedSearch(TestGames.Sample sample, Set<Integer> shunned) {
        try {
            PlainBreadthFirst search =
                    new PlainBreadthFirst(sample.rules(), sample.level(), shunned, WorkClock.ofEffort(EFFORT), MEMORY);
            while (!search.isWon() && !search.isLost()) {
                search.deepen();
            }
            return Optional.of(search);
        } catch (WorkClock.Expired tooLarge) {
            return Optional.empty();
        }
    }
}
