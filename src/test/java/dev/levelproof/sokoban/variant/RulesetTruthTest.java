package dev.levelproof.sokoban.variant;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.NotedLevel;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.SokobanEngine;
import dev.levelproof.sokoban.TinyBoards;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every list of conditions, with and without pits, against a search that prunes nothing. */
class RulesetTruthTest {
    private static final int LEVELS = 36;
    private static final int HEIGHT = 4;
    private static final int WIDTH = 5;

    /** The level has no drawn border: its edge is a wall. */
    private record Case(Level level, int pushes, int moves) {
        @Override
        public String toString() {
            return String.join("\n", Drawing.of(level).walledRows()) + "\n" + level.notes();
        }
    }

    static Stream<String> wins() {
        return TinyBoards.wins();
    }

    /**
     * Every symbol may come. Counts are near to what the conditions ask for, and most boxes that are off goal keep off
     * the rim, or nearly all levels are lost.
     */
    private static Case randomCase(String win, Random random) {
        int pits = win.contains("pits") ? 1 + random.nextInt(2) : random.nextBoolean() ? 0 : 1 + random.nextInt(3);
        int goals = win.contains("goals") || win.contains("boxes")
                ? 1 + random.nextInt(pits == 0 ? 3 : 2)
                : random.nextInt(2);
        int asked = goals + (win.contains("pits") ? pits : random.nextInt(pits + 1));
        int spare = random.nextInt(2) * (win.contains("boxes") ? (win.contains("goals") ? 0 : -1) : 1);
        int exits = win.contains("exit") ? 1 + random.nextInt(2) : random.nextInt(5) / 4;
        String pieces = "$".repeat(Math.max(1, Math.min(asked + spare, 4))) + "@" + ".".repeat(goals) + "^".repeat(pits)
                + "E".repeat(exits) + "#".repeat(random.nextInt(5)) + "*".repeat(random.nextInt(2));
        char[] cells = " ".repeat(HEIGHT * WIDTH).toCharArray();
        for (char piece : pieces.toCharArray()) {
            int rim = piece == '$' && random.nextInt(6) > 0 ? 1 : 0;
            int at;
            do {
                at = (rim + random.nextInt(HEIGHT - 2 * rim)) * WIDTH + rim + random.nextInt(WIDTH - 2 * rim);
            } while (cells[at] != ' ' && !(piece == '.' && (cells[at] == '$' || cells[at] == '@')));
            cells[at] = cells[at] == '$' ? '*' : cells[at] == '@' ? '+' : piece;
        }
        List<String> rows = IntStream.range(0, HEIGHT)
                .mapToObj(row -> new String(cells, row * WIDTH, WIDTH))
                .toList();
        Level level = NotedLevel.of(rows, "Win: " + win, "Edge: wall");
        List<String> walled = Drawing.of(level).walledRows();
        int pushes = PlainSearch.fewestPushes(walled, win);
        return new Case(level, pushes, pushes == PlainSearch.LOST ? pushes : PlainSearch.fewestMoves(walled, win));
    }

    private static List<Case> cases(String win, int count) {
        Random random = new Random(win.hashCode());
        return Stream.generate(() -> randomCase(win, random)).limit(count).toList();
    }

    @ParameterizedTest
    @MethodSource("wins")
    void verdictsAndOptimaAreTheTrueOnes(String win) {
        List<Case> cases = cases(win, LEVELS);

        assertThat(cases).anyMatch(known -> known.pushes() == PlainSearch.LOST).anyMatch(known -> known.pushes() > 0);
        for (Case known : cases) {
            assertThat(fewest(known, Optimize.PUSHES, Unit.PUSHES))
                    .as("%s", known)
                    .isEqualTo(known.pushes());
            assertThat(fewest(known, Optimize.MOVES, Unit.MOVES))
                    .as("%s", known)
                    .isEqualTo(known.moves());
        }
    }

    private static int fewest(Case known, Optimize optimize, Unit unit) {
        SolveOptions options =
                new SolveOptions(Budget.ofEffort(5_000_000), optimize, false, SpareCores.NONE, () -> false);
        Outcome outcome = new SokobanEngine().solve(known.level(), options);
        if (outcome.verdict().isLost()) {
            return PlainSearch.LOST;
        }
        assertThat(outcome.verdict()).as("%s", known).isEqualTo(Verdict.SOLVED);
        assertThat(outcome.solution().optimal()).as("%s", known).isEqualTo(unit);
        return outcome.solution().length(unit);
    }

    /** The start checks are passed by, so the searches themselves must refute what is lost. */
    @ParameterizedTest
    @MethodSource("wins")
    void eachPruningRuleIsSafeOrLeftOut(String win) {
        List<Set<Pruning>> choices = new ArrayList<>(List.of(Set.of(), Pruning.ALL));
        Pruning.ALL.forEach(rule -> choices.add(Set.of(rule)));
        for (Case known : cases(win, LEVELS / 3)) {
            Drawing drawing = Drawing.of(known.level());
            if (drawing.playersArea().length + drawing.count("#") < HEIGHT * WIDTH) {
                continue;
            }
            VariantProblem variant = new VariantProblem(drawing, Deadline.NONE);
            for (Set<Pruning> rules : choices) {
                assertThat(List.of(
                                isSolvable(variant, rules),
                                shortest(variant, rules, Guarantee.FEWEST_PUSHES),
                                shortest(variant, rules, Guarantee.FEWEST_MOVES)))
                        .as("%s with %s", known, rules)
                        .containsExactly(known.pushes() != PlainSearch.LOST, known.pushes(), known.moves());
            }
        }
    }

    private static boolean isSolvable(VariantProblem variant, Set<Pruning> rules) {
        Work work = Work.unlimited();
        VariantSearch search = new VariantSearch(variant, new PushBound(variant, work), rules, work);
        SearchResult result = SearchResult.RUNNING;
        while (result instanceof SearchResult.Running) {
            result = search.advance();
        }
        return result instanceof SearchResult.Found;
    }

    private static int shortest(VariantProblem variant, Set<Pruning> rules, Guarantee fewest) {
        Work work = Work.unlimited();
        ShortestSearch search = new ShortestSearch(variant, rules, fewest, 10_000, work);
        // Rules build their tables only once a level has proved costly.
        work.spend(Integer.MAX_VALUE * 10L);
        while (!search.isDone()) {
            search.advance();
        }
        Unit unit = fewest == Guarantee.FEWEST_MOVES ? Unit.MOVES : Unit.PUSHES;
        return search.shorter() == null ? PlainSearch.LOST : new Solution.Moves(search.shorter(), null).length(unit);
    }
}
