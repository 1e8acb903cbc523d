package dev.levelproof.bomb.notation;

import dev.levelproof.level.Game;
import dev.levelproof.level.notation.LegendClues;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.RuleNote;
import dev.levelproof.level.notation.Tile;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** Bomb maps, which come in two legends: enemies as G on a floor of stops, or as $ on a floor of stars. */
public final class BombNotation implements Notation {
    private static final List<Tile> TILES = List.of(
            new Tile('#', "wall", Tile.Role.WALL, ""),
            new Tile('-', "floor", Tile.Role.FLOOR, " _.*"),
            new Tile('@', "player", Tile.Role.PLAYER, ""),
            new Tile('G', "enemy", Tile.Role.ENEMY, "$"),
            new Tile('B', "brick", Tile.Role.OBSTACLE, ""),
            new Tile('E', "exit", Tile.Role.FEATURE, ""),
            new Tile('X', "brick-with-exit", Tile.Role.FEATURE, ""));

    @Override
    public Game game() {
        return Game.BOMB;
    }

    @Override
    public List<Tile> tiles() {
        return TILES;
    }

    @Override
    public Map<String, Character> stacks() {
        return Map.of("BE", 'X');
    }

    @Override
    public List<String> endings() {
        return List.of(".bomb");
    }

    /** No field is taken for one of these: a game's {@code bombs} too often means something else. */
    @Override
    public List<RuleNote> ruleNotes() {
        List<RuleNote> notes = new ArrayList<>();
        notes.add(new RuleNote("Start", /* inherited= */ false));
        for (String key : List.of("Bombs", "Kills", "Range", "Retreat", "Mode")) {
            notes.add(new RuleNote(key, /* inherited= */ true));
        }
        return notes;
    }

    @Override
    public boolean needsWalls() {
        return false;
    }

    /** Floor is made visible, since blanks at the edge would be cut off. */
    @Override
    public List<String> normalised(List<String> rows, boolean ownLegend) {
        char floor = holds(rows, "G") || !(holds(rows, "$") || holds(rows, "b")) ? '.' : '*';
        return rows.stream()
                .map(row -> row.replace('-', floor).replace('_', floor))
                .map(row -> ownLegend ? row.replace(' ', floor) : row)
                .toList();
    }

    @Override
    public List<String> padded(List<String> rows, int width) {
        if (holds(rows, "*") || holds(rows, "$")) {
            return rows;
        }
        return rows.stream()
                .map(row -> row.endsWith("#") ? row : row + ".".repeat(width - row.length()))
                .toList();
    }

    @Override
    public Optional<String> doubtAbout(List<String> rows) {
        boolean blankFloor = rows.stream().anyMatch(row -> row.strip().contains(" ") || row.contains("-"));
        return blankFloor && holds(rows, "*")
                ? Optional.of("this bomb map has both spaces and * as floor;"
                        + " if * is a brick, say so with --legend '*=brick'")
                : Optional.empty();
    }

    /** Bricks are many, the player is one, and the rest are taken for enemies. That would explain any slip too. */
    @Override
    public Map<Character, Character> guessMeanings(LegendClues clues) {
        List<Character> open = new ArrayList<>(clues.open());
        open.sort(Comparator.comparing(symbol -> !clues.tokens().apply(symbol).startsWith("p")));
        Map<Character, Character> meanings = new TreeMap<>(clues.meanings());
        for (char symbol : open) {
            int count = clues.count(symbol);
            boolean brick = count > 2 && !meanings.containsValue('B');
            meanings.put(symbol, brick ? 'B' : count == 1 && !meanings.containsValue('@') ? '@' : 'G');
        }
        return meanings.containsValue('@') && !clues.maybeSlip() ? meanings : Map.of();
    }

    private static boolean holds(List<String> rows, String symbol) {
        return rows.stream().anyMatch(row -> row.contains(symbol));
    }
}
