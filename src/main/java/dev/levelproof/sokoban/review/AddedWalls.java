package dev.levelproof.sokoban.review;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Solution;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.geometry.Flood;
import dev.levelproof.sokoban.board.solution.Pushes;
import java.util.ArrayList;
import java.util.List;

/**
 * Squares that have been turned into walls one by one, and a solution that keeps off them all and is no longer than the
 * first. A wall on a box on a goal takes the place of both.
 */
final class AddedWalls {
    /** Bounds the work of checking pushes, which is a flood of the board for each. */
    private static final long MOST_WORDS_FLOODED = 5_000_000;

    private final List<String> rows;
    private final Board board;
    private final Flood flood;
    private final long[] walls;
    private Pushes pushes;
    private long wordsFlooded;

    AddedWalls(List<String> rows, Board board, Solution.Moves solution) {
        this.rows = rows;
        this.board = board;
        flood = new Flood(board);
        walls = board.newSet();
        pushes = Pushes.of(board, solution.lurd());
    }

    /** The classic level with another symbol on some squares. */
    static Level redrawn(List<String> rows, Board board, long[] squares, char symbol) {
        List<StringBuilder> edited =
                new ArrayList<>(rows.stream().map(StringBuilder::new).toList());
        for (Cell cell : board.cells(squares)) {
            edited.get(cell.row()).setCharAt(cell.col(), symbol);
        }
        return Level.of(
                Game.SOKOBAN, edited.stream().map(StringBuilder::toString).toList());
    }

    long[] squares() {
        return walls;
    }

    /** The squares, once a replay has confirmed that the solution keeps off them. */
    long[] confirmed() {
        solution();
        return walls;
    }

    /** Adds a wall if the same pushes can still be made, with other walks between them. */
    boolean addIfAvoided(int square) {
        Bits.add(walls, square);
        wordsFlooded += (long) pushes.size() * board.words();
        if (wordsFlooded <= MOST_WORDS_FLOODED && canMakePushes()) {
            return true;
        }
        remove(square);
        return false;
    }

    /** Adds a wall if some solution is found that has no more pushes. */
    boolean addIfSpare(int square, PushSearch search) {
        if (addIfAvoided(square)) {
            return true;
        }
        Bits.add(walls, square);
        Level walled = redrawn(rows, board, walls, '#');
        Solution.Moves other = shutsOutWork(Drawing.of(walled)) ? null : search.solve(walled, pushes.size());
        if (other != null && other.pushes() <= pushes.size()) {
            pushes = Pushes.of(board, other.lurd());
            return true;
        }
        remove(square);
        return false;
    }

    void remove(int square) {
        Bits.remove(walls, square);
    }

    /** The solution, replayed on the level with the walls. */
    Solution.Moves solution() {
        // To the walks, a wall is a box that never moves.
        String lurd = pushes.toLurd(board.withStart(obstacles(), board.player()));
        return PushSearch.replayed(redrawn(rows, board, walls, '#'), new Solution.Moves(lurd, null));
    }

    /** A wall may shut out a box that is off its goal, or a goal that one needs. */
    private static boolean shutsOutWork(Drawing drawing) {
        Board left = Board.of(drawing);
        return Bits.count(Bits.minus(left.boxes(), left.goals())) < drawing.count("$")
                || Bits.count(left.boxes()) != Bits.count(left.goals());
    }

    private boolean canMakePushes() {
        long[] obstacles = obstacles();
        long[] reach = board.newSet();
        int player = board.player();
        for (int i = 0; i < pushes.size(); i++) {
            int box = pushes.box(i);
            int step = board.step(pushes.direction(i));
            flood.fill(player, obstacles, reach);
            if (Bits.has(walls, box) || Bits.has(walls, box + step) || !Bits.has(reach, box - step)) {
                return false;
            }
            Bits.move(obstacles, box, box + step);
            player = box;
        }
        return true;
    }

    private long[] obstacles() {
        long[] obstacles = board.newSet();
        Bits.or(board.boxes(), walls, obstacles);
        return obstacles;
    }
}
