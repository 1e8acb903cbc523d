package dev.levelproof.level.notation;

import dev.levelproof.level.Game;
import dev.levelproof.level.Note;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * How the levels of one game are written: all that the readers of packs know of it. Threads share a notation, so it
 * must not change. A game whose tiles come from a file of rules has one for each such file.
 */
public interface Notation {
    Game game();

    List<Tile> tiles();

    /** The tile that several make on one cell of a layered map, by their symbols in ascending order. */
    default Map<String, Character> stacks() {
        return Map.of();
    }

    /** The file endings that name this game, in lower case and with their stop. */
    default List<String> endings() {
        return List.of();
    }

    default List<RuleNote> ruleNotes() {
        return List.of();
    }

    /** The letters of the moves that are stored below a board; none if solutions are stored otherwise. */
    default String moveLetters() {
        return "";
    }

    /** The symbols that a level has only if its file draws them, unless a legend has put them there. */
    default String plainSymbols() {
        return "#";
    }

    /** Whether walls close in a board. Where they need not, a size line may say how far it reaches. */
    boolean needsWalls();

    /** Whether these notes make the edge of the grid a wall, so that floor there is no padding. */
    default boolean isEdgeWall(List<Note> notes) {
        return false;
    }

    /** Every character that a board with these notes may hold. */
    default String symbols(List<Note> notes) {
        StringBuilder symbols = new StringBuilder();
        for (Tile tile : tiles()) {
            symbols.append(tile.spellings());
        }
        return symbols.toString();
    }

    /**
     * Rows as the engine takes them, cell for cell. Blanks at their ends are cut off afterwards.
     *
     * @param ownLegend whether a user's legend has made them
     */
    List<String> normalised(List<String> rows, boolean ownLegend);

    /** Rows with the floor given back that they lost with their trailing blanks, where their width is stated. */
    default List<String> padded(List<String> rows, int width) {
        return rows;
    }

    /** A warning for the user, if rows that were read without a legend may well mean something else. */
    default Optional<String> doubtAbout(List<String> rows) {
        return Optional.empty();
    }

    /** The likeliest meaning of every symbol, the settled ones too; empty if none makes the board playable. */
    default Map<Character, Character> guessMeanings(LegendClues clues) {
        return Map.of();
    }

    /**
     * The legends that may suit all the boards of a pack, the likeliest first.
     *
     * @param listed the symbols of the pieces that the levels list apart from their grids
     */
    default List<LegendCandidate> guessLegends(List<Sketch> boards, Set<Character> listed) {
        return List.of();
    }

    /** The sets of notes under which a pack of these boards may be played, the strictest first. One may be empty. */
    default List<List<Note>> guessRules(List<List<String>> boards) {
        return List.of(List.of());
    }
}
