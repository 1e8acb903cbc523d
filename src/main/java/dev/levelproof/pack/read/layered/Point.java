package dev.levelproof.pack.read.layered;

import dev.levelproof.level.Cell;

/** A place or a step, with x to the right and y down. */
public record Point(double x, double y) {
    public static final Point ZERO = new Point(0, 0);

    public Point plus(Point step) {
        return new Point(x + step.x, y + step.y);
    }

    public Point minus(Point step) {
        return new Point(x - step.x, y - step.y);
    }

    public Point scaled(double across, double down) {
        return new Point(x * across, y * down);
    }

    /** Turned clockwise about the origin. */
    public Point turned(double degrees) {
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        return new Point(x * cos - y * sin, x * sin + y * cos);
    }

    public Point rounded() {
        return new Point(Math.floor(x + 0.5), Math.floor(y + 0.5));
    }

    /** How far it is from the origin along the axis on which it is further. */
    public double reach() {
        return Math.max(Math.abs(x), Math.abs(y));
    }

    /** The cell that holds it, if it is measured in cells. A point on a line belongs to the cell after the line. */
    public Cell cell() {
        double roundingError = 1e-6;
        return new Cell((int) Math.floor(y + roundingError), (int) Math.floor(x + roundingError));
    }
}
