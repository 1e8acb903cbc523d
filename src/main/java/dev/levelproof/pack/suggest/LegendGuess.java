package dev.levelproof.pack.suggest;

import dev.levelproof.level.notation.LegendClues;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.locate.Enclosure;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * Works out what the symbols of a board may mean. The guess is only ever shown, never used. What it has settled for one
 * board it keeps for the next, so that a file gets one legend.
 */
public final class LegendGuess {

    /** So many boards of a pack are evidence enough. */
    public static final int MOST_BOARDS = 100;

    /** A file whose boards defeat the search this often is spared the rest. */
    private static final int MOST_SEARCHES = 200;

    private final Map<String, Character> settled = new LinkedHashMap<>();
    private final List<BoardGrid> seen = new ArrayList<>();
    private int searches;

    /**
     * The meanings of tokens, where they are not the usual ones; empty if no choice makes the board playable.
     *
     * @param keepUsual whether the usual symbols are known to have their usual meanings
     * @param maybeSlip as in {@link LegendClues#maybeSlip()}
     */
    public Map<String, Character> of(BoardGrid grid, Notation notation, boolean keepUsual, boolean maybeSlip) {
        Map<Character, Character> guess = attempt(grid, notation, true, maybeSlip);
        if (guess.isEmpty() && !keepUsual) {
            guess = attempt(grid, notation, false, maybeSlip);
        }
        if (guess.isEmpty()) {
            return Map.of();
        }
        guess.forEach((symbol, meaning) -> {
            if (!meaning.equals(usualMeaning(symbol, notation))) {
                settled.put(grid.tokenOf(symbol), meaning);
            }
        });
        return settled;
    }

    /** Keeps a board that has been read, so that the whole pack can have a say. */
    public void see(BoardGrid grid) {
        if (seen.size() < MOST_BOARDS) {
            seen.add(grid);
        }
    }

    /** The first boards of the pack. */
    public List<BoardGrid> seen() {
        return seen;
    }

    /** What single boards have settled so far. */
    public Map<String, Character> settled() {
        return settled;
    }

    private static @Nullable Character usualMeaning(char symbol, Notation notation) {
        if (notation.symbols(List.of()).indexOf(symbol) < 0) {
            return null;
        }
        return notation.tiles().stream()
                .filter(tile -> tile.spellings().indexOf(symbol) >= 0)
                .map(Tile::symbol)
                .findFirst()
                .orElse(null);
    }

    private Map<Character, Character> attempt(BoardGrid grid, Notation notation, boolean keepUsual, boolean maybeSlip) {
        Map<Character, Integer> counts = grid.counts();
        Map<Character, Character> meanings = new TreeMap<>();
        List<Character> open = new ArrayList<>();
        for (char symbol : counts.keySet()) {
            Character usual = keepUsual || symbol == ' ' || symbol == '-' ? usualMeaning(symbol, notation) : null;
            Character meaning = settled.getOrDefault(grid.tokenOf(symbol), usual);
            if (meaning == null) {
                open.add(symbol);
            } else {
                meanings.put(symbol, meaning);
            }
        }
        open.sort(Comparator.comparing(symbol -> -counts.getOrDefault(symbol, 0)));
        settleWallAndFloor(Enclosure.of(grid.rows()), counts, open, meanings);
        return notation.guessMeanings(new LegendClues(
                grid.rows(),
                counts,
                meanings,
                open,
                symbol -> grid.tokenOf(symbol).toLowerCase(Locale.ROOT),
                maybeSlip,
                () -> ++searches <= MOST_SEARCHES));
    }

    private static void settleWallAndFloor(
            @Nullable Enclosure room,
            Map<Character, Integer> counts,
            List<Character> open,
            Map<Character, Character> meanings) {
        if (room != null && !meanings.containsValue('#')) {
            for (Character wall : List.of(room.wall(), Enclosure.otherCase(room.wall()))) {
                if (open.remove(wall)) {
                    meanings.put(wall, '#');
                }
            }
        }
        Map<Character, Integer> inside = room == null ? counts : room.inside();
        for (char symbol : List.copyOf(open)) {
            boolean floorIsKnown = inside.keySet().stream().anyMatch(other -> meanings.getOrDefault(other, '#') == '-');
            boolean padding = room != null && room.outside().contains(symbol);
            if (padding || (!floorIsKnown && inside.getOrDefault(symbol, 0) > 1)) {
                meanings.put(symbol, '-');
                open.remove((Character) symbol);
            }
        }
    }
}
