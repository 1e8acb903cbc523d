package dev.levelproof.sokoban.proof;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.certificate.CertificateChecker;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.KnownLevel;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.geometry.FloorWindow;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import java.io.BufferedReader;
import java.io.StringReader;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds every kind of relaxation against a search that prunes nothing, and against the checker. */
class RelaxedSearchTest {
    private record Case(List<String> rows, boolean lost) {}

    private static final List<Case> CASES = KnownLevel.all().stream()
            .filter(known -> needsASearch(known.rows()))
            .limit(150)
            .map(known -> new Case(known.rows(), known.pushes() == PlainSearch.LOST))
            .toList();

    private static boolean needsASearch(List<String> rows) {
        Problem problem = Problem.forward(Board.of(rows));
        return problem.mustFillEveryTarget()
                && new Drawing(rows).find("$.").stream().allMatch(problem.board()::contains)
                && Bits.isSubset(problem.origins(), problem.usable())
                && Bits.isSubset(problem.targets(), problem.usable());
    }

    static Stream<Arguments> kinds() {
        return Stream.of(Projection.values())
                .flatMap(projection -> Stream.of(Motion.values()).map(motion -> Arguments.of(projection, motion)));
    }

    @ParameterizedTest
    @MethodSource("kinds")
    void onlyALostLevelHasALostRelaxationAndItsCertificateIsAccepted(Projection projection, Motion motion)
            throws Exception {
        SplittableRandom random = new SplittableRandom(1);
        int byAPart = 0;
        int solvable = 0;
        for (Case known : CASES) {
            Problem forward = Problem.forward(Board.of(known.rows()));
            Problem problem = motion == Motion.PUSH ? forward : forward.reversed();
            PrunerFactory pruners = new PrunerFactory(problem, Work.unlimited());
            // Half the cases are made to seem costly, so that the tables of pairs and triples are built.
            pruners.pruner(Pruning.ALL, Guarantee.SOLVABILITY);
            pruners.work().spend(random.nextBoolean() ? 0 : 10L * Integer.MAX_VALUE);
            int[] centres = Bits.squares(problem.origins());
            FloorWindow window = new FloorWindow(
                    problem.board(), problem.usable(), centres[random.nextInt(centres.length)], random, pruners.work());
            RelaxedSearch search;
            do {
                search = new RelaxedSearch(
                        projection.of(problem, problem.firstPlayers(), window.squares()), pruners, true);
            } while (search.run(1_000_000) == RelaxedSearch.Status.SOLVABLE && window.grow());

            // The last window is the whole level, so the answers must agree both ways.
            boolean lost = search.run(0) == RelaxedSearch.Status.LOST;
            assertThat(lost).as(String.join("\n", known.rows())).isEqualTo(known.lost());
            if (lost) {
                String certificate = CertificateWriter.of(known.rows(), new Refutation(pruners, search));
                assertThat(CertificateChecker.check(new BufferedReader(new StringReader(certificate))))
                        .isPositive();
            }
            byAPart += lost && window.grow() ? 1 : 0;
            solvable += lost ? 0 : 1;
        }
        assertThat(byAPart).isGreaterThan(4);
        assertThat(solvable).isGreaterThan(50);
    }

    @Property(tries = 25, seed = "12")
    void theProverNeverRefutesALevelThatWasPulledFromItsGoals(@ForAll long seed) {
        PulledLevel level = PulledLevel.random(seed, 9, 11, 8 + (int) (seed & 15));
        Problem forward = Problem.forward(Board.of(level.rows()));
        Work work = Work.unlimited();
        Prover prover = new Prover(
                new PrunerFactory(forward, work), new PrunerFactory(forward.reversed(), work), List.of(), (int) seed);
        while (work.ticks() < 10 * Work.MILLISECOND) {
            assertThat(prover.advance()).as(String.join("\n", level.rows())).isNull();
        }
    }
}
