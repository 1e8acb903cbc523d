package dev.levelproof.pack.mechanics;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.ObjectRules;
import dev.levelproof.level.notation.Tile;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of one pack that is played by a file of rules. Each set of objects is a tile with a character of its own,
 * so that the readers find, cut and stack these boards as they do any other. A wall, bare floor and the player have
 * their usual characters, and all else has one from Unicode's area for private use.
 *
 * <p>Sets get their characters as they are met, so unlike other notations this one serves a single thread.
 */
public final class ObjectTiles implements Notation {
    /** The characters below are a board's placeholders for unknown tokens. */
    private static final char FIRST = 0xE100;

    private static final char LAST = 0xF8FF;
    private static final char FLOOR = '-';
    private static final char WALL = '#';
    private static final char PLAYER = '@';

    private final MechanicsFile file;
    private final ObjectRules rules;
    private final Set<String> players;
    private final Map<Set<String>, Character> characters = new LinkedHashMap<>();
    private final Map<Character, Set<String>> contents = new HashMap<>();
    private final Map<String, Character> named = new HashMap<>();
    private final Map<String, Character> symbols = new LinkedHashMap<>();
    private final Map<Character, Character> drawn = new HashMap<>();
    private char next = FIRST;

    public ObjectTiles(MechanicsFile file) {
        this.file = file;
        this.rules = file.rules();
        this.players = rules.players();
        Map<String, Set<String>> names = rules.names();
        assign(FLOOR, Set.of());
        assign(PLAYER, names.get("player"));
        names.values().stream()
                .filter(objects -> objects.size() == 1 && players.containsAll(objects))
                .forEach(objects -> assign(PLAYER, objects));
        assign(WALL, names.get("wall"));
        assign(WALL, names.get("#"));
        names.forEach((name, objects) -> {
            Character tile = tileOf(objects);
            if (tile != null && name.codePointCount(0, name.length()) > 1) {
                named.put(name, tile);
                named.putIfAbsent(joined(name), tile);
            }
        });
        named.putIfAbsent("floor", FLOOR);
        for (String symbol : rules.symbols()) {
            Character tile = characters.get(names.get(symbol.toLowerCase(Locale.ROOT)));
            if (tile != null) {
                symbols.put(symbol, tile);
                drawn.putIfAbsent(tile, symbol.length() == 1 ? symbol.charAt(0) : '?');
            }
        }
    }

    private void assign(char tile, @Nullable Set<String> objects) {
        if (objects != null && !contents.containsKey(tile) && characters.putIfAbsent(objects, tile) == null) {
            contents.put(tile, objects);
        }
    }

    /** Null if the characters have run out, which takes thousands of different cells. */
    private @Nullable Character tileOf(Set<String> objects) {
        if (!characters.containsKey(objects) && next <= LAST) {
            assign(next++, Set.copyOf(objects));
        }
        return characters.get(objects);
    }

    private static String joined(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[ _-]", "");
    }

    public MechanicsFile file() {
        return file;
    }

    /** Whether a character is one of those that stand for sets here, so that it must not be taken from a file. */
    public static boolean isReserved(char character) {
        return character >= FIRST && character <= LAST;
    }

    /** The tiles of the legend's symbols, in the letter case in which the rules write them. */
    public Map<String, Character> legend() {
        return symbols;
    }

    /** The tile of a name of several characters, in any case and with any of the usual separators. */
    public @Nullable Character named(String name) {
        Character exact = named.get(name.toLowerCase(Locale.ROOT));
        return exact != null ? exact : named.get(joined(name));
    }

    /**
     * The tile of a name or symbol, or of several with {@code +} between.
     *
     * @throws IllegalArgumentException with a message for the user, if there is none
     */
    public char meaning(String text) {
        char tile = FLOOR;
        for (String part : text.length() == 1 ? List.of(text) : List.of(text.split("\\+", -1))) {
            String name = part.strip();
            Character one = symbols.containsKey(name) ? symbols.get(name) : named(name);
            Character both = one == null ? null : stacked(tile, one);
            if (both == null) {
                throw new IllegalArgumentException("'" + name + "' is no single object of " + objectList());
            }
            tile = both;
        }
        String clash = clashIn(tile);
        if (clash != null) {
            throw new IllegalArgumentException("'" + text + "' puts " + clash);
        }
        return tile;
    }

    /** Why a text has no {@link #meaning}; null if it has. */
    public @Nullable String faultIn(String text) {
        try {
            meaning(text);
            return null;
        } catch (IllegalArgumentException e) {
            return e.getMessage();
        }
    }

    /** The name of the rules and their objects, as the end of a sentence. */
    public String objectList() {
        List<String> objects = rules.objects();
        int most = 30;
        return "the rules '" + file.name() + "', which have "
                + objects.stream().limit(most).collect(Collectors.joining(", "))
                + (objects.size() > most ? " and more" : "");
    }

    /** Null for a character that is no tile. */
    public @Nullable Set<String> objectsOf(char tile) {
        return contents.get(tile == ' ' ? FLOOR : tile);
    }

    /** The tile with the objects of both, also if they {@linkplain #clashIn clash}. Null if either is no tile. */
    public @Nullable Character stacked(char below, char above) {
        Set<String> lower = objectsOf(below);
        Set<String> upper = objectsOf(above);
        if (lower == null || upper == null) {
            return null;
        }
        Set<String> both = new HashSet<>(lower);
        both.addAll(upper);
        return tileOf(both);
    }

    /** A tile for each object of a tile. */
    public String partsOf(char tile) {
        return fromTheTop(tile).stream()
                .map(object -> String.valueOf(characters.getOrDefault(Set.of(object), tile)))
                .collect(Collectors.joining());
    }

    /** Why the objects of a tile cannot share a cell, as words that follow "puts"; null if they can. */
    public @Nullable String clashIn(char tile) {
        List<String> objects = fromTheTop(tile);
        for (int i = 1; i < objects.size(); i++) {
            if (rules.layerOf(objects.get(i - 1)) == rules.layerOf(objects.get(i))) {
                return objects.get(i - 1) + " and " + objects.get(i) + " on one cell, but they share a collision layer";
            }
        }
        return null;
    }

    public String nameOf(char tile) {
        List<String> objects = fromTheTop(tile);
        return objects.isEmpty() ? (tile == WALL ? "wall" : "floor") : String.join("+", objects);
    }

    /** What shows a tile to people: its symbol, or else that of its highest object with one, or else an initial. */
    public char drawing(char tile) {
        for (char part : (tile + partsOf(tile)).toCharArray()) {
            Character symbol = drawn.get(part);
            if (symbol != null) {
                return symbol;
            }
        }
        return isReserved(tile) ? nameOf(tile).charAt(0) : tile;
    }

    private List<String> fromTheTop(char tile) {
        Collection<String> objects = contents.getOrDefault(tile, Set.of());
        return objects.stream()
                .sorted(Comparator.comparingInt((String object) -> -rules.layerOf(object))
                        .thenComparing(Comparator.naturalOrder()))
                .toList();
    }

    @Override
    public Game game() {
        return file.notation().game();
    }

    /** Those that have been met. What can stand in a player's way counts as a box, and all else as a goal. */
    @Override
    public List<Tile> tiles() {
        Set<Integer> solid = players.stream().map(rules::layerOf).collect(Collectors.toSet());
        List<Tile> tiles = new ArrayList<>(List.of(
                new Tile(WALL, nameOf(WALL), Tile.Role.WALL, ""), new Tile(FLOOR, "floor", Tile.Role.FLOOR, " ")));
        characters.forEach((objects, tile) -> {
            if (tile != WALL && tile != FLOOR) {
                Tile.Role role = objects.stream().anyMatch(players::contains)
                        ? Tile.Role.PLAYER
                        : objects.stream().map(rules::layerOf).anyMatch(solid::contains)
                                ? Tile.Role.BOX
                                : Tile.Role.GOAL;
                tiles.add(new Tile(tile, nameOf(tile), role, ""));
            }
        });
        return tiles;
    }

    @Override
    public String moveLetters() {
        return "udlrxUDLRX";
    }

    @Override
    public boolean needsWalls() {
        return false;
    }

    @Override
    public boolean isEdgeWall(List<Note> notes) {
        return true;
    }

    @Override
    public List<String> normalised(List<String> rows, boolean ownLegend) {
        return rows;
    }
}
