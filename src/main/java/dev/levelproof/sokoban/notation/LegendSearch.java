package dev.levelproof.sokoban.notation;

import dev.levelproof.level.notation.LegendCandidate;
import dev.levelproof.level.notation.Sketch;
import dev.levelproof.level.notation.TokenNames;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * Works out the legends that fit all the boards of a pack, by counts, shapes and names.
 *
 * <p>Only one token each is taken for the box, the goal and the floor, unless a name says that it is floor too. A
 * second might be a colour or ice, and a level would then pass under rules that are not its own. Such tokens stay open.
 */
final class LegendSearch {
    private static final int MOST_CELLS = 30_000;
    private static final int MOST_TOKENS_TRIED = 20;
    private static final int MOST_PIECES_TRIED = 24;
    private static final int MOST_FLOORS_TRIED = 3;
    private static final int MOST_CANDIDATES = 6;

    /** Candidates that fit so much worse than the best are not worth a search. A board gives up to 4 points. */
    private static final double MARGIN = 1.3;

    private static final double WEIGHT_OF_NAMES = 0.25;

    private record Pieces(long player, long box, long goal, double fit) {}

    private record Fitted(LegendCandidate legend, Pieces pieces, long floor, double fit) {}

    private final PackTokens tokens;
    private final List<TokenBoard> boards;
    private final Set<Character> listed;

    private LegendSearch(List<Sketch> sketches, Set<Character> listed) {
        this.tokens = new PackTokens(sketches);
        this.boards = sketches.stream()
                .map(sketch -> new TokenBoard(sketch, tokens::bitOf))
                .toList();
        this.listed = listed;
    }

    static List<LegendCandidate> of(List<Sketch> sketches, Set<Character> listed) {
        int taken = 0;
        for (long cells = 0; taken < sketches.size() && cells < MOST_CELLS; taken++) {
            cells += sketches.get(taken).rows().stream().mapToInt(List::size).sum();
        }
        LegendSearch search = new LegendSearch(sketches.subList(0, taken), listed);
        List<Fitted> found = new ArrayList<>();
        for (Pieces pieces : search.pieces()) {
            search.complete(pieces, found);
        }
        found.sort(Comparator.comparingDouble(fitted -> -fitted.fit()));
        Set<LegendCandidate> candidates = new LinkedHashSet<>();
        Set<LegendCandidate> likeliest = new HashSet<>();
        for (Fitted fitted : found) {
            if (fitted.fit() >= found.get(0).fit() - MARGIN && likeliest.size() < MOST_CANDIDATES) {
                likeliest.add(fitted.legend());
                candidates.add(fitted.legend());
                // Only a search or a name can rule this one out, however badly it fits.
                found.stream()
                        .filter(other -> swapsBoxAndGoal(fitted, other))
                        .forEach(other -> candidates.add(other.legend()));
            }
        }
        return List.copyOf(candidates);
    }

    private static boolean swapsBoxAndGoal(Fitted one, Fitted other) {
        return one.floor() == other.floor()
                && one.pieces().player() == other.pieces().player()
                && one.pieces().box() == other.pieces().goal()
                && one.pieces().goal() == other.pieces().box();
    }

    /** The likeliest players, boxes and goals, by their counts alone. */
    private List<Pieces> pieces() {
        List<Pieces> all = new ArrayList<>();
        for (long player : choices('@')) {
            if (player != 0 && boards.stream().noneMatch(board -> board.count(player) == 1)) {
                continue;
            }
            for (long box : choices('$')) {
                for (long goal : choices('.')) {
                    double fit = countsFit(player, box, goal);
                    if ((player & box) == 0 && ((player | box) & goal) == 0 && fit > 0) {
                        double names = tokens.odds(player, '@') + tokens.odds(box, '$') + tokens.odds(goal, '.');
                        all.add(new Pieces(player, box, goal, fit + WEIGHT_OF_NAMES * names));
                    }
                }
            }
        }
        all.sort(Comparator.comparingDouble(pieces -> -pieces.fit()));
        return all.subList(0, Math.min(all.size(), MOST_PIECES_TRIED));
    }

    private List<Long> choices(char meaning) {
        if (listed.contains(meaning)) {
            return List.of(0L);
        }
        long named = tokens.named(meaning);
        if (named == 0 && meaning == '.' && (tokens.named('^') | tokens.named('E')) != 0) {
            return List.of(0L);
        }
        List<Long> choices = tokens.each(named != 0 ? named : tokens.unnamed() & ~tokens.empty());
        return choices.subList(0, Math.min(choices.size(), MOST_TOKENS_TRIED));
    }

    private double countsFit(long player, long box, long goal) {
        double fit = 0;
        boolean whole = false;
        for (TokenBoard board : boards) {
            int boxes = board.count(box);
            int goals = board.count(goal);
            boolean one = player == 0 || board.count(player) == 1;
            boolean both = (box == 0 || boxes > 0) && (goal == 0 || goals > 0);
            whole |= one && both;
            fit += one ? 1 : 0;
            fit += !both ? 0 : box == 0 || goal == 0 || boxes == goals ? 1 : Math.abs(boxes - goals) < 4 ? 0.4 : 0;
        }
        return whole ? fit / boards.size() : 0;
    }

    /** Tries the tokens that most often lie around the pieces as the floor. */
    private void complete(Pieces pieces, List<Fitted> found) {
        long placed = pieces.player() | pieces.box() | pieces.goal();
        // A sprite or a table beside the levels has no say in what the other tokens mean.
        List<TokenBoard> levels = boards.stream()
                .filter(board -> placed == 0
                        || board.count(pieces.player()) == 1
                        || (board.count(pieces.box()) > 0 && board.count(pieces.goal()) > 0)
                        || (pieces.player() == 0 && board.count(placed) > 0))
                .toList();
        long free = (tokens.unnamed() | tokens.named('-')) & ~placed;
        Map<Long, Integer> near = new LinkedHashMap<>();
        for (TokenBoard board : levels) {
            BitSet area = board.holding(placed == 0 ? free : placed);
            area.or(board.around(area));
            area.stream()
                    .forEach(cell ->
                            tokens.each(board.at(cell) & free).forEach(bit -> near.merge(bit, 1, Integer::sum)));
        }
        // Where the pieces stand on what is known as floor, no other token may be taken for it.
        int most = near.values().stream().max(Integer::compare).orElse(0);
        long dashes = tokens.bitOf("#") > 0 ? tokens.bitOf("-") | tokens.bitOf("_") : 0;
        long known = tokens.where(tokens.named('-') | dashes, bit -> 3 * near.getOrDefault(bit, 0) > most);
        List<Long> floors = near.keySet().stream()
                .filter(bit -> known == 0 ? 4 * near.getOrDefault(bit, 0) > most : (known & bit) != 0)
                .sorted(Comparator.comparing(bit -> -near.getOrDefault(bit, 0)))
                .limit(MOST_FLOORS_TRIED)
                .toList();
        floors.forEach(floor -> found.add(fitted(pieces, floor, levels)));
        // A corridor may have no bare floor, and then all that lies around the pieces is wall.
        if (floors.isEmpty() || (placed != 0 && known == 0 && near.size() == 1)) {
            found.add(fitted(pieces, 0, levels));
        }
    }

    private Fitted fitted(Pieces pieces, long floor, List<TokenBoard> levels) {
        long taken = pieces.player() | pieces.box() | pieces.goal() | floor;
        long floors = floor | (tokens.named('-') & ~tokens.blank());
        long free = tokens.unnamed() & ~taken;
        long playerOnGoal = tokens.called('+') & ~taken;
        if (playerOnGoal == 0) {
            playerOnGoal = Long.lowestOneBit(tokens.where(free, bit -> standsForPlayer(bit, pieces, levels)));
        }
        long players = pieces.player() | playerOnGoal | tokens.named('@');
        long filled = tokens.named('*') | tokens.where(free & ~players, bit -> isCalledFilled(bit, pieces));
        long walkable = taken | floors | players | filled | tokens.named('^') | tokens.named('E');
        WallGuess walls = new WallGuess(tokens, levels, players, walkable);

        Map<String, Character> meanings = new TreeMap<>();
        long[] sets = {
            walls.all(),
            floors,
            pieces.box(),
            pieces.goal(),
            players & ~playerOnGoal,
            filled,
            playerOnGoal,
            tokens.named('^'),
            tokens.named('E')
        };
        boolean remaps = false;
        for (int i = 0; i < sets.length; i++) {
            Character meaning = "#-$.@*+^E".charAt(i);
            for (long bit : tokens.each(sets[i])) {
                if (!meaning.equals(tokens.usualMeaning(bit))) {
                    meanings.put(tokens.nameOf(bit), meaning);
                    remaps |= tokens.usualMeaning(bit) != null;
                }
            }
        }
        long open = tokens.where(
                ~(walkable | walls.all() | tokens.blank()),
                bit -> levels.stream().anyMatch(board -> board.count(bit) > 0));
        long maybeFilled = filled == 0 ? Long.lowestOneBit(open & free & ~tokens.called(TokenNames.OWN_RULE)) : 0;
        double surroundings = tokens.odds(floor, '-') + tokens.odds(walls.main(), '#');
        LegendCandidate legend = new LegendCandidate(
                meanings,
                surroundings
                        + tokens.odds(pieces.player(), '@')
                        + tokens.odds(pieces.box(), '$')
                        + tokens.odds(pieces.goal(), '.'),
                tokens.each(open).stream().map(tokens::nameOf).toList(),
                maybeFilled == 0 ? Map.of() : Map.of(tokens.nameOf(maybeFilled), '*'),
                tokens.each(walls.strayPadding()).stream().map(tokens::nameOf).toList(),
                remaps);
        return new Fitted(
                legend,
                pieces,
                floor,
                pieces.fit() + WEIGHT_OF_NAMES * surroundings + shapesFit(pieces, levels, walls, open, players));
    }

    /** Whether a token takes the player's place on boards that are then one goal short. */
    private static boolean standsForPlayer(long bit, Pieces pieces, List<TokenBoard> levels) {
        List<TokenBoard> holding =
                levels.stream().filter(board -> board.count(bit) > 0).toList();
        return pieces.player() != 0
                && !holding.isEmpty()
                && holding.stream()
                        .allMatch(board -> board.count(bit) == 1
                                && board.count(pieces.player()) == 0
                                && board.count(pieces.box()) == board.count(pieces.goal()) + 1);
    }

    /** By a name, by the usual star, or as the sum of two flags. */
    private boolean isCalledFilled(long bit, Pieces pieces) {
        if ((tokens.called('*') & bit) != 0
                || (tokens.nameOf(bit).equals("*")
                        && (tokens.called('#') & bit) == 0
                        && boards.stream().allMatch(board -> board.isClosed(board.holding(bit))))) {
            return true;
        }
        int box = flagOf(pieces.box());
        int goal = flagOf(pieces.goal());
        return box > 0 && goal > 0 && box + goal > 6 && tokens.nameOf(bit).equals(String.valueOf(box + goal));
    }

    private int flagOf(long bit) {
        int number = bit != 0 && tokens.nameOf(bit).matches("\\d{1,4}") ? Integer.parseInt(tokens.nameOf(bit)) : 0;
        return Integer.bitCount(number) == 1 ? number : 0;
    }

    /** Real levels have their pieces in one closed room with space to move, and no box in a corner. */
    private double shapesFit(Pieces pieces, List<TokenBoard> levels, WallGuess walls, long open, long players) {
        double fit = 0;
        for (TokenBoard board : levels) {
            BitSet room = board.room(players, ~walls.all());
            BitSet apart = board.holding(pieces.box() | pieces.goal());
            int placed = apart.cardinality();
            apart.andNot(room);
            fit += apart.isEmpty() && room.cardinality() > placed ? 1 : 0;
            fit += board.isClosed(room) ? 0.4 : 0;
            fit += board.cornersBox(pieces.box(), pieces.goal(), walls.all()) ? 0 : 0.6;
            fit -= Math.min(1, 2.0 * board.count(open) / Math.max(1, room.cardinality()));
        }
        return fit / boards.size();
    }
}
