package dev.levelproof.sokoban.search.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.KnownLevel;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every pruning rule, alone and in every combination, against a search that prunes nothing. */
class PruningTest {
    private static final int LEVELS = 200;
    private static final List<Case> KNOWN = KnownLevel.all().stream()
            .filter(known -> !known.hasBoxOnDeadSquare())
            .map(known -> new Case(known.rows(), known.pushes(), known.moves()))
            .toList();
    private static final List<Case> CASES = IntStream.range(0, LEVELS)
            .mapToObj(i -> i % 2 == 0 ? smallCase(i / 2) : KNOWN.get(i / 2))
            .toList();

    private record Case(List<String> rows, int pushes, int moves) {}

    /** A third are solvable by construction. The rest are disturbed, and half of those have a spare goal. */
    private static Case smallCase(int seed) {
        PulledLevel level = PulledLevel.random(seed, 6 + seed % 2, 8, 3 + seed / 2 % 2);
        List<String> rows = seed % 3 == 0
                ? level.rows()
                : seed % 3 == 1 ? level.disturbed(seed) : withoutABox(level.disturbed(seed));
        return new Case(rows, PlainSearch.fewestPushes(rows), PlainSearch.fewestMoves(rows));
    }

    private static List<String> withoutABox(List<String> rows) {
        return List.of(String.join("\n", rows).replaceFirst("\\$", " ").split("\n"));
    }

    static Stream<Set<Pruning>> combinations() {
        return IntStream.range(0, 1 << Pruning.values().length).mapToObj(mask -> {
            Set<Pruning> rules = EnumSet.allOf(Pruning.class);
            rules.removeIf(rule -> (mask >> rule.ordinal() & 1) == 0);
            return rules;
        });
    }

    @Test
    void theCasesAreOfEveryKind() {
        assertThat(CASES.stream().filter(c -> c.pushes() == PlainSearch.LOST)).hasSizeGreaterThan(LEVELS / 10);
        assertThat(CASES.stream().filter(c -> c.pushes() > 7)).hasSizeGreaterThan(LEVELS / 10);
        assertThat(CASES.stream()
                        .filter(c -> !Problem.forward(Board.of(c.rows())).mustFillEveryTarget()))
                .hasSizeGreaterThan(10);
    }

    @ParameterizedTest
    @MethodSource("combinations")
    void keepsSolvabilityAndBothOptima(Set<Pruning> rules) {
        // A rule alone, and all together, meet every case; the other combinations take a fifth each, in turn.
        boolean thorough = rules.size() <= 1 || rules.equals(Pruning.ALL);
        int fifth = rules.stream().mapToInt(rule -> 1 << rule.ordinal()).sum() % 5;
        for (Case known : thorough ? CASES : CASES.subList(fifth * LEVELS / 5, (fifth + 1) * LEVELS / 5)) {
            Problem forward = Problem.forward(Board.of(known.rows()));
            String board = String.join("\n", known.rows());
            assertThat(shortest(forward, rules, Guarantee.FEWEST_PUSHES))
                    .as(board)
                    .isEqualTo(known.pushes());
            assertThat(shortest(forward, rules, Guarantee.FEWEST_MOVES))
                    .as(board)
                    .isEqualTo(known.moves());
            if (forward.mustFillEveryTarget()) {
                assertThat(shortest(forward.reversed(), rules, Guarantee.FEWEST_PUSHES))
                        .as(board)
                        .isEqualTo(known.pushes());
                assertThat(shortestFromBothEnds(forward, rules)).as(board).isEqualTo(known.moves());
            }
        }
    }

    /** Alone, the known patterns have nothing to go by. */
    @ParameterizedTest
    @EnumSource(value = Pruning.class, mode = EnumSource.Mode.EXCLUDE, names = "KNOWN_PATTERNS")
    void everyRulePrunesSomethingAfterAFirstPush(Pruning rule) {
        int pruned = 0;
        for (Case known : CASES) {
            Problem problem = Problem.forward(Board.of(known.rows()));
            Pruner pruner = readyPruner(problem, Work.unlimited(), Set.of(rule), Guarantee.SOLVABILITY);
            Position position = new Position(problem);
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                position.set(problem.origins(), problem.board().player());
                position.findMoves();
                int box = Bits.first(position.moves[direction]);
                if (box != Bits.NONE) {
                    position.step(box, direction);
                    position.findMoves();
                    int legal = countMoves(position);
                    pruned += pruner.prunes(position) || countMoves(position) < legal ? 1 : 0;
                }
            }
        }
        assertThat(pruned).isGreaterThan(5);
    }

    @Property(tries = 60, seed = "11")
    void noRuleRejectsAPositionAlongAKnownSolution(@ForAll long seed) {
        PulledLevel level = PulledLevel.random(seed, 9, 10, 7 + (int) (seed & 7));
        Board board = Board.of(level.rows());
        Pushes pushes = Pushes.of(board, level.solution());
        for (Problem problem :
                List.of(Problem.forward(board), Problem.forward(board).reversed())) {
            Pruner pruner = readyPruner(problem, Work.unlimited(), Pruning.ALL, Guarantee.SOLVABILITY);
            Position position = new Position(problem);
            long[] boxes = board.boxes().clone();
            for (int i = 0; i < pushes.size(); i++) {
                Bits.move(boxes, pushes.box(i), pushes.box(i) + board.step(pushes.direction(i)));
                position.set(boxes, pushes.box(i));
                assertThat(pruner.prunes(position))
                        .as("%s after push %d of%n%s", problem.motion(), i + 1, String.join("\n", level.rows()))
                        .isFalse();
            }
        }
    }

    private static int countMoves(Position position) {
        return Arrays.stream(position.moves).mapToInt(Bits::count).sum();
    }

    /** Rules build their tables only once a level has proved costly, so this one is made to seem so. */
    private static Pruner readyPruner(Problem problem, Work work, Set<Pruning> rules, Guarantee guarantee) {
        Pruner pruner = new PrunerFactory(problem, work).pruner(rules, guarantee);
        work.spend(Integer.MAX_VALUE * 10L);
        Position position = new Position(problem);
        position.set(problem.origins(), problem.firstPlayers()[0]);
        pruner.prunes(position);
        return pruner;
    }

    private static int shortest(Problem problem, Set<Pruning> rules, Guarantee fewest) {
        Work work = Work.unlimited();
        Proof search = new ExactSearch(problem, work, readyPruner(problem, work, rules, fewest), fewest, 10_000);
        return finish(search, problem, fewest);
    }

    private static int shortestFromBothEnds(Problem problem, Set<Pruning> rules) {
        Work work = Work.unlimited();
        Guarantee fewest = Guarantee.FEWEST_MOVES;
        Pruner ofPushes = readyPruner(problem, work, rules, fewest);
        Pruner ofPulls = readyPruner(problem.reversed(), work, rules, fewest);
        return finish(new TwoSidedSearch(problem, work, ofPushes, ofPulls, 10_000), problem, fewest);
    }

    private static int finish(Proof search, Problem problem, Guarantee fewest) {
        boolean running = true;
        while (running) {
            running = search.advance();
        }
        Pushes found = search.shorter();
        if (found == null) {
            return PlainSearch.LOST;
        }
        return fewest == Guarantee.FEWEST_MOVES ? found.toLurd(problem.board()).length() : found.size();
    }
}
