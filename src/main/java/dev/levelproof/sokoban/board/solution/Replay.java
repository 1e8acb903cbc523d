package dev.levelproof.sokoban.board.solution;

import dev.levelproof.level.Cell;
import dev.levelproof.sokoban.board.Ruleset;
import dev.levelproof.sokoban.board.Ruleset.Win;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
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

    /** The classic game, which also serves a level that some boxes have been taken out of. */
    private static final Ruleset BOXES_TO_GOALS = new Ruleset(Set.of(Win.BOXES), false, List.of(), false);

    /** Replays LURD on rows that hold one player, and are won when every box is on a goal. */
    public static Replay of(List<String> rows, String moves) {
        return of(rows, BOXES_TO_GOALS, moves);
    }

    /** Replays LURD on rows that hold one player. */
    public static Replay of(List<String> rows, Ruleset ruleset, String moves) {
        Table table = new Table(rows, ruleset);
        StringBuilder played = new StringBuilder(moves.length());
        String won = table.isWon() ? "" : null;
        for (int i = 0; i < moves.length(); i++) {
            String obstacle = table.play(Character.toLowerCase(moves.charAt(i)), played);
            if (obstacle != null) {
                String fault = "step " + (i + 1) + " (" + moves.charAt(i) + ") " + obstacle;
                return new Replay(won, fault, new Cell(table.row, table.col));
            }
            if (won == null && table.isWon()) {
                won = played.toString();
            }
        }
        String fault = table.isWon() ? null : "it ends at step " + moves.length() + " with " + table.undone();
        return new Replay(won, fault, null);
    }

    /** As {@link #confirms(List, Ruleset, String)}, where the level is won when every box is on a goal. */
    public static boolean confirms(List<String> rows, String lurd) {
        return confirms(rows, BOXES_TO_GOALS, lurd);
    }

    /** Whether the moves are legal, upper case exactly where they push, and win with the last one. */
    public static boolean confirms(List<String> rows, Ruleset ruleset, String lurd) {
        return lurd.equals(of(rows, ruleset, lurd).solution());
    }

    private static final class Table {
        /** What lies under the boxes and the player: wall, floor, goal, open pit or exit. */
        private final char[][] ground;

        private final boolean[][] boxes;
        private final boolean countsBoxes;
        private final boolean countsGoals;
        private final boolean countsPits;
        private final boolean needsExit;
        private int row;
        private int col;
        private int boxesOffGoal;
        private int emptyGoals;
        private int openPits;

        Table(List<String> rows, Ruleset ruleset) {
            countsBoxes = ruleset.needs(Win.BOXES);
            countsGoals = ruleset.needs(Win.GOALS);
            countsPits = ruleset.needs(Win.PITS);
            needsExit = ruleset.needs(Win.EXIT);
            int width = ruleset.edgeIsWall()
                    ? rows.stream().mapToInt(String::length).max().orElse(0)
                    : 0;
            ground = new char[rows.size()][];
            boxes = new boolean[rows.size()][];
            for (int r = 0; r < ground.length; r++) {
                String symbols = rows.get(r);
                ground[r] = new char[Math.max(width, symbols.length())];
                boxes[r] = new boolean[ground[r].length];
                for (int c = 0; c < ground[r].length; c++) {
                    lay(r, c, c < symbols.length() ? symbols.charAt(c) : ' ');
                }
            }
        }

        private void lay(int r, int c, char symbol) {
            ground[r][c] = switch (symbol) {
                case '@', '$' -> ' ';
                case '+', '*' -> '.';
                default -> symbol;
            };
            emptyGoals += ground[r][c] == '.' ? 1 : 0;
            openPits += symbol == '^' ? 1 : 0;
            if (symbol == '$' || symbol == '*') {
                setBox(r, c, true);
            } else if (symbol == '@' || symbol == '+') {
                row = r;
                col = c;
            }
        }

        private void setBox(int r, int c, boolean present) {
            boxes[r][c] = present;
            if (ground[r][c] == '.') {
                emptyGoals += present ? -1 : 1;
            } else {
                boxesOffGoal += present ? 1 : -1;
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
            if (here == '#' || here == '^') {
                return "walks into a " + (here == '#' ? "wall" : "pit");
            }
            if (!boxes[row][col]) {
                played.append(move);
                return null;
            }
            char beyond = at(row + down, col + right);
            if (beyond == '#' || boxes[row + down][col + right]) {
                return "pushes a box into " + (beyond == '#' ? "a wall" : "another box");
            }
            setBox(row, col, false);
            if (beyond == '^') {
                ground[row + down][col + right] = ' ';
                openPits--;
            } else {
                setBox(row + down, col + right, true);
            }
            played.append(Character.toUpperCase(move));
            return null;
        }

        boolean isWon() {
            return (!countsBoxes || boxesOffGoal == 0)
                    && (!countsGoals || emptyGoals == 0)
                    && (!countsPits || openPits == 0)
                    && (!needsExit || at(row, col) == 'E');
        }

        /** What keeps the level from being won. Boxes off goal and as many empty goals are one fault. */
        String undone() {
            List<String> undone = new ArrayList<>();
            if (countsBoxes && boxesOffGoal > 0) {
                undone.add(boxesOffGoal + (boxesOffGoal == 1 ? " box" : " boxes") + " off goal");
            }
            if (countsGoals && emptyGoals > (countsBoxes ? boxesOffGoal : 0)) {
                undone.add(emptyGoals + (emptyGoals == 1 ? " goal" : " goals") + " empty");
            }
            if (countsPits && openPits > 0) {
                undone.add(openPits + (openPits == 1 ? " pit" : " pits") + " open");
            }
            if (needsExit && at(row, col) != 'E') {
                undone.add("the player not on an exit");
            }
            return String.join(" and ", undone);
        }

        private char at(int r, int c) {
            return r >= 0 && r < ground.length && c >= 0 && c < ground[r].length ? ground[r][c] : '#';
        }
    }
}
