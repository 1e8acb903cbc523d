package dev.levelproof.sokoban.board;

import dev.levelproof.level.Cell;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Plays moves on the text of a level. It shares no code or data with the searches, so that a fault in them cannot
 * hide here. The rules decide what is a push; the case of a move is not trusted.
 *
 * @param solution the moves up to the first win, in the right case, or {@code null} if they never win
 * @param fault why the moves as a whole are no solution, or {@code null} if they are one
 * @param faultCell where the player was heading when a move failed
 */
public record Replay(
        @Nullable String solution,
        @Nullable String fault,
        @Nullable Cell faultCell) {

    /** Replays LURD on rows that hold one player. */
    public static Replay of(List<String> rows, String moves) {
        Table table = new Table(rows);
        StringBuilder played = new StringBuilder(moves.length());
        String won = table.boxesOffGoal == 0 ? "" : null;
        for (int i = 0; i < moves.length(); i++) {
            String obstacle = table.play(Character.toLowerCase(moves.charAt(i)), played);
            if (obstacle != null) {
                String fault = "step " + (i + 1) + " (" + moves.charAt(i) + ") " + obstacle;
                return new Replay(won, fault, new Cell(table.row, table.col));
            }
            if (won == null && table.boxesOffGoal == 0) {
                won = played.toString();
            }
        }
        int left = table.boxesOffGoal;
        String fault = "it ends at step " + moves.length() + " with " + left + (left == 1 ? " box" : " boxes");
        return new Replay(won, left == 0 ? null : fault + " off goal", null);
    }

    /** Whether the moves are legal, upper case exactly where they push, and win with the last one. */
    public static boolean confirms(List<String> rows, String lurd) {
        return lurd.equals(of(rows, lurd).solution());
    }

    private static final class Table {
        private final char[][] grid;
        private int row;
        private int col;
        private int boxesOffGoal;

        Table(List<String> rows) {
            grid = new char[rows.size()][];
            for (int r = 0; r < grid.length; r++) {
                grid[r] = rows.get(r).toCharArray();
                for (int c = 0; c < grid[r].length; c++) {
                    boxesOffGoal += grid[r][c] == '$' ? 1 : 0;
                    if (grid[r][c] == '@' || grid[r][c] == '+') {
                        grid[r][c] = grid[r][c] == '@' ? ' ' : '.';
                        row = r;
                        col = c;
                    }
                }
            }
        }

        /** Plays a move and appends it, or says what is in its way. */
        @Nullable
        String play(char move, StringBuilder played) {
            int down = move == 'd' ? 1 : move == 'u' ? -1 : 0;
            int right = move == 'r' ? 1 : move == 'l' ? -1 : 0;
            if (down == 0 && right == 0) {
                return "is not a move";
            }
            row += down;
            col += right;
            char here = at(row, col);
            if (here == ' ' || here == '.') {
                played.append(move);
                return null;
            }
            if (here == '#') {
                return "walks into a wall";
            }
            char beyond = at(row + down, col + right);
            if (beyond != ' ' && beyond != '.') {
                return "pushes a box into " + (beyond == '#' ? "a wall" : "another box");
            }
            grid[row][col] = here == '*' ? '.' : ' ';
            grid[row + down][col + right] = beyond == '.' ? '*' : '$';
            boxesOffGoal += (beyond == ' ' ? 1 : 0) - (here == '$' ? 1 : 0);
            played.append(Character.toUpperCase(move));
            return null;
        }

        private char at(int r, int c) {
            return r >= 0 && r < grid.length && c >= 0 && c < grid[r].length ? grid[r][c] : '#';
        }
    }
}
