package dev.levelproof.sokoban.notation;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * The tokens of a pack that are walls, once it is known what the player walks on: the one that most often borders the
 * rooms, those that help it to close them, and those that lie outside. Any other token in a room is not explained.
 */
final class WallGuess {
    private final long main;
    private final long all;
    private final long strayPadding;

    WallGuess(PackTokens tokens, List<TokenBoard> boards, long player, long walkable) {
        long free = (tokens.unnamed() | tokens.named('#')) & ~walkable;
        List<BitSet> rooms =
                boards.stream().map(board -> board.room(player, walkable)).toList();
        Map<Long, Integer> bordering = new LinkedHashMap<>();
        for (int i = 0; i < boards.size(); i++) {
            TokenBoard board = boards.get(i);
            board.around(rooms.get(i)).stream()
                    .forEach(cell ->
                            tokens.each(board.at(cell) & free).forEach(bit -> bordering.merge(bit, 1, Integer::sum)));
        }
        long walled = tokens.isLayered() ? tokens.called('#') | tokens.empty() : tokens.named('#');
        long called = (walled | tokens.bitOf("#")) & free;
        boolean wallIsKnown = (called & ~tokens.empty()) != 0;
        main = bordering.keySet().stream()
                .filter(bit -> !wallIsKnown || (called & bit) != 0)
                .max(Comparator.comparing(bit -> bordering.getOrDefault(bit, 0)))
                .orElse(0L);
        long known = main | called;
        // Where floor has a token, a blank beside it is the void around the level.
        long blank = tokens.blank() & ~walkable;
        if (IntStream.range(0, boards.size())
                                .filter(i ->
                                        (boards.get(i).tokensOn(boards.get(i).around(rooms.get(i))) & blank) != 0)
                                .count()
                        * 2
                > boards.size()) {
            known |= blank;
        }
        long closed = IntStream.range(0, boards.size())
                .filter(i -> boards.get(i).isClosed(rooms.get(i)))
                .count();
        List<Long> insides = new ArrayList<>();
        List<Long> outsides = new ArrayList<>();
        long closing = 0;
        long present = 0;
        for (int i = 0; i < boards.size(); i++) {
            TokenBoard board = boards.get(i);
            BitSet room = rooms.get(i);
            BitSet within = board.within(room, known);
            present |= tokens.where(free, bit -> board.count(bit) > 0);
            if (board.isClosed(within) || !board.isClosed(room)) {
                insides.add(board.tokensOn(within));
                outsides.add(board.isClosed(within) ? board.tokensOn(board.outside(board.holding(known))) : 0);
                continue;
            }
            BitSet border = board.around(room);
            BitSet barrier = (BitSet) room.clone();
            barrier.or(border);
            BitSet outer = board.around(board.outside(barrier));
            outer.and(border);
            // One of a kind in the outer wall may be a door.
            closing |= tokens.where(board.tokensOn(outer), bit -> board.count(bit) > 1);
        }
        long inside = insides.stream().reduce(0L, (one, other) -> one | other);
        strayPadding = tokens.where(inside & free & ~known, bit -> count(outsides, bit) > 4 * count(insides, bit));
        known |= strayPadding;
        long apart = tokens.where(free, bit -> !bordering.containsKey(bit));
        all = 2 * closed > boards.size() ? known | (present & ~inside & (closing | apart)) : known;
    }

    private static long count(List<Long> sets, long bit) {
        return sets.stream().filter(set -> (set & bit) != 0).count();
    }

    /** The walls that lie around most boards, but inside a few. As floor they might be water that is walked on. */
    long strayPadding() {
        return strayPadding;
    }

    long main() {
        return main;
    }

    long all() {
        return all;
    }
}
