package dev.levelproof.sokoban.deadlock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;

class SharedDeadlocksTest {
    private static final List<String> SEALED =
            List.of("#######", "# #   #", "#  $ .#", "#  $  #", "# #@ .#", "#######");
    private static final List<String> JAMMING_PAIR =
            List.of("##########", "#   ######", "#.. $ $ @#", "#   ######", "##########");

    /** The ticks that a thread with a problem of its own needs to find the start lost, if it does. */
    private static long ticksToReject(List<String> rows, Pruning rule, SharedDeadlocks shared, long idleTicks) {
        Problem problem = Problem.forward(Board.of(rows));
        Work work = Work.unlimited();
        Pruner pruner = new PrunerFactory(problem, work, shared).pruner(EnumSet.of(rule), Guarantee.SOLVABILITY);
        Position start = new Position(problem);
        start.set(problem.origins(), problem.board().player());
        work.spend(idleTicks);
        return pruner.prunes(start) ? work.ticks() - idleTicks : Long.MAX_VALUE;
    }

    @Test
    void aPatternIsProvedOnlyOnce() {
        SharedDeadlocks shared = new SharedDeadlocks();

        assertThat(ticksToReject(SEALED, Pruning.KNOWN_PATTERNS, shared, 0)).isEqualTo(Long.MAX_VALUE);
        long first = ticksToReject(SEALED, Pruning.SEALED_CORRALS, shared, 0);

        assertThat(first).isLessThan(Long.MAX_VALUE);
        assertThat(ticksToReject(SEALED, Pruning.KNOWN_PATTERNS, shared, 0)).isLessThan(first / 10);
    }

    @Test
    void aTableOfGroupsServesAThreadThatHasNotBuiltOne() {
        SharedDeadlocks shared = new SharedDeadlocks();
        assertThat(ticksToReject(JAMMING_PAIR, Pruning.SMALL_GROUPS, shared, 0)).isEqualTo(Long.MAX_VALUE);

        ticksToReject(JAMMING_PAIR, Pruning.SMALL_GROUPS, shared, 1000 * Work.MILLISECOND);

        assertThat(ticksToReject(JAMMING_PAIR, Pruning.SMALL_GROUPS, shared, 0)).isLessThan(Long.MAX_VALUE);
    }
}
