package dev.levelproof.sokoban.notation;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import dev.levelproof.level.notation.LegendCandidate;
import dev.levelproof.level.notation.LegendClues;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.RuleNote;
import dev.levelproof.level.notation.Sketch;
import dev.levelproof.level.notation.Tile;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Sokoban's boards, in the symbols of XSB and SOK. */
public final class SokobanNotation implements Notation {
    private static final List<Tile> TILES = List.of(
            new Tile('#', "wall", Tile.Role.WALL, ""),
            new Tile('-', "floor", Tile.Role.FLOOR, " _"),
            new Tile('.', "goal", Tile.Role.GOAL, ""),
            new Tile('$', "box", Tile.Role.BOX, "b"),
            new Tile('*', "box-on-goal", Tile.Role.FILLED_GOAL, "B"),
            new Tile('@', "player", Tile.Role.PLAYER, "p"),
            new Tile('+', "player-on-goal", Tile.Role.PLAYER, "P"),
            new Tile('^', "pit", Tile.Role.FEATURE, ""),
            new Tile('E', "exit", Tile.Role.FEATURE, ""));

    private static final String CLASSIC_SYMBOLS = "# .$@*+-_bBpP";
    private static final RuleNote WIN = new RuleNote("Win", /* inherited= */ true);
    private static final RuleNote EDGE = new RuleNote("Edge", /* inherited= */ true);

    static @Nullable Character symbolNamed(String name) {
        return TILES.stream()
                .filter(tile -> tile.name().equalsIgnoreCase(name))
                .map(Tile::symbol)
                .findFirst()
                .orElse(null);
    }

    @Override
    public Game game() {
        return Game.SOKOBAN;
    }

    @Override
    public List<Tile> tiles() {
        return TILES;
    }

    @Override
    public Map<String, Character> stacks() {
        return Map.of("$.", '*', "*.", '*', ".@", '+', "+.", '+');
    }

    @Override
    public List<RuleNote> ruleNotes() {
        return List.of(WIN, EDGE);
    }

    @Override
    public String moveLetters() {
        return "lurdLURD";
    }

    @Override
    public String plainSymbols() {
        return "#@+$*.";
    }

    @Override
    public boolean needsWalls() {
        return true;
    }

    @Override
    public boolean isEdgeWall(List<Note> notes) {
        Note edge = Note.last(notes, EDGE.key()).orElse(null);
        return edge != null && edge.value().equalsIgnoreCase("wall");
    }

    /** Pits and exits mean something only where a note says how the level is won. */
    @Override
    public String symbols(List<Note> notes) {
        return Note.last(notes, WIN.key()).isPresent() ? Notation.super.symbols(notes) : CLASSIC_SYMBOLS;
    }

    @Override
    public List<String> normalised(List<String> rows, boolean ownLegend) {
        // An unmarked bomb map keeps its bricks, so that it can be recognised as one.
        boolean enemies = false;
        for (String row : rows) {
            enemies |= row.indexOf('G') >= 0;
        }
        List<String> usual = new ArrayList<>(rows.size());
        for (String row : rows) {
            String plain = row.replace('-', ' ')
                    .replace('_', ' ')
                    .replace('p', '@')
                    .replace('P', '+')
                    .replace('b', '$');
            usual.add(enemies ? plain : plain.replace('B', '*'));
        }
        return usual;
    }

    @Override
    public Map<Character, Character> guessMeanings(LegendClues clues) {
        return PieceGuess.of(clues);
    }

    @Override
    public List<LegendCandidate> guessLegends(List<Sketch> boards, Set<Character> listed) {
        return LegendSearch.of(boards, listed);
    }

    @Override
    public List<List<Note>> guessRules(List<List<String>> boards) {
        return RulesetGuess.of(boards);
    }
}
