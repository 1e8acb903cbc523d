package dev.levelproof.sokoban.board;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.level.Cell;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.geometry.Flood;
import dev.levelproof.sokoban.board.problem.Mobility;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Perft: counts every sequence of so many pushes or pulls, once with the bitsets and once plainly on the text. */
class PerftTest {
    private static final int DEPTH = 3;
    private static final int[][] DIRECTIONS = {{-1, 0}, {0, 1}, {1, 0}, {0, -1}};

    /**
     * The sizes take each of {@link Flood}'s paths: one word, two words, more, and rows wider than a word; and they lie
     * on either side of the width at which {@link Mobility} changes its method.
     */
    @ParameterizedTest
    @CsvSource({"7, 8, 4", "10, 11, 7", "15, 16, 8", "7, 32, 8", "7, 33, 8", "7, 34, 8", "6, 90, 8"})
    void movesAreThoseOfThePlainRules(int height, int width, int boxes) {
        for (Motion motion : Motion.values()) {
            long total = 0;
            for (int seed = 0; seed < 3; seed++) {
                List<String> rows =
                        PulledLevel.random(seed, height, width, boxes).rows();
                Board board = Board.of(rows);
                Problem forward = Problem.forward(board);
                Problem problem = motion == Motion.PUSH ? forward : forward.reversed();
                Drawing drawing = new Drawing(rows);
                Set<Cell> origins = Set.copyOf(drawing.find(motion == Motion.PUSH ? Drawing.BOXES : Drawing.GOALS));
                for (int player : problem.firstPlayers()) {
                    Position root = new Position(problem);
                    root.set(problem.origins(), player);
                    long count = perft(problem, root, DEPTH);

                    assertThat(count)
                            .as("%s on%n%s", motion, String.join("\n", rows))
                            .isEqualTo(plainPerft(rows, motion, origins, board.cell(player), DEPTH));
                    total += count;
                }
            }
            assertThat(total).isGreaterThan(20);
        }
    }

    private static long perft(Problem problem, Position position, int depth) {
        if (depth == 0) {
            return 1;
        }
        position.findMoves();
        Position child = new Position(problem);
        long count = 0;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            for (int box : Bits.squares(position.moves[direction])) {
                child.set(position.boxes, position.player());
                child.step(box, direction);
                count += perft(problem, child, depth - 1);
            }
        }
        return count;
    }

    private static long plainPerft(List<String> rows, Motion motion, Set<Cell> boxes, Cell player, int depth) {
        if (depth == 0) {
            return 1;
        }
        boolean pushes = motion == Motion.PUSH;
        long count = 0;
        for (Cell stand : walkable(rows, boxes, player)) {
            for (int[] direction : DIRECTIONS) {
                Cell ahead = beside(stand, direction, 1);
                Cell box = pushes ? ahead : beside(stand, direction, -1);
                Cell to = beside(box, direction, 1);
                if (boxes.contains(box) && isFree(rows, boxes, pushes ? to : ahead)) {
                    Set<Cell> after = new HashSet<>(boxes);
                    after.remove(box);
                    after.add(to);
                    count += plainPerft(rows, motion, after, ahead, depth - 1);
                }
            }
        }
        return count;
    }

    private static Set<Cell> walkable(List<String> rows, Set<Cell> boxes, Cell player) {
        Set<Cell> seen = new HashSet<>(Set.of(player));
        for (Deque<Cell> open = new ArrayDeque<>(seen); !open.isEmpty(); open.remove()) {
            for (int[] direction : DIRECTIONS) {
                Cell next = beside(open.element(), direction, 1);
                if (isFree(rows, boxes, next) && seen.add(next)) {
                    open.add(next);
                }
            }
        }
        return seen;
    }

    private static boolean isFree(List<String> rows, Set<Cell> boxes, Cell cell) {
        return rows.get(cell.row()).charAt(cell.col()) != '#' && !boxes.contains(cell);
    }

    private static Cell beside(Cell cell, int[] direction, int steps) {
        return new Cell(cell.row() + steps * direction[0], cell.col() + steps * direction[1]);
    }
}
