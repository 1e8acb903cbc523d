package dev.levelproof.sokoban.deadlock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PlainSearch;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LostGroupsTest {
    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void withNoMoreBoxesThanAGroupHoldsItKnowsEveryLosingPush(int boxes) {
        int losing = 0;
        for (int seed = 0; seed < 40; seed++) {
            List<String> rows = PulledLevel.random(seed, 7, 8, boxes).rows();
            Problem problem = Problem.forward(Board.of(rows));
            LostGroups groups = new LostGroups(problem, Work.unlimited(), boxes);
            Position position = new Position(problem);
            Position child = new Position(problem);
            position.set(problem.origins(), problem.board().player());
            Random random = new Random(seed);
            for (int tries = 0; tries < 150; tries++) {
                int direction = random.nextInt(Board.DIRECTIONS);
                position.findMoves();
                Bits.and(position.moves[direction], problem.stepsToLive()[direction], position.moves[direction]);
                int[] movable = Bits.squares(position.moves[direction]);
                if (movable.length == 0) {
                    continue;
                }
                child.set(position.boxes, position.player());
                child.step(movable[random.nextInt(movable.length)], direction);
                List<String> drawn = draw(rows, problem.board(), child);
                boolean lost = PlainSearch.fewestPushes(drawn) == PlainSearch.LOST;

                assertThat(groups.holds(child.moved(), Board.opposite(direction), child.boxes))
                        .as(String.join("\n", drawn))
                        .isEqualTo(lost);
                if (lost) {
                    losing++;
                } else {
                    position.set(child.boxes, child.player());
                }
            }
        }
        assertThat(losing).isGreaterThan(50);
    }

    private static List<String> draw(List<String> rows, Board board, Position position) {
        List<String> drawn = new ArrayList<>(rows);
        for (int square : Bits.squares(board.floor())) {
            String symbols = Bits.has(position.boxes, square) ? "$*" : square == position.player() ? "@+" : " .";
            Cell cell = board.cell(square);
            StringBuilder row = new StringBuilder(drawn.get(cell.row()));
            row.setCharAt(cell.col(), symbols.charAt(Bits.has(board.goals(), square) ? 1 : 0));
            drawn.set(cell.row(), row.toString());
        }
        return drawn;
    }
}
