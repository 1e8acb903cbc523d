package dev.levelproof.sokoban;

import dev.levelproof.level.Cell;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;

/**
 * A level after one slip of the mouse whose harm is not plain at a glance: a wall added, or a box or a goal moved by
 * one square. The floor stays in one piece, and no box stands on a dead square.
 *
 * @param from where the box or goal was; {@code null} for a wall
 */
public record Slip(List<String> rows, Cell from, Cell to) {
    private static final int TRIES = 100;

    /** A cell's symbols without the piece and, in the same order, with it. Walls are twice as likely. */
    private static final String[][] PIECES = {{" ", "#"}, {" ", "#"}, {" .", "$*"}, {" $@", ".*+"}};

    public static Optional<Slip> random(List<String> rows, SplittableRandom random) {
        Board board = Board.of(rows);
        for (int tries = 0; tries < TRIES; tries++) {
            int kind = random.nextInt(PIECES.length);
            String[] piece = PIECES[kind];
            boolean wall = piece[1].equals("#");
            int[] squares =
                    Bits.squares(wall ? board.floor() : piece[1].startsWith("$") ? board.boxes() : board.goals());
            int square = squares[random.nextInt(squares.length)];
            Cell from = wall ? null : board.cell(square);
            Cell to = board.cell(wall ? square : square + board.step(random.nextInt(Board.DIRECTIONS)));
            List<String> edited = new ArrayList<>(rows);
            if (board.contains(to)
                    && change(edited, to, piece[0], piece[1])
                    && (wall || change(edited, from, piece[1], piece[0]))
                    && hidesItsHarm(Board.of(edited), Bits.count(board.floor()) - (wall ? 1 : 0))) {
                return Optional.of(new Slip(edited, from, to));
            }
        }
        return Optional.empty();
    }

    private static boolean change(List<String> rows, Cell cell, String before, String after) {
        StringBuilder row = new StringBuilder(rows.get(cell.row()));
        int index = before.indexOf(row.charAt(cell.col()));
        if (index >= 0) {
            row.setCharAt(cell.col(), after.charAt(index));
            rows.set(cell.row(), row.toString());
        }
        return index >= 0;
    }

    private static boolean hidesItsHarm(Board board, int floor) {
        return Bits.count(board.floor()) == floor
                && !board.isSolved()
                && Bits.isSubset(board.boxes(), Problem.forward(board).live());
    }
}
