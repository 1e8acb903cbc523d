package dev.levelproof.sokoban.proof;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Position;

/**
 * Finds, among many positions, one that a given position holds: its boxes are among the given ones, and its region has
 * the given player. It is a trie of the boxes in ascending order, so a search only enters prefixes that are held.
 */
final class SubsetIndex {
    static final int ABSENT = -1;

    // A node is four numbers. A leaf stands for one position: its square is the negative of its place in regions.
    private static final int SQUARE = 0;
    private static final int FIRST_CHILD = 1;
    private static final int NEXT_SIBLING = 2;
    private static final int VALUE = 3;
    private static final int FIELDS = 4;
    private static final int ROOT = 0;

    private final Work work;
    private final int words;
    private int[] nodes = new int[FIELDS];
    private int used = FIELDS;
    private long[] regions = new long[0];
    private int regionsUsed;
    private int visited;

    SubsetIndex(Board board, Work work) {
        this.work = work;
        words = board.words();
    }

    void add(Position position, int value) {
        int node = ROOT;
        for (int box = Bits.first(position.boxes); box != Bits.NONE; box = Bits.next(position.boxes, box)) {
            int child = nodes[node + FIRST_CHILD];
            while (child != ROOT && nodes[child + SQUARE] != box) {
                child = nodes[child + NEXT_SIBLING];
            }
            node = child != ROOT ? child : addChild(node, box);
        }
        if (regionsUsed == regions.length) {
            regions = work.grow(regions, 2 * regionsUsed + Long.SIZE * words);
        }
        System.arraycopy(position.region, 0, regions, regionsUsed, words);
        int leaf = addChild(node, -regionsUsed);
        nodes[leaf + VALUE] = value;
        regionsUsed += words;
    }

    private int addChild(int parent, int square) {
        if (used == nodes.length) {
            nodes = work.grow(nodes, 2 * used);
        }
        int child = used;
        used += FIELDS;
        nodes[child + SQUARE] = square;
        nodes[child + NEXT_SIBLING] = nodes[parent + FIRST_CHILD];
        nodes[parent + FIRST_CHILD] = child;
        return child;
    }

    /** The value of a position that this one holds, or {@link #ABSENT}. */
    int find(Position position) {
        visited = 0;
        int value = find(ROOT, position.boxes, position.player());
        work.spend(Cost.INDEX_NODE, visited);
        return value;
    }

    /** No floor square is 0 or less, so those tell a leaf. */
    private int find(int node, long[] boxes, int player) {
        int value = ABSENT;
        int child = nodes[node + FIRST_CHILD];
        for (; child != ROOT && value == ABSENT; child = nodes[child + NEXT_SIBLING], visited++) {
            int square = nodes[child + SQUARE];
            if (square <= 0) {
                value = (regions[(player >>> 6) - square] >>> player & 1) != 0 ? nodes[child + VALUE] : ABSENT;
            } else if (Bits.has(boxes, square)) {
                value = find(child, boxes, player);
            }
        }
        return value;
    }
}
