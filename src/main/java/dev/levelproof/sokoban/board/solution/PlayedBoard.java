package dev.levelproof.sokoban.board.solution;

import dev.levelproof.level.Cell;
import dev.levelproof.sokoban.board.Ruleset;
import dev.levelproof.sokoban.board.Ruleset.Win;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text of a level as moves change it. Like {@link Replay}, it shares nothing with the searches. */
public final class PlayedBoard {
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

    /** The rows hold one player. */
    public PlayedBoard(List<String> rows, Ruleset ruleset) {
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

    /** The cell to which a move in lower case leads the player. Any other letter leads nowhere. */
    Cell heading(char move) {
        return new Cell(row + down(move), col + right(move));
    }

    private static int down(char move) {
        return move == 'd' ? 1 : move == 'u' ? -1 : 0;
    }

    private static int right(char move) {
        return move == 'r' ? 1 : move == 'l' ? -1 : 0;
    }

    /** Plays a move in lower case and appends it, or changes nothing and says what is in its way. */
    public @Nullable String play(char move, StringBuilder played) {
        int down = down(move);
        int right = right(move);
        if (down == 0 && right == 0) {
            return "is not a move";
        }
        int r = row + down;
        int c = col + right;
        char here = at(r, c);
        if (here == '#' || here == '^') {
            return "walks into a " + (here == '#' ? "wall" : "pit");
        }
        boolean push = boxes[r][c];
        if (push) {
            char beyond = at(r + down, c + right);
            if (beyond == '#' || boxes[r + down][c + right]) {
                return "pushes a box into " + (beyond == '#' ? "a wall" : "another box");
            }
            setBox(r, c, false);
            if (beyond == '^') {
                ground[r + down][c + right] = ' ';
                openPits--;
            } else {
                setBox(r + down, c + right, true);
            }
        }
        row = r;
        col = c;
        played.append(push ? Character.toUpperCase(move) : move);
        return null;
    }

    /** A cell as a level would be written now. A box or the player hides an exit. */
    public char symbolAt(int r, int c) {
        if (c >= ground[r].length) {
            return ' ';
        }
        boolean goal = ground[r][c] == '.';
        if (r == row && c == col) {
            return goal ? '+' : '@';
        }
        return boxes[r][c] ? (goal ? '*' : '$') : ground[r][c];
    }

    public boolean isWon() {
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
