package dev.levelproof.bomb.map;

import static dev.levelproof.bomb.map.BombPicture.FLOOR;
import static dev.levelproof.bomb.map.BombPicture.START;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.rule.SharedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Makes a {@link BombMap} of a level, or finds every reason why it is not playable. */
public final class MapReader {
    /** The notes that change how a map is judged whatever they say. {@code Mode} does so only if it says arena. */
    public static final List<String> NOTES = List.of("Start", "Kills", "Bombs", "Range", "Retreat");

    /** Each start of an arena is planned and walked on its own. */
    private static final int MOST_STARTS = 32;

    private static final Pattern ROW_AND_COLUMN =
            Pattern.compile("[(\\[]?\\s*(-?\\d{1,9})(?:\\s*,\\s*|\\s+)(-?\\d{1,9})\\s*[)\\]]?");

    private final Level level;
    private final TileReader tiles;
    private final List<Finding> faults = new ArrayList<>();
    private final List<Cell> starts;
    private final @Nullable BombMap map;

    public MapReader(Level level) {
        this.level = level;
        tiles = new TileReader(level.rows());
        starts = new ArrayList<>(tiles.players());
        boolean arena = isArena(level);
        // An unknown symbol may be an enemy or a start, so nothing is counted beside one.
        tiles.unknownSymbols().ifPresentOrElse(faults::add, arena ? this::countArenaStarts : this::countPieces);
        readStartNote(arena);
        BombMap.Terms terms = new BombMap.Terms(
                arena && valueOf("Kills") == null ? 0 : readNumber("Kills", 1, "all", tiles.enemies()),
                readNumber("Bombs", 0, "unlimited", BombMap.NO_LIMIT),
                readNumber("Range", 1, "unlimited", BombMap.NO_LIMIT),
                readRetreat(arena),
                tiles.hasExit(),
                arena);
        map = faults.isEmpty() ? new BombMap(arena ? tiles.rows() : tiles(), starts.get(0), terms) : null;
    }

    public static boolean isArena(Level level) {
        return level.note("Mode")
                .filter(note -> note.value().strip().equalsIgnoreCase("arena"))
                .isPresent();
    }

    /** The map, from its first start, or {@code null} if there are {@link #faults()}. */
    public @Nullable BombMap map() {
        return map;
    }

    public List<Finding> faults() {
        return faults;
    }

    /** The map's terms as the notes that would state them all; none if there are {@link #faults()}. */
    public List<Note> rules() {
        if (map == null) {
            return List.of();
        }
        BombMap.Terms terms = map.terms();
        List<Note> rules = new ArrayList<>();
        if (terms.arena()) {
            rules.add(Note.implied("Mode", "arena"));
        }
        rules.add(Note.implied("Range", limit(terms.range())));
        rules.add(Note.implied("Retreat", terms.retreat() ? "yes" : "no"));
        if (terms.kills() > 0) {
            rules.add(
                    Note.implied("Kills", terms.kills() == tiles.enemies() ? "all" : Integer.toString(terms.kills())));
        }
        rules.add(Note.implied("Bombs", limit(terms.bombs())));
        return rules;
    }

    private static String limit(int most) {
        return most == BombMap.NO_LIMIT ? "unlimited" : Integer.toString(most);
    }

    /** The rows in one legend and of one length, with floor for the starts, playable or not. */
    public List<String> tiles() {
        return tiles.rows().stream().map(row -> row.replace(START, FLOOR)).toList();
    }

    /** The starts that lie on the map, playable or not. */
    public List<Cell> starts() {
        return starts;
    }

    private void countPieces() {
        if (tiles.enemies() == 0) {
            faults.add(BombRules.NO_ENEMIES.finding("the map has no enemy; write one as G or $"));
        }
        if (starts.size() > 1) {
            faults.add(SharedRules.SEVERAL_PLAYERS.finding(
                    "the map has " + starts.size() + " starts; keep one @, or add the note 'Mode: arena'", starts));
        } else if (starts.isEmpty() && valueOf("Start") == null) {
            faults.add(SharedRules.NO_PLAYER.finding("the map has no start; add an @ or the note 'Start: row,col'"));
        }
    }

    private void countArenaStarts() {
        if (starts.isEmpty()) {
            faults.add(SharedRules.NO_PLAYER.finding("the arena has no start; add an @ for each player"));
        } else if (starts.size() == 1) {
            faults.add(BombRules.BAD_START.finding(
                    "the arena has only one start; add an @ for each rival, or remove 'Mode: arena'", starts));
        } else if (starts.size() > MOST_STARTS) {
            faults.add(SharedRules.SEVERAL_PLAYERS.finding(
                    "the arena has " + starts.size() + " starts; keep " + MOST_STARTS + " at most", starts));
        }
    }

    private void readStartNote(boolean arena) {
        String note = valueOf("Start");
        if (note == null) {
            return;
        }
        Matcher numbers = ROW_AND_COLUMN.matcher(note);
        if (!numbers.matches()) {
            badNote("Start", note, "a row and a column counted from zero, as in 3,3");
            return;
        }
        Cell start = new Cell(Integer.parseInt(numbers.group(1)), Integer.parseInt(numbers.group(2)));
        if (starts.contains(start)) {
            return;
        }
        if (arena) {
            faults.add(BombRules.BAD_START.finding(
                    "the start " + start + " is none of the arena's; mark every start with @, and remove the note"));
        } else {
            addStart(start);
        }
    }

    private void addStart(Cell start) {
        String remedy = "; name a floor cell, counting rows and columns from zero";
        if (!tiles.contains(start)) {
            faults.add(BombRules.BAD_START.finding("the start " + start + " is outside the map" + remedy));
            return;
        }
        String obstacle = BombMap.obstacleName(tiles.rows().get(start.row()).charAt(start.col()));
        if (obstacle != null) {
            faults.add(BombRules.BAD_START.finding("the start " + start + " is " + obstacle + remedy, List.of(start)));
        } else if (starts.size() == 1) {
            faults.add(BombRules.BAD_START.finding(
                    "the start is given as " + start + " but the @ is at " + starts.get(0) + "; keep one of them",
                    List.of(start, starts.get(0))));
        }
        if (starts.isEmpty()) {
            starts.add(start);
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

    private boolean readRetreat(boolean byDefault) {
        String value = valueOf("Retreat");
        if (value == null) {
            return byDefault;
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
