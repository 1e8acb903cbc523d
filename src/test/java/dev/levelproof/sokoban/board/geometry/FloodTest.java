package dev.levelproof.sokoban.board.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FloodTest {
    @Property(tries = 120, seed = "1")
    void reachesWhatAWalkReachesAtEveryWidth(@ForAll long seed) {
        int width = 5 + (int) Math.floorMod(seed, 130L);
        Board board = Board.of(PulledLevel.random(seed, 7, width, width / 2).rows());
        long[] region = board.newSet();
        new Flood(board).fill(board.player(), board.boxes(), region);

        long[] walked = board.newSet();
        Deque<Integer> open = new ArrayDeque<>(List.of(board.player()));
        while (!open.isEmpty()) {
            int square = open.pop();
            if (board.isFloor(square) && !Bits.has(board.boxes(), square) && !Bits.has(walked, square)) {
                Bits.add(walked, square);
                IntStream.range(0, Board.DIRECTIONS).forEach(direction -> open.push(square + board.step(direction)));
            }
        }
        assertThat(region).isEqualTo(walked);
    }
}
