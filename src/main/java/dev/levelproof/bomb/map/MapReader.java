package dev.levelproof.bomb.map;

import static dev.levelproof.level.BombPicture.BRICK;
import static dev.levelproof.level.BombPicture.ENEMY;
import static dev.levelproof.level.BombPicture.FLOOR;
import static dev.levelproof.level.BombPicture.WALL;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.SharedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a {@link BombMap} of a level in either legend, or finds every reason why it is not playable. */
public final class MapReader {
    /** The notes that change how a map is judged. */
    public static final List<String> NOTES = List.of("Start", "Kills", "Bombs", "Range", "Retreat");

    private static final Pattern ROW_AND_COLUMN =
            Pattern.compile("[(\\[]?\\s*(-?\\d{1,9})(?:\\s*,\\s*|\\s+)(-?\\d{1,9})\\s*[)\\]]?");

    private final Level level;
    private final List<String> tiles = new ArrayList<>();
    private final List<Cell> players = new ArrayList<>();
    private final List<Cell> strays = new ArrayList<>();
    private final List<Finding> faults = new ArrayList<>();
    private final @Nullable BombMap map;
    private int enemies;

    public MapReader(Level level) {
        this.level = level;
        readTiles();
        if (!strays.isEmpty()) {
            faults.add(unknownSymbols());
        }
        if (enemies == 0) {
            faults.add(BombRules.NO_ENEMIES.finding("the map has no enemy; write one as G or $"));
        }
        Cell start = readStart();
        BombMap.Terms terms = new BombMap.Terms(
                readNumber("Kills", 1, "all", enemies),
                readNumber("Bombs", 0, "unlimited", BombMap.NO_LIMIT),
                readNumber("Range", 1, "unlimited", BombMap.NO_LIMIT),
                readRetreat());
        map = start == null || !faults.isEmpty() ? null : new BombMap(tiles, start, terms);
    }

    /** The map, or {@code null} if there are {@link #faults()}. */
    public @Nullable BombMap map() {
        return map;
    }

    public List<Finding> faults() {
        return faults;
    }

    /** The rows in one legend and of one length, playable or not. */
    public List<String> tiles() {
        return tiles;
    }

    private void readTiles() {
        int width = 0;
        boolean floorIsDrawn = false;
        for (String row : level.rows()) {
            width = Math.max(width, row.length());
            floorIsDrawn |= row.indexOf('.') >= 0 || row.indexOf('*') >= 0;
        }
        // Where floor is written as spaces, a short row has lost its trailing blanks. Elsewhere it ends at the edge.
        char beyondRow = floorIsDrawn ? WALL : FLOOR;
        char[] line = new char[width];
        for (String row : level.rows()) {
            for (int col = 0; col < width; col++) {
                line[col] = col < row.length() ? readTile(row.charAt(col), tiles.size(), col) : beyondRow;
            }
            tiles.add(new String(line));
        }
    }

    private char readTile(char symbol, int row, int col) {
        return switch (symbol) {
            case '#' -> WALL;
            case 'B' -> BRICK;
            case '.', '*', ' ' -> FLOOR;
            case 'G', '$' -> {
                enemies++;
                yield ENEMY;
            }
            case '@' -> {
                players.add(new Cell(row, col));
                yield FLOOR;
            }
            default -> {
                strays.add(new Cell(row, col));
                yield symbol;
            }
        };
    }

    private Finding unknownSymbols() {
        Cell first = strays.get(0);
        int symbol = tiles.get(first.row()).codePointAt(first.col());
        String shown = symbol > ' ' && symbol <= '~' ? "'" + (char) symbol + "'" : "U+%04X".formatted(symbol);
        String others = strays.size() == 1 ? "" : " (and " + (strays.size() - 1) + " more)";
        return SharedRules.UNKNOWN_SYMBOL.finding(
                shown + " at " + first + others + " means nothing on a bomb map;"
                        + " use # for wall, . or * for floor, G or $ for an enemy, B for a brick and @ for the start",
                strays);
    }

    private @Nullable Cell readStart() {
        if (players.size() > 1) {
            faults.add(SharedRules.SEVERAL_PLAYERS.finding(
                    "the map has " + players.size() + " starts; keep one @", players));
        }
        String note = valueOf("Start");
        if (note == null && players.isEmpty()) {
            faults.add(SharedRules.NO_PLAYER.finding("the map has no start; add an @ or the note 'Start: row,col'"));
            return null;
        }
        if (note == null) {
            return players.get(0);
        }
        Matcher numbers = ROW_AND_COLUMN.matcher(note);
        if (!numbers.matches()) {
            badNote("Start", note, "a row and a column counted from zero, as in 3,3");
            return null;
        }
        Cell start = new Cell(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
        checkStart(start);
        return start;
    }

    private void checkStart(Cell start) {
        String remedy = "; name a floor cell, counting rows and columns from zero";
        if (start.row() < 0
                || start.row() >= tiles.size()
                || start.col() < 0
                || start.col() >= tiles.get(0).length()) {
            faults.add(BombRules.BAD_START.finding("the start " + start + " is outside the map" + remedy));
            return;
        }
        char tile = tiles.get(start.row()).charAt(start.col());
        if (tile == WALL || tile == BRICK || tile == ENEMY) {
            String what = tile == WALL ? "a wall" : tile == BRICK ? "a brick" : "an enemy";
            faults.add(BombRules.BAD_START.finding("the start " + start + " is " + what + remedy, List.of(start)));
        } else if (players.size() == 1 && !players.contains(start)) {
            faults.add(BombRules.BAD_START.finding(
                    "the start is given as " + start + " but the @ is at " + players.get(0) + "; keep one of them",
                    List.of(start, players.get(0))));
        }
    }

    /** Reads a whole number, or the word that stands for the default. */
    private int readNumber(String key, int least, String defaultWord, int byDefault) {
        String value = valueOf(key);
        if (value == null || value.equalsIgnoreCase(defaultWord)) {
            return byDefault;
        }
        if (value.matches("\\d{1,9}") && Integer.parseInt(value) >= least) {
            return Integer.parseInt(value);
        }
        badNote(key, value, "a whole number from " + least + " to 999999999, or '" + defaultWord + "'");
        return byDefault;
    }

    private boolean readRetreat() {
        String value = valueOf("Retreat");
        if (value == null) {
            return false;
        }
        return switch (value.toLowerCase(Locale.ROOT)) {
            case "yes", "true", "on" -> true;
            case "no", "false", "off" -> false;
            default -> {
                badNote("Retreat", value, "'yes' or 'no'");
                yield false;
            }
        };
    }

    private @Nullable String valueOf(String key) {
        Note note = level.note(key).orElse(null);
        return note == null ? null : note.value().strip();
    }

    private void badNote(String key, String value, String allowed) {
        faults.add(SharedRules.BAD_NOTE.finding("the note '" + key + ": " + value + "' must give " + allowed));
    }
}
