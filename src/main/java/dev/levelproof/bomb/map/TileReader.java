package dev.levelproof.bomb.map;

import static dev.levelproof.bomb.map.BombPicture.BRICK;
import static dev.levelproof.bomb.map.BombPicture.ENEMY;
import static dev.levelproof.bomb.map.BombPicture.EXIT;
import static dev.levelproof.bomb.map.BombPicture.FLOOR;
import static dev.levelproof.bomb.map.BombPicture.HIDDEN_EXIT;
import static dev.levelproof.bomb.map.BombPicture.START;
import static dev.levelproof.bomb.map.BombPicture.WALL;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.rule.SharedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Reads a level's rows, in either legend, into rows of one length in the symbols of {@link BombPicture}. */
final class TileReader {
    private final List<String> rows = new ArrayList<>();
    private final List<Cell> players = new ArrayList<>();
    private final List<Cell> strays = new ArrayList<>();
    private int enemies;
    private boolean hasExit;

    TileReader(List<String> written) {
        int width = 0;
        boolean floorIsDrawn = false;
        for (String row : written) {
            width = Math.max(width, row.length());
            floorIsDrawn |= row.indexOf('.') >= 0 || row.indexOf('*') >= 0;
        }
        // Where floor is written as spaces, a short row has lost its trailing blanks. Elsewhere it ends at the edge.
        char beyondRow = floorIsDrawn ? WALL : FLOOR;
        char[] line = new char[width];
        for (String row : written) {
            for (int col = 0; col < width; col++) {
                line[col] = col < row.length() ? read(row.charAt(col), rows.size(), col) : beyondRow;
            }
            rows.add(new String(line));
        }
    }

    /** A stray symbol stays where it stood. */
    List<String> rows() {
        return rows;
    }

    List<Cell> players() {
        return players;
    }

    int enemies() {
        return enemies;
    }

    boolean hasExit() {
        return hasExit;
    }

    boolean contains(Cell cell) {
        return cell.row() >= 0
                && cell.row() < rows.size()
                && cell.col() >= 0
                && cell.col() < rows.get(0).length();
    }

    Optional<Finding> unknownSymbols() {
        if (strays.isEmpty()) {
            return Optional.empty();
        }
        Cell first = strays.get(0);
        int symbol = rows.get(first.row()).codePointAt(first.col());
        String shown = symbol > ' ' && symbol <= '~' ? "'" + (char) symbol + "'" : "U+%04X".formatted(symbol);
        String others = strays.size() == 1 ? "" : " (and " + (strays.size() - 1) + " more)";
        return Optional.of(SharedRules.UNKNOWN_SYMBOL.finding(
                shown + " at " + first + others + " means nothing on a bomb map; use # for wall, . or * for floor,"
                        + " G or $ for an enemy, B for a brick, @ for the start, E for an exit"
                        + " and X for a brick over one",
                strays));
    }

    private char read(char symbol, int row, int col) {
        return switch (symbol) {
            case WALL, BRICK -> symbol;
            case '.', '*', ' ' -> FLOOR;
            case 'G', '$' -> {
                enemies++;
                yield ENEMY;
            }
            case EXIT, HIDDEN_EXIT -> {
                hasExit = true;
                yield symbol;
            }
            case START -> {
                players.add(new Cell(row, col));
                yield symbol;
            }
            default -> {
                strays.add(new Cell(row, col));
                yield symbol;
            }
        };
    }
}
