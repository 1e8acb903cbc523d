package dev.levelproof.sokoban.search.optimize;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Budget;
import dev.levelproof.level.Cell;
import dev.levelproof.level.Meter;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Pushes;
import dev.levelproof.sokoban.board.Replay;
import dev.levelproof.sokoban.board.Work;
import java.util.List;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;

class OptimizerTest {
    @Property(tries = 25, seed = "7")
    void shorteningGainsOnARandomWalkAndKeepsItValid(@ForAll long seed) {
        PulledLevel level = PulledLevel.random(seed, 11, 12, 10);
        String wandering = Replay.of(level.rows(), level.solution()).solution();
        Work audited = new Work(new Meter(Budget.ofEffort(3_000_000)), true);
        String shorter = Optimizer.improve(Problem.forward(Board.of(level.rows())), audited, wandering, Optimize.AUTO)
                .lurd();
        assertThat(Replay.confirms(level.rows(), shorter)).isTrue();
        assertThat(new Solution.Moves(shorter, null).pushes()).isLessThan(new Solution.Moves(wandering, null).pushes());
    }

    @Test
    void reroutingRemovesADetourWhoseEndsAreFarApart() {
        List<String> rows = List.of("#########", "#       #", "#@$  .  #", "#       #", "# $  .  #", "#########");
        String detour = "RRRR" + "dlllldRRR" + "urrruL";
        assertThat(Replay.confirms(rows, detour)).isTrue();
        Board board = Board.of(rows);
        Pushes shorter = new Rerouter(Problem.forward(board), Work.unlimited())
                .reroute(Pushes.of(board, detour), board.square(new Cell(2, 2)));
        assertThat(shorter.size()).isEqualTo(6);
        assertThat(Replay.confirms(rows, shorter.toLurd(board))).isTrue();
    }
}
