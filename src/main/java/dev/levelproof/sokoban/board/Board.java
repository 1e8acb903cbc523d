package dev.levelproof.sokoban.board;

import dev.levelproof.level.Cell;
import dev.levelproof.search.Bits;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The player's area of a level, on a one-dimensional grid with a rim of wall. A <i>square</i> is an index into that
 * grid; every floor square has all eight neighbours on it. Decoration outside the area is left out.
 *
 * <p>A board never changes. The sets that it hands out are its own: do not write to them.
 */
public final class Board {
    /** Up, right, down and left, in that order. */
    public static final int DIRECTIONS = 4;

    private final Frame frame;
    private final int[] steps;
    private final long[] floor;
    private final long[] goals;
    private final long[] boxes;
    private final int player;

    /** The area's bounding box in the drawing. Rows share one column of wall, so the stride is the width plus one. */
    private record Frame(int top, int left, int height, int stride) {
        int square(int row, int col) {
            return (row - top + 1) * stride + col - left + 1;
        }

        int size() {
            return (height + 2) * stride + 1;
        }
    }

    private Board(Frame frame, long[] floor, long[] goals, long[] boxes, int player) {
        this.frame = frame;
        this.steps = new int[] {-frame.stride(), 1, frame.stride(), -1};
        this.floor = floor;
        this.goals = goals;
        this.boxes = boxes;
        this.player = player;
    }

    /** The board of rows that hold one player. */
    public static Board of(List<String> rows) {
        return of(new Drawing(rows));
    }

    public static Board of(Drawing drawing) {
        int[] area = drawing.playersArea();
        Frame frame = frameOf(area, drawing.width());
        int words = (frame.size() + 63) >>> 6;
        Board board = new Board(
                frame,
                new long[words],
                new long[words],
                new long[words],
                frame.square(area[0] / drawing.width(), area[0] % drawing.width()));
        for (int index : area) {
            int row = index / drawing.width();
            int col = index % drawing.width();
            board.place(frame.square(row, col), drawing.at(row, col));
        }
        return board;
    }

    private static Frame frameOf(int[] area, int width) {
        int top = Integer.MAX_VALUE;
        int left = Integer.MAX_VALUE;
        int bottom = 0;
        int right = 0;
        for (int index : area) {
            top = Math.min(top, index / width);
            bottom = Math.max(bottom, index / width);
            left = Math.min(left, index % width);
            right = Math.max(right, index % width);
        }
        return new Frame(top, left, bottom - top + 1, right - left + 2);
    }

    private void place(int square, char symbol) {
        Bits.add(floor, square);
        if (Drawing.GOALS.indexOf(symbol) >= 0) {
            Bits.add(goals, square);
        }
        if (Drawing.BOXES.indexOf(symbol) >= 0) {
            Bits.add(boxes, square);
        }
    }

    /** The same floor and goals with other boxes and another start. There may be fewer boxes than goals. */
    public Board withStart(long[] otherBoxes, int otherPlayer) {
        return new Board(frame, floor, goals, otherBoxes.clone(), otherPlayer);
    }

    /** The same floor and start with other goals. */
    public Board withGoals(long[] otherGoals) {
        return new Board(frame, floor, otherGoals.clone(), boxes, player);
    }

    public static int opposite(int direction) {
        return direction ^ 2;
    }

    /** What a step in a direction adds to a square. */
    public int step(int direction) {
        return steps[direction];
    }

    /** The direction of a step. */
    public int directionOf(int step) {
        return (step > 0 ? 1 : 0) + (step == -1 ? 3 : step > 1 ? 1 : 0);
    }

    /** The rows plus the columns between two squares. */
    public int apart(int first, int second) {
        int rows = first / stride() - second / stride();
        return Math.abs(rows) + Math.abs(first - second - rows * stride());
    }

    public int stride() {
        return frame.stride();
    }

    /** The number of rows that hold floor. */
    public int height() {
        return frame.height();
    }

    /** The number of columns that hold floor. */
    public int width() {
        return frame.stride() - 1;
    }

    /** The number of squares, walls included. */
    public int size() {
        return frame.size();
    }

    /** The length of a set of squares. */
    public int words() {
        return floor.length;
    }

    public long[] newSet() {
        return new long[floor.length];
    }

    public long[] floor() {
        return floor;
    }

    public long[] goals() {
        return goals;
    }

    public long[] boxes() {
        return boxes;
    }

    public int player() {
        return player;
    }

    public boolean isFloor(int square) {
        return Bits.has(floor, square);
    }

    public boolean isSolved() {
        return Bits.isSubset(boxes, goals);
    }

    /** Whether a cell of the drawing lies in the player's area. */
    public boolean contains(Cell cell) {
        int row = cell.row() - frame.top();
        int col = cell.col() - frame.left();
        return row >= 0 && row < height() && col >= 0 && col < width() && isFloor(square(cell));
    }

    public int square(Cell cell) {
        return frame.square(cell.row(), cell.col());
    }

    public Cell cell(int square) {
        return new Cell(square / stride() - 1 + frame.top(), square % stride() - 1 + frame.left());
    }

    /** The cells of a set of squares, in reading order. */
    public List<Cell> cells(long[] squares) {
        List<Cell> cells = new ArrayList<>();
        for (int square : Bits.squares(squares)) {
            cells.add(cell(square));
        }
        return cells;
    }

    /** The separate areas of a set of squares, less the loops in them. */
    public int eulerNumber(long[] squares) {
        int euler = 0;
        for (int w = 0; w < squares.length; w++) {
            long across = squares[w] & Bits.shifted(squares, w, 1);
            long down = squares[w] & Bits.shifted(squares, w, stride());
            long patches = across & down & Bits.shifted(squares, w, stride() + 1);
            euler += Long.bitCount(squares[w]) - Long.bitCount(across) - Long.bitCount(down) + Long.bitCount(patches);
        }
        return euler;
    }

    /** Writes the squares of a set and their four neighbours, walls included, into another set. */
    public void widen(long[] squares, long[] into) {
        int stride = stride();
        if (stride >= Long.SIZE) {
            Arrays.setAll(into, w -> squares[w] | neighbours(squares, w));
            return;
        }
        long before = 0;
        long word = squares[0];
        for (int w = 0; w < into.length; w++) {
            long after = w + 1 < into.length ? squares[w + 1] : 0;
            into[w] = word
                    | Bits.behind(before, word, 1)
                    | Bits.behind(before, word, stride)
                    | Bits.ahead(word, after, 1)
                    | Bits.ahead(word, after, stride);
            before = word;
            word = after;
        }
    }

    /** A bit for each direction in which the neighbour of a floor square is in a set. */
    public int sidesIn(long[] squares, int square) {
        int stride = stride();
        return Bits.bit(squares, square - stride)
                | Bits.bit(squares, square + 1) << 1
                | Bits.bit(squares, square + stride) << 2
                | Bits.bit(squares, square - 1) << 3;
    }

    /** The opposite of each direction that has a bit. */
    public static int opposites(int directions) {
        return (directions << 2 | directions >>> 2) & 0xF;
    }

    /** Word {@code w} of the set of squares beside one of the given ones. */
    public long neighbours(long[] squares, int w) {
        long before = w > 0 ? squares[w - 1] : 0;
        long after = w + 1 < squares.length ? squares[w + 1] : 0;
        int stride = stride();
        long aboveOrBelow = stride < Long.SIZE
                ? Bits.behind(before, squares[w], stride) | Bits.ahead(squares[w], after, stride)
                : Bits.shifted(squares, w, -stride) | Bits.shifted(squares, w, stride);
        return aboveOrBelow | Bits.behind(before, squares[w], 1) | Bits.ahead(squares[w], after, 1);
    }
}
