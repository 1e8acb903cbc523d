package dev.levelproof.sokoban.board.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.PulledLevel;
import dev.levelproof.sokoban.board.Board;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class WalkLengthsTest {
    @ParameterizedTest
    @CsvSource({"7,7,6", "10,10,14", "15,16,40", "5,70,30", "26,26,90"})
    void agreesWithTheSearchSquareBySquare(int height, int width, int boxes) {
        Board board = Board.of(PulledLevel.random(1, height, width, boxes).rows());
        Walks walks = new Walks(board);
        walks.measure(board.player(), board.boxes(), Bits.NONE);
        WalkLengths all = new WalkLengths(board, Work.unlimited());
        all.measure(board.player(), board.boxes(), board.floor(), Integer.MAX_VALUE);
        WalkLengths one = new WalkLengths(board, Work.unlimited());
        for (int square : Bits.squares(board.floor())) {
            int length = Bits.has(board.boxes(), square) || walks.hasMissed(square)
                    ? WalkLengths.TOO_FAR
                    : walks.lengthTo(square);
            assertThat(all.lengthTo(square)).isEqualTo(length);
            assertThat(one.between(board.player(), square, board.boxes(), length))
                    .isEqualTo(length);
            assertThat(one.between(board.player(), square, board.boxes(), length - 1))
                    .isEqualTo(WalkLengths.TOO_FAR);
        }
    }
}
