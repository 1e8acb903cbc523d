package dev.levelproof.level.notation;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The tiles of several games together. A file may name its game only after a board, so rows are found in all of them.
 * Where two games use one character, the first says what it is.
 */
public final class Alphabet {
    private final List<Tile> tiles = new ArrayList<>();
    private final Map<String, Character> named = new LinkedHashMap<>();
    private final Map<String, Character> stacks = new HashMap<>();
    private final Map<Tile.Role, String> spellings = new EnumMap<>(Tile.Role.class);
    private final String all;
    private final String aliases;

    Alphabet(List<Notation> notations) {
        for (Notation notation : notations) {
            tiles.addAll(notation.tiles());
            stacks.putAll(notation.stacks());
        }
        for (Tile tile : tiles) {
            spellings.put(tile.role(), spellings(tile.role()) + tile.spellings());
            if (tile.role() != Tile.Role.FEATURE) {
                named.putIfAbsent(tile.name(), tile.symbol());
            }
        }
        for (Tile tile : tiles) {
            named.putIfAbsent(tile.name(), tile.symbol());
        }
        all = spellings(Tile.Role.values());
        StringBuilder others = new StringBuilder("-");
        for (int i = 0; i < all.length(); i++) {
            char character = all.charAt(i);
            if (character != ' ' && tileOf(character).symbol() != character) {
                others.append(character);
            }
        }
        aliases = others.toString();
    }

    public boolean contains(char character) {
        return all.indexOf(character) >= 0;
    }

    /** The characters that stand for tiles with these roles in any game, aliases included. */
    public String spellings(Tile.Role... roles) {
        StringBuilder found = new StringBuilder();
        for (Tile.Role role : roles) {
            found.append(spellings.getOrDefault(role, ""));
        }
        return found.toString();
    }

    /** The usual symbols of the tiles with these roles. */
    public String symbols(Tile.Role... roles) {
        List<Tile.Role> wanted = List.of(roles);
        StringBuilder found = new StringBuilder();
        for (Tile tile : tiles) {
            if (wanted.contains(tile.role())) {
                found.append(tile.symbol());
            }
        }
        return found.toString();
    }

    /** Every character of every game. */
    public String characters() {
        return all;
    }

    /** What files write where they would avoid a blank or a usual symbol, such as {@code -} or {@code b}. */
    public String aliases() {
        return aliases;
    }

    /** The tile that one of the {@link #characters()} stands for. */
    public Tile tileOf(char character) {
        for (Tile tile : tiles) {
            if (tile.symbol() == character || tile.aliases().indexOf(character) >= 0) {
                return tile;
            }
        }
        throw new IllegalArgumentException("No tile is written as " + character);
    }

    /** The names of the tiles, features last. */
    public List<String> names() {
        return List.copyOf(named.keySet());
    }

    /** The symbol of the tile with this name, in any case, and with any of the usual separators. */
    public @Nullable Character symbolNamed(String name) {
        return named.get(name.toLowerCase(Locale.ROOT).replace('_', '-').replace(' ', '-'));
    }

    public String nameOf(char symbol) {
        for (Tile tile : tiles) {
            if (tile.symbol() == symbol) {
                return tile.name();
            }
        }
        throw new IllegalArgumentException("No tile has the symbol " + symbol);
    }

    /** As in {@link Notation#stacks()}. */
    public Map<String, Character> stacks() {
        return Collections.unmodifiableMap(stacks);
    }
}
