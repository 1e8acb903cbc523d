package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.MacroMove;
import dev.levelproof.sokoban.board.solution.Pushes;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

/** The positions that a search has met, numbered from the start, each with the {@link MacroMove} that leads to it. */
final class VariantGraph {
    static final int START = 0;

    private final VariantProblem variant;
    private final Work work;
    private final int words;
    private final int[] pitSquares;
    private final PositionTable table;

    /** The boxes, then a bit for each pit that is open. */
    private final long[] key;

    private long[] moveInto = new long[0];

    VariantGraph(VariantProblem variant, Work work) {
        this.variant = variant;
        this.work = work;
        words = variant.board().words();
        pitSquares = Bits.squares(variant.pits());
        key = new long[words + (pitSquares.length + Long.SIZE - 1) / Long.SIZE];
        table = new PositionTable(key.length, work);
    }

    int size() {
        return table.size();
    }

    /** The number of a position, with the square that stands for its player. If it is new, that is the old size. */
    int intern(VariantPosition position, int player) {
        System.arraycopy(position.boxes, 0, key, 0, words);
        Arrays.fill(key, words, key.length, 0);
        for (int i = 0; i < pitSquares.length; i++) {
            key[words + i / Long.SIZE] |= Bits.has(position.pits, pitSquares[i]) ? 1L << i : 0;
        }
        work.spend(Cost.MACRO_MOVE, key.length, Cost.PATTERN_TEST, pitSquares.length);
        return table.intern(key, player, 0);
    }

    /** Records the way to a node, and a number of the search's own. */
    void link(int node, long move, long tag) {
        if (node >= moveInto.length) {
            moveInto = work.grow(moveInto, node + node / 2 + 64);
        }
        moveInto[node] = move;
        table.setTag(node, tag);
    }

    long tag(int node) {
        return table.tag(node);
    }

    void load(int node, VariantPosition position) {
        loadPieces(node, position);
        position.settle(table.player(node));
    }

    /** Loads the position after a move. */
    void play(long move, VariantPosition position) {
        loadPieces(MacroMove.node(move), position);
        position.carry(MacroMove.from(move), MacroMove.to(move), MacroMove.lastDirection(move));
    }

    private void loadPieces(int node, VariantPosition position) {
        table.loadPieces(node, key);
        System.arraycopy(key, 0, position.boxes, 0, words);
        Bits.clear(position.pits);
        for (int i = 0; i < pitSquares.length; i++) {
            position.pits[pitSquares[i] >>> 6] |= (key[words + i / Long.SIZE] >>> i & 1) << pitSquares[i];
        }
    }

    /** The pushes from the start to a node. They cost no effort, which might run out with a solution in hand. */
    Pushes pathTo(int node) {
        Deque<Long> moves = new ArrayDeque<>();
        for (int at = node; at != START; at = MacroMove.node(moveInto[at])) {
            moves.push(moveInto[at]);
        }
        Deliveries deliveries = new Deliveries(variant, Work.unlimited());
        VariantPosition position = new VariantPosition(variant);
        Pushes pushes = new Pushes();
        for (long move : moves) {
            deliveries.appendPushes(
                    position, MacroMove.from(move), MacroMove.to(move), MacroMove.lastDirection(move), pushes);
            position.carry(MacroMove.from(move), MacroMove.to(move), MacroMove.lastDirection(move));
        }
        return pushes;
    }
}
