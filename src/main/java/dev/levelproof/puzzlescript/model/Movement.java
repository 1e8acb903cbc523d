package dev.levelproof.puzzlescript.model;

import java.util.List;

/** What an object is about to do. It belongs to a layer of a cell, so an object that replaces another inherits it. */
public enum Movement {
    STATIONARY(0, 0),
    UP(-1, 0),
    DOWN(1, 0),
    LEFT(0, -1),
    RIGHT(0, 1),
    ACTION(0, 0);

    /** In the order in which a rule is tried. */
    public static final List<Movement> DIRECTIONS = List.of(UP, DOWN, LEFT, RIGHT);

    /** What the player can press, in the order of {@link #LETTERS}. */
    public static final List<Movement> INPUTS = List.of(UP, DOWN, LEFT, RIGHT, ACTION);

    /** How inputs are written in a solution. */
    public static final String LETTERS = "udlrx";

    private final int rows;
    private final int columns;

    Movement(int rows, int columns) {
        this.rows = rows;
        this.columns = columns;
    }

    /** The input that one of the {@link #LETTERS} stands for, in either case. */
    public static Movement ofLetter(char letter) {
        int input = LETTERS.indexOf(Character.toLowerCase(letter));
        if (input < 0) {
            throw new IllegalArgumentException("a move is one of u, d, l, r and x");
        }
        return INPUTS.get(input);
    }

    /** Its place in a table of all movements. */
    @SuppressWarnings("EnumOrdinal")
    public int index() {
        return ordinal();
    }

    public int rows() {
        return rows;
    }

    public int columns() {
        return columns;
    }

    public boolean isDirection() {
        return rows != 0 || columns != 0;
    }

    public boolean isHorizontal() {
        return columns != 0;
    }

    /** A quarter turn anticlockwise. */
    public Movement turnedLeft() {
        return switch (this) {
            case UP -> LEFT;
            case LEFT -> DOWN;
            case DOWN -> RIGHT;
            case RIGHT -> UP;
            case STATIONARY, ACTION -> this;
        };
    }

    public Movement opposite() {
        return turnedLeft().turnedLeft();
    }
}
