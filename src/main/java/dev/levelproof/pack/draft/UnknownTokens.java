package dev.levelproof.pack.draft;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.SharedRules;
import dev.levelproof.pack.io.PlainText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/**
 * Reports the tokens of a board that mean nothing, with a legend that might explain them. A mere typing slip is left to
 * the game's own check.
 */
final class UnknownTokens {
    private static final int MOST_NAMED = 8;

    private UnknownTokens() {}

    /** {@code extra} are the symbols that the level's notes add to its game's. */
    static @Nullable Finding check(BoardGrid grid, BoardRows board, Game game, String extra, PackContext pack) {
        List<Cell> cells = new ArrayList<>();
        Set<String> tokens = new LinkedHashSet<>();
        String known = (game == Game.BOMB ? "#@ .*G$BEX" : "#@ .*$+") + extra;
        for (int row = 0; row < board.rows().size(); row++) {
            String symbols = board.rows().get(row);
            for (int col = 0; col < symbols.length(); col++) {
                char symbol = symbols.charAt(col);
                if (known.indexOf(symbol) < 0
                        && LegendGuess.usualMeaning(symbol, game) == null
                        && !pack.legend().meanings().containsValue(symbol)) {
                    cells.add(new Cell(row, col));
                    tokens.add(grid.tokenOf(symbol));
                }
            }
        }
        if (cells.isEmpty()) {
            return null;
        }
        boolean guessable = extra.isEmpty()
                && tokens.stream()
                        .noneMatch(token -> token.chars()
                                .anyMatch(c -> Character.isISOControl(c)
                                        || (token.length() == 1 && Character.isSurrogate((char) c))));
        Map<String, Character> guess = guessable && (grid.tokenised() || cells.size() > 1 || game == Game.SOKOBAN)
                ? pack.legendGuess().of(grid, game, !pack.legend().isEmpty())
                : Map.of();
        boolean explainsPiece = tokens.stream().anyMatch(token -> "$.@".indexOf(guess.getOrDefault(token, '-')) >= 0);
        if (!grid.tokenised() && (guess.isEmpty() || !(explainsPiece || cells.size() > 2))) {
            return null;
        }
        return SharedRules.UNKNOWN_SYMBOL.finding(
                PlainText.of(naming(tokens, cells.get(0)) + "; " + remedy(guess, pack.legend())), cells);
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

    private static String remedy(Map<String, Character> guess, SymbolTable given) {
        if (guess.isEmpty()) {
            return "if the game has symbols of its own, say what each means with --legend SYMBOL=MEANING,...";
        }
        Map<String, Character> all = new LinkedHashMap<>(given.meanings());
        all.putAll(guess);
        StringJoiner pairs = new StringJoiner(",");
        all.forEach((token, meaning) -> pairs.add(token + "=" + SymbolTable.nameOf(meaning)));
        return "if the game has symbols of its own, the grid suggests --legend '"
                + pairs.toString().replace("'", "'\\''") + "'; check that before you use it";
    }
}
