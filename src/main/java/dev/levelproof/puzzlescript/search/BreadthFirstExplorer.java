package dev.levelproof.puzzlescript.search;

import dev.levelproof.puzzlescript.fast.IntStack;
import java.util.BitSet;

/** Expands states in the order of their distance from some sources. From the start alone, it proves lower bounds. */
public final class BreadthFirstExplorer implements GraphExplorer {
    private final StateGraph graph;
    private final BitSet seen = new BitSet();
    private IntStack layer = new IntStack();
    private IntStack nextLayer = new IntStack();
    private int position;
    private int depth;
    private boolean won;

    public BreadthFirstExplorer(StateGraph graph, int... sources) {
        this.graph = graph;
        for (int source : sources) {
            seen.set(source);
            layer.add(source);
        }
    }

    @Override
    public boolean step() {
        if (position == layer.size()) {
            return false;
        }
        int state = layer.get(position);
        graph.expand(state);
        for (int input = 0; input < graph.inputs(); input++) {
            int next = graph.successor(state, input);
            won |= next == StateGraph.WIN;
            if (next >= 0 && !seen.get(next)) {
                seen.set(next);
                nextLayer.add(next);
            }
        }
        position++;
        if (position == layer.size()) {
            IntStack done = layer;
            layer = nextLayer;
            nextLayer = done;
            nextLayer.clear();
            position = 0;
            depth += won ? 0 : 1;
        }
        return true;
    }

    /** No way from a source to a win has this many moves or fewer. */
    public int depth() {
        return depth;
    }

    /** Whether it has met a win, which then lies one move beyond its depth. */
    boolean hasWon() {
        return won;
    }

    @Override
    public long bytes() {
        return 2 * (layer.bytes() + nextLayer.bytes()) + seen.size() / Byte.SIZE;
    }
}
