package dev.levelproof.sokoban.search.meeting;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Replay;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.search.strategy.Role;
import dev.levelproof.sokoban.search.strategy.Task;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class GapShifterTest {
    @Test
    void aBoxThatIsShutOutIsDeliveredEarlier() {
        List<String> rows = List.of("########", "###    #", "#..   @#", "### $$ #", "###    #", "########");
        Board board = Board.of(rows);
        Task task = Task.of(Problem.forward(board), Work.unlimited(), Role.leading(Task.Scope.FULL, 0, null));
        SearchGraph graph = task.pushing().graph();
        Gaps gaps = new Gaps(task);
        Position position = new Position(task.forward());
        graph.load(gaps.widest().forward(), position);
        position.carry(board.square(new Cell(3, 5)), board.square(new Cell(2, 2)), board.directionOf(-1));
        Gap outerGoalFirst = gaps.widest()
                .with(Motion.PUSH, graph.visit(position, gaps.widest().forward()));
        assertThat(gaps.width(outerGoalFirst)).isOne();

        new GapShifter(task, gaps, new SplittableRandom(0)).shift(outerGoalFirst, Motion.PUSH, gap -> true);

        assertThat(graph.hasSolution()).isTrue();
        assertThat(Replay.confirms(rows, graph.solution().toLurd(board))).isTrue();
    }
}
