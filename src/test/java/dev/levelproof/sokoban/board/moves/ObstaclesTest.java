package dev.levelproof.sokoban.board.moves;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.geometry.Flood;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Arrays;
import java.util.SplittableRandom;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class ObstaclesTest {
    /** One instance sees several positions, as it does in a search. */
    @Property(tries = 150, seed = "11")
    void sidesAndRegionsAreThoseThatFloodsFind(@ForAll long seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Board board = Board.of(PulledLevel.random(seed, 9, 12, 3).rows());
        Obstacles obstacles = new Obstacles(board);
        for (int percent = 10; percent < 60; percent += 20) {
            long[] boxes = board.newSet();
            for (int square : Bits.squares(board.floor())) {
                if (square != board.player() && random.nextInt(100) < percent) {
                    Bits.add(boxes, square);
                }
            }
            Position position = new Position(Problem.forward(board));
            position.set(boxes, board.player());
            obstacles.update(boxes);

            assertThat(board.eulerNumber(position.free) + obstacles.clusters() - 1)
                    .isEqualTo(position.countRegions());
            for (int lifted : Bits.squares(boxes)) {
                obstacles.update(boxes);
                obstacles.lift(lifted);
                long[] others = boxes.clone();
                Bits.remove(others, lifted);
                int[] free = Bits.squares(Bits.minus(board.floor(), others));
                assertThat(Arrays.stream(free).map(obstacles::sides).toArray())
                        .isEqualTo(Arrays.stream(free)
                                .map(square -> floodedSides(board, others, square))
                                .toArray());
            }
        }
    }

    private static int floodedSides(Board board, long[] others, int square) {
        long[] boxes = others.clone();
        Bits.add(boxes, square);
        long[] region = board.newSet();
        int sides = 0;
        for (int from = 0; from < Board.DIRECTIONS; from++) {
            int start = square + board.step(from);
            if (board.isFloor(start) && !Bits.has(boxes, start)) {
                new Flood(board).fill(start, boxes, region);
                for (int to = 0; to < Board.DIRECTIONS; to++) {
                    sides |= Bits.has(region, square + board.step(to)) ? 1 << (Board.DIRECTIONS * from + to) : 0;
                }
            }
        }
        return sides;
    }
}
