package dev.levelproof.sokoban.notation;

import dev.levelproof.level.notation.LegendClues;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** Works out which unknown symbols of a board are its player, boxes and goals. */
final class PieceGuess {
    private static final String MEANINGS = "$.@-*+#";

    /** What games tend to write for each of those, as a whole token or the first letter of one. */
    private static final List<String> HABITS = List.of("bc$*o", "gtxod.", "pms@", "fe.0", "*&", "+", "w");

    /** All meanings are tried for this many symbols at most. */
    private static final int MOST_OPEN_SYMBOLS = 5;

    private PieceGuess() {}

    /** Tries each meaning for each open symbol, and keeps the likeliest choice that is playable. */
    static Map<Character, Character> of(LegendClues clues) {
        List<Character> open = clues.open();
        if (open.size() > MOST_OPEN_SYMBOLS
                || (open.size() > 2 && !clues.maySearch().getAsBoolean())) {
            return Map.of();
        }
        int kinds = MEANINGS.length();
        int[] fixed = new int[kinds];
        clues.meanings()
                .forEach((symbol, meaning) ->
                        fixed[MEANINGS.indexOf(MEANINGS.indexOf(meaning) < 0 ? '-' : meaning)] += clues.count(symbol));
        double[][] odds = open.stream().map(symbol -> oddsOf(symbol, clues)).toArray(double[][]::new);
        int best = -1;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int choice = 0; choice < Math.pow(kinds, open.size()); choice++) {
            int[] totals = fixed.clone();
            double score = 0;
            for (int i = 0, rest = choice; i < open.size(); i++, rest /= kinds) {
                score += odds[i][rest % kinds] - (totals[rest % kinds] > 0 ? 2 : 0);
                totals[rest % kinds] += clues.count(open.get(i));
            }
            if (isPlayable(totals) && score > bestScore) {
                best = choice;
                bestScore = score;
            }
        }
        if (best < 0) {
            return Map.of();
        }
        Map<Character, Character> meanings = new TreeMap<>(clues.meanings());
        for (int i = 0, rest = best; i < open.size(); i++, rest /= kinds) {
            meanings.put(open.get(i), MEANINGS.charAt(rest % kinds));
        }
        return meanings;
    }

    /** One player, and as many boxes off goals as goals without a box. */
    private static boolean isPlayable(int[] totals) {
        int boxes = totals[MEANINGS.indexOf('$')];
        int playersOnGoal = totals[MEANINGS.indexOf('+')];
        return totals[MEANINGS.indexOf('@')] + playersOnGoal == 1
                && boxes > 0
                && boxes == totals[MEANINGS.indexOf('.')] + playersOnGoal;
    }

    /** How well each meaning suits a symbol, by habit and because boxes keep away from walls. */
    private static double[] oddsOf(char symbol, LegendClues clues) {
        String token = clues.tokens().apply(symbol);
        double[] odds = new double[MEANINGS.length()];
        for (int i = 0; i < odds.length; i++) {
            odds[i] = (!token.isEmpty() && HABITS.get(i).indexOf(token.charAt(0)) >= 0 ? 2 : 0) - 0.3 * i;
        }
        List<String> rows = clues.rows();
        Map<Character, Character> meanings = clues.meanings();
        for (int row = 0; row < rows.size(); row++) {
            for (int col = rows.get(row).indexOf(symbol);
                    col >= 0;
                    col = rows.get(row).indexOf(symbol, col + 1)) {
                boolean across = isWall(rows, row, col - 1, meanings) || isWall(rows, row, col + 1, meanings);
                boolean along = isWall(rows, row - 1, col, meanings) || isWall(rows, row + 1, col, meanings);
                odds[MEANINGS.indexOf('$')] -= across && along ? 5 : across || along ? 0.2 : 0;
            }
        }
        return odds;
    }

    private static boolean isWall(List<String> rows, int row, int col, Map<Character, Character> meanings) {
        return row < 0
                || row >= rows.size()
                || col < 0
                || col >= rows.get(row).length()
                || meanings.getOrDefault(rows.get(row).charAt(col), '-') == '#';
    }
}
