package dev.levelproof.pack.draft;

import dev.levelproof.level.Game;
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
final class LegendGuess {
    private static final String SOKOBAN_MEANINGS = "$.@-*+#";

    /** What games tend to write for each of those, as a whole token or the first letter of one. */
    private static final List<String> HABITS = List.of("bc$*o", "gtxod.", "pms@", "fe.0", "*&", "+", "w");

    /** All meanings are tried for this many symbols at most. */
    private static final int MOST_OPEN_SYMBOLS = 5;

    /** A file whose boards defeat the search this often is spared the rest. */
    private static final int MOST_SEARCHES = 200;

    private final Map<String, Character> settled = new LinkedHashMap<>();
    private int searches;

    /**
     * The meanings of tokens, where they are not the usual ones; empty if no choice makes the board playable.
     *
     * @param keepUsual whether the usual symbols are known to have their usual meanings
     */
    Map<String, Character> of(BoardGrid grid, Game game, boolean keepUsual) {
        Map<Character, Character> guess = attempt(grid, game, true);
        if (guess.isEmpty() && !keepUsual) {
            guess = attempt(grid, game, false);
        }
        if (guess.isEmpty()) {
            return Map.of();
        }
        guess.forEach((symbol, meaning) -> {
            if (!meaning.equals(usualMeaning(symbol, game))) {
                settled.put(grid.tokenOf(symbol), meaning);
            }
        });
        return settled;
    }

    static @Nullable Character usualMeaning(char symbol, Game game) {
        int at = (game == Game.BOMB ? "#@ -_.*G$BEX" : "#@ -_.*$+pPbB").indexOf(symbol);
        return at < 0 ? null : (game == Game.BOMB ? "#@-----GGBEX" : "#@---.*$+@+$*").charAt(at);
    }

    private Map<Character, Character> attempt(BoardGrid grid, Game game, boolean keepUsual) {
        Map<Character, Integer> counts = GridEvidence.countsOf(grid.rows());
        Map<Character, Character> meanings = new TreeMap<>();
        List<Character> open = new ArrayList<>();
        for (char symbol : counts.keySet()) {
            Character usual = keepUsual || symbol == ' ' || symbol == '-' ? usualMeaning(symbol, game) : null;
            Character meaning = settled.getOrDefault(grid.tokenOf(symbol), usual);
            if (meaning == null) {
                open.add(symbol);
            } else {
                meanings.put(symbol, meaning);
            }
        }
        open.sort(Comparator.comparing(symbol -> -counts.getOrDefault(symbol, 0)));
        settleWallAndFloor(Enclosure.of(grid.rows()), counts, open, meanings);
        boolean playable = game == Game.BOMB
                ? settleBombPieces(grid, counts, open, meanings)
                : settlePieces(grid, counts, open, meanings);
        return playable ? meanings : Map.of();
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

    /** Bricks are many, the player is one, and the rest are taken for enemies. */
    private static boolean settleBombPieces(
            BoardGrid grid, Map<Character, Integer> counts, List<Character> open, Map<Character, Character> meanings) {
        open.sort(Comparator.comparing(
                symbol -> !grid.tokenOf(symbol).toLowerCase(Locale.ROOT).startsWith("p")));
        for (char symbol : open) {
            int count = counts.getOrDefault(symbol, 0);
            boolean brick = count > 2 && !meanings.containsValue('B');
            meanings.put(symbol, brick ? 'B' : count == 1 && !meanings.containsValue('@') ? '@' : 'G');
        }
        return meanings.containsValue('@');
    }

    /** Tries each meaning for each open symbol, and keeps the likeliest choice that is playable. */
    private boolean settlePieces(
            BoardGrid grid, Map<Character, Integer> counts, List<Character> open, Map<Character, Character> meanings) {
        if (open.size() > MOST_OPEN_SYMBOLS || (open.size() > 2 && ++searches > MOST_SEARCHES)) {
            return false;
        }
        int kinds = SOKOBAN_MEANINGS.length();
        int[] fixed = new int[kinds];
        meanings.forEach((symbol, meaning) ->
                fixed[SOKOBAN_MEANINGS.indexOf(SOKOBAN_MEANINGS.indexOf(meaning) < 0 ? '-' : meaning)] +=
                        counts.getOrDefault(symbol, 0));
        double[][] odds =
                open.stream().map(symbol -> oddsOf(symbol, grid, meanings)).toArray(double[][]::new);
        int best = -1;
        double bestScore = Double.NEGATIVE_INFINITY;
        for (int choice = 0; choice < Math.pow(kinds, open.size()); choice++) {
            int[] totals = fixed.clone();
            double score = 0;
            for (int i = 0, rest = choice; i < open.size(); i++, rest /= kinds) {
                score += odds[i][rest % kinds] - (totals[rest % kinds] > 0 ? 2 : 0);
                totals[rest % kinds] += counts.getOrDefault(open.get(i), 0);
            }
            if (isPlayable(totals) && score > bestScore) {
                best = choice;
                bestScore = score;
            }
        }
        for (int i = 0, rest = best; best >= 0 && i < open.size(); i++, rest /= kinds) {
            meanings.put(open.get(i), SOKOBAN_MEANINGS.charAt(rest % kinds));
        }
        return best >= 0;
    }

    /** One player, and as many boxes off goals as goals without a box. */
    private static boolean isPlayable(int[] totals) {
        int boxes = totals[SOKOBAN_MEANINGS.indexOf('$')];
        int playersOnGoal = totals[SOKOBAN_MEANINGS.indexOf('+')];
        return totals[SOKOBAN_MEANINGS.indexOf('@')] + playersOnGoal == 1
                && boxes > 0
                && boxes == totals[SOKOBAN_MEANINGS.indexOf('.')] + playersOnGoal;
    }

    /** How well each meaning suits a symbol, by habit and because boxes keep away from walls. */
    private static double[] oddsOf(char symbol, BoardGrid grid, Map<Character, Character> meanings) {
        String token = grid.tokenOf(symbol).toLowerCase(Locale.ROOT);
        double[] odds = new double[SOKOBAN_MEANINGS.length()];
        for (int i = 0; i < odds.length; i++) {
            odds[i] = (!token.isEmpty() && HABITS.get(i).indexOf(token.charAt(0)) >= 0 ? 2 : 0) - 0.3 * i;
        }
        List<String> rows = grid.rows();
        for (int row = 0; row < rows.size(); row++) {
            for (int col = rows.get(row).indexOf(symbol);
                    col >= 0;
                    col = rows.get(row).indexOf(symbol, col + 1)) {
                boolean across = isWall(rows, row, col - 1, meanings) || isWall(rows, row, col + 1, meanings);
                boolean along = isWall(rows, row - 1, col, meanings) || isWall(rows, row + 1, col, meanings);
                odds[SOKOBAN_MEANINGS.indexOf('$')] -= across && along ? 5 : across || along ? 0.2 : 0;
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
