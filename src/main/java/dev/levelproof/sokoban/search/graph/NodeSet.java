package dev.levelproof.sokoban.search.graph;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;

/** The nodes of the {@link SearchGraph} that one search has dealt with. */
public final class NodeSet {
    private final Work work;
    private long[] bits = new long[0];

    public NodeSet(Work work) {
        this.work = work;
    }

    /** Gives the set's memory back to the budget. */
    public void drop() {
        work.release((long) Long.BYTES * bits.length);
    }

    public boolean contains(int node) {
        return node >>> 6 < bits.length && Bits.has(bits, node);
    }

    /** Adds a node, and tells whether it was new. */
    public boolean add(int node) {
        if (node >>> 6 >= bits.length) {
            bits = work.grow(bits, (node >>> 5) + 8);
        }
        boolean fresh = !Bits.has(bits, node);
        Bits.add(bits, node);
        return fresh;
    }
}
