package dev.levelproof.pack.read.layered;

import dev.levelproof.level.Cell;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The corners of a shape, measured in cells.
 *
 * @param filled whether the shape is all that the corners enclose, which an ellipse or an open line is not
 */
public record Outline(List<Point> corners, boolean filled) {
    /** How far a shape may miss the grid, as one that was dragged by hand does: two pixels in sixteen. */
    static final double SLACK = 0.126;

    public static Outline rectangle(Point topLeft, double width, double height) {
        return new Outline(
                List.of(
                        topLeft,
                        topLeft.plus(new Point(width, 0)),
                        topLeft.plus(new Point(width, height)),
                        topLeft.plus(new Point(0, height))),
                true);
    }

    public Outline map(UnaryOperator<Point> move) {
        return new Outline(corners.stream().map(move).toList(), filled);
    }

    Point topLeft() {
        return corners.stream()
                .reduce((a, b) -> new Point(Math.min(a.x(), b.x()), Math.min(a.y(), b.y())))
                .orElseThrow();
    }

    Point bottomRight() {
        return corners.stream()
                .reduce((a, b) -> new Point(Math.max(a.x(), b.x()), Math.max(a.y(), b.y())))
                .orElseThrow();
    }

    public Point middle() {
        return topLeft().plus(bottomRight()).scaled(0.5, 0.5);
    }

    /** The cell that holds all of the shape, if one does. */
    public @Nullable Cell soleCell() {
        Cell cell = middle().cell();
        Point centre = new Point(cell.col() + 0.5, cell.row() + 0.5);
        return corners.stream().allMatch(corner -> corner.minus(centre).reach() <= 0.5 + SLACK) ? cell : null;
    }

    /** Whether the shape is filled, and each of its sides runs along a line of the grid. */
    boolean followsGrid() {
        Point before = corners.get(corners.size() - 1).rounded();
        for (Point corner : corners) {
            Point crossing = corner.rounded();
            Point side = crossing.minus(before);
            if (corner.minus(crossing).reach() > SLACK || (side.x() != 0 && side.y() != 0)) {
                return false;
            }
            before = crossing;
        }
        return filled;
    }

    /** The cells whose middles are inside the corners. The caller sees to it that the shape is of a board's size. */
    List<Cell> cellsInside() {
        List<Cell> cells = new ArrayList<>();
        Cell first = topLeft().cell();
        int rows = bottomRight().cell().row() - first.row() + 1;
        for (int row = 0; row < rows; row++) {
            double[] crossings = crossingsAt(first.row() + row + 0.5);
            for (int i = 0; i + 1 < crossings.length; i += 2) {
                for (long col = Math.round(crossings[i]); col < Math.round(crossings[i + 1]); col++) {
                    cells.add(new Cell(first.row() + row, (int) col));
                }
            }
        }
        return cells;
    }

    private double[] crossingsAt(double y) {
        return IntStream.range(0, corners.size())
                .mapToDouble(i -> {
                    Point a = corners.get(i);
                    Point b = corners.get((i + 1) % corners.size());
                    return (a.y() <= y) == (b.y() <= y)
                            ? Double.NaN
                            : a.x() + (y - a.y()) / (b.y() - a.y()) * (b.x() - a.x());
                })
                .filter(Double::isFinite)
                .sorted()
                .toArray();
    }
}
