package dev.levelproof.pack.read;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Notation;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.BoardRows;
import dev.levelproof.pack.io.PlainText;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Reports the tokens of a board that mean nothing. A mere typing slip is left to
 * the game's own check.
 */
final class UnknownTokens {
    /** {@link LegendAdvice} adds a legend to the first finding that ends so. */
    static final String REMEDY = "a tile with rules of its own, such as ice, needs --mechanics;"
            + " if the game has symbols of its own, 'levelproof init' works out what they mean";

    private static final int MOST_NAMED = 8;

    private UnknownTokens() {}

    static @Nullable Finding check(
            BoardGrid grid, BoardRows board, Notation notation, List<Note> notes, PackContext pack) {
        pack.legendGuess().see(grid);
        List<Cell> cells = new ArrayList<>();
        Set<String> tokens = new LinkedHashSet<>();
        String known = notation.symbols(notes);
        for (int row = 0; row < board.rows().size(); row++) {
            String symbols = board.rows().get(row);
            for (int col = 0; col < symbols.length(); col++) {
                char symbol = symbols.charAt(col);
                if (known.indexOf(symbol) < 0 && !pack.legend().meanings().containsValue(symbol)) {

                    cells.add(new Cell(row, col));
                    tokens.add(grid.tokenOf(symbol));
                }
            }
        }
        if (cells.isEmpty()) {
            return null;
        }
        // A guess knows nothing of the symbols that notes add.
        boolean guessable = known.equals(notation.symbols(List.of()))
                && tokens.stream()
                        .noneMatch(token -> token.chars()
                                .anyMatch(c -> Character.isISOControl(c)
                                        || (token.length() == 1 && Character.isSurrogate((char) c))));
        Map<String, Character> guess = guessable
                ? pack.legendGuess()
                        .of(grid, notation, !pack.legend().isEmpty(), !grid.tokenised() && cells.size() == 1)
                : Map.of();
        boolean explainsPiece = tokens.stream()
                .anyMatch(token ->
                        isPiece(guess.getOrDefault(token, '-'), pack.games().alphabet()));
        if (!grid.tokenised() && (guess.isEmpty() || !(explainsPiece || cells.size() > 2))) {
            return null;
        }
        return SharedRules.UNKNOWN_SYMBOL.finding(PlainText.of(naming(tokens, cells.get(0)) + "; " + REMEDY), cells);
    }

    private static String naming(Set<String> tokens, Cell first) {
        List<String> quoted = tokens.stream()
                .limit(MOST_NAMED)
                .map(token -> "'" + token + "'")
                .toList();
        if (quoted.size() == 1) {
            return quoted.get(0) + " at " + first + " is no known symbol";
        }
        return String.join(", ", quoted) + (tokens.size() > MOST_NAMED ? " and more" : "") + " are no known symbols";
    }

    /** Whether a symbol is a player, box or goal by itself, which a board cannot do without. */
    private static boolean isPiece(char symbol, Alphabet alphabet) {
        return alphabet.symbols(Tile.Role.PLAYER, Tile.Role.BOX, Tile.Role.GOAL).indexOf(symbol) >= 0
                && !alphabet.stacks().containsValue(symbol);
    }
}
