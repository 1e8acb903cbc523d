package dev.levelproof.sokoban.deadlock;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Motion;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class BoxReachTest {
    @ParameterizedTest
    @CsvSource({"7, 8, 4", "15, 16, 20", "8, 40, 20", "6, 90, 20"})
    void coversJustTheSquaresThatSingleStepsReach(int height, int width, int boxes) {
        for (Motion motion : Motion.values()) {
            for (int seed = 0; seed < 10; seed++) {
                Board board =
                        Board.of(PulledLevel.random(seed, height, width, boxes).rows());
                long[] start = board.newSet();
                Bits.add(start, Bits.first(board.boxes()));
                long[] floor = Bits.minus(board.floor(), Bits.minus(board.boxes(), start));
                long[] expected = stepByStep(board, motion, floor, Bits.first(start));
                BoxReach reach = new BoxReach(board, motion, Work.unlimited());
                reach.setFloor(floor);
                reach.startFrom(start);

                for (int square : Bits.squares(board.floor())) {
                    long[] asked = board.newSet();
                    Bits.add(asked, square);
                    assertThat(reach.covers(asked)).isEqualTo(Bits.has(expected, square));
                }
            }
        }
    }

    private static long[] stepByStep(Board board, Motion motion, long[] floor, int start) {
        long[] reached = board.newSet();
        Bits.add(reached, start);
        Deque<Integer> pending = new ArrayDeque<>(List.of(start));
        while (!pending.isEmpty()) {
            int box = pending.pop();
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                int step = board.step(direction);
                if (Bits.has(floor, motion.playerBefore(box, step))
                        && Bits.has(floor, motion.room(box, step))
                        && !Bits.has(reached, box + step)) {
                    Bits.add(reached, box + step);
                    pending.push(box + step);
                }
            }
        }
        return reached;
    }
}
