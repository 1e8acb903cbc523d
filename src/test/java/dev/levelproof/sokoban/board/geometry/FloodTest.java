package dev.levelproof.sokoban.board.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;

class FloodTest {
    /** From one word to over a hundred, with rows both shorter and longer than a word. */
    private static Board board(long seed) {
        int width = 5 + Math.floorMod(seed, seed % 2 == 0 ? 130 : 25);
        int height = 5 + Math.floorMod(seed >> 8, seed % 3 == 0 ? 70 : 12);
        SplittableRandom random = new SplittableRandom(seed);
        List<String> rows = new ArrayList<>(List.of("#".repeat(width), "#@" + " ".repeat(width - 3) + "#"));
        while (rows.size() < height) {
            rows.add(random.ints(width - 2, 0, 10)
                    .mapToObj(roll -> roll < 2 ? "$" : roll == 2 ? "#" : " ")
                    .collect(Collectors.joining("", "#", "#")));
        }
        rows.add("#".repeat(width));
        return Board.of(rows);
    }

    @Property(tries = 300, seed = "1")
    void reachesWhatAWalkReaches(@ForAll long seed) {
        Board board = board(seed);
        long[] region = board.newSet();

        new Flood(board).fill(board.player(), board.boxes(), region);

        assertThat(region).isEqualTo(walked(board, board.player()));
    }

    @Property(tries = 300, seed = "2")
    void addsOneAreaAfterAnotherOrAllAtOnce(@ForAll long seed) {
        Board board = board(seed);
        int[] free = Bits.squares(Bits.minus(board.floor(), board.boxes()));
        int[] starts = new SplittableRandom(seed)
                .ints(3, 0, free.length)
                .map(i -> free[i])
                .toArray();
        Flood flood = new Flood(board);
        long[] inTurn = board.newSet();
        long[] atOnce = board.newSet();

        for (int start : starts) {
            flood.addArea(start, board.boxes(), inTurn);
            Bits.add(atOnce, start);
        }
        flood.grow(board.boxes(), atOnce);

        assertThat(inTurn).isEqualTo(walked(board, starts)).isEqualTo(atOnce);
    }

    private static long[] walked(Board board, int... starts) {
        long[] walked = board.newSet();
        Deque<Integer> open = new ArrayDeque<>(IntStream.of(starts).boxed().toList());
        while (!open.isEmpty()) {
            int square = open.pop();
            if (board.isFloor(square) && !Bits.has(board.boxes(), square) && !Bits.has(walked, square)) {
                Bits.add(walked, square);
                IntStream.range(0, Board.DIRECTIONS).forEach(direction -> open.push(square + board.step(direction)));
            }
        }
        return walked;
    }
}
