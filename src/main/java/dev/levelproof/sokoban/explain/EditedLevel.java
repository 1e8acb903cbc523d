package dev.levelproof.sokoban.explain;

import dev.levelproof.level.Cell;
import dev.levelproof.sokoban.board.Drawing;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The rows of a level, and the changes that are tried on them. Working on text lets a replay confirm each result. */
record EditedLevel(List<String> rows) {

    /** What a cell can hold, as the symbols without it and, in the same order, with it. */
    enum Piece {
        WALL(" ", "#"),
        BOX(" .", "$*"),
        GOAL(" $@", ".*+"),
        PLAYER(" .", "@+");

        private final String without;
        private final String with;

        Piece(String without, String with) {
            this.without = without;
            this.with = with;
        }
    }

    Drawing drawing() {
        return new Drawing(rows);
    }

    boolean has(Piece piece, Cell cell) {
        return piece.with.indexOf(at(cell)) >= 0;
    }

    boolean hasRoomFor(Piece piece, Cell cell) {
        return piece.without.indexOf(at(cell)) >= 0;
    }

    EditedLevel add(Piece piece, Cell cell) {
        return put(cell, piece.with.charAt(piece.without.indexOf(at(cell))));
    }

    EditedLevel remove(Piece piece, Cell cell) {
        return put(cell, piece.without.charAt(piece.with.indexOf(at(cell))));
    }

    /** The level with every box taken away but those given. The goals all stay. */
    EditedLevel withOnly(Collection<Cell> boxes) {
        List<String> bare = new ArrayList<>(rows.size());
        for (String row : rows) {
            bare.add(row.replace('$', ' ').replace('*', '.'));
        }
        EditedLevel edited = new EditedLevel(bare);
        for (Cell box : boxes) {
            edited = edited.add(Piece.BOX, box);
        }
        return edited;
    }

    /** Beyond the end of a row there is nothing to hold a piece, not even floor. */
    private char at(Cell cell) {
        boolean drawn = cell.row() >= 0
                && cell.row() < rows.size()
                && cell.col() >= 0
                && cell.col() < rows.get(cell.row()).length();
        return drawn ? rows.get(cell.row()).charAt(cell.col()) : '\n';
    }

    private EditedLevel put(Cell cell, char symbol) {
        List<String> changed = new ArrayList<>(rows);
        char[] row = rows.get(cell.row()).toCharArray();
        row[cell.col()] = symbol;
        changed.set(cell.row(), new String(row));
        return new EditedLevel(changed);
    }

    static int distance(Cell a, Cell b) {
        return Math.abs(a.row() - b.row()) + Math.abs(a.col() - b.col());
    }
}
