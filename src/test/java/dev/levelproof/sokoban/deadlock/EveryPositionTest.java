package dev.levelproof.sokoban.deadlock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Puts every position of some generated levels, in both directions, to the rules that search. None that can be won may
 * be called lost, and each rule must find lost ones that the cheap rules let pass.
 */
class EveryPositionTest {
    private static final int LEVELS = Integer.getInteger("levelproof.levels", 60);
    private static final int MOST_POSITIONS = Integer.getInteger("levelproof.positions", 4000);
    private static final Tuning EAGER = Tuning.STANDARD.with(Parameter.CORE_SHARE, 1);
    private static final List<Case> CASES = IntStream.range(0, LEVELS)
            .boxed()
            .flatMap(seed -> cases(seed).stream())
            .filter(found -> found.all().isWhole())
            .toList();

    private record Case(List<String> rows, Problem problem, AllPositions all) {}

    /** A third are disturbed, so that they may be lost or have a spare goal. */
    private static List<Case> cases(int seed) {
        PulledLevel level = PulledLevel.random(seed, 7, 7 + seed % 3, 5 + seed / 3 % 4);
        List<String> rows = seed % 3 == 0 ? level.disturbed(seed) : level.rows();
        Problem forward = Problem.forward(Board.of(rows), Deadline.NONE, EAGER);
        return (forward.mustFillEveryTarget() ? List.of(forward, forward.reversed()) : List.of(forward))
                .stream()
                        .map(problem -> new Case(rows, problem, new AllPositions(problem, MOST_POSITIONS)))
                        .toList();
    }

    @ParameterizedTest
    @EnumSource(names = {"FROZEN_WALLS", "PACKING_ORDER", "SEALED_CORRALS", "LOST_CORES"})
    void aRuleRejectsOnlyLostPositions(Pruning rule) {
        Set<Pruning> rules = EnumSet.of(rule, Pruning.KNOWN_PATTERNS);

        assertThat(newlyRejected(pruners -> pruners.pruner(rules, Guarantee.SOLVABILITY)::prunes))
                .isGreaterThan(50);
    }

    @Test
    void allRulesAndChecksTogetherRejectOnlyLostPositions() {
        int byRules = newlyRejected(pruners -> pruners.pruner(Pruning.ALL, Guarantee.SOLVABILITY)::prunes);

        int withChecks = newlyRejected(pruners -> {
            Pruner pruner = pruners.pruner(Pruning.ALL, Guarantee.SOLVABILITY);
            StallChecks checks = new StallChecks(pruners, Parameter.FESS_STALL_SHARE, 1);
            return position ->
                    pruner.prunes(position) || checks.proveLost(position, true) || checks.proveLost(position, false);
        });

        assertThat(withChecks).isGreaterThan(byRules);
    }

    /** How many positions a test rejects and the cheap rules do not. It fails if one of those it rejects can be won. */
    private static int newlyRejected(Function<PrunerFactory, Predicate<Position>> tests) {
        int count = 0;
        for (Case known : CASES) {
            Predicate<Position> test = tests.apply(new PrunerFactory(known.problem(), Work.unlimited()));
            Pruner cheap =
                    new PrunerFactory(known.problem(), Work.unlimited()).pruner(Pruning.CHEAP, Guarantee.SOLVABILITY);
            for (int node = 0; node < known.all().size(); node++) {
                Position position = known.all().position(node);
                if (test.test(position)) {
                    assertThat(known.all().canBeWon(node))
                            .as("%s position %d of %s", known.problem().motion(), node, known.rows())
                            .isFalse();
                    count += cheap.prunes(position) ? 0 : 1;
                }
            }
        }
        return count;
    }
}
