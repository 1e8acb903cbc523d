package dev.levelproof.puzzlescript.search;

import dev.levelproof.puzzlescript.model.Movement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The shortest way to a win along the moves that a graph already has.
 *
 * @param states the state before each move
 */
record KnownPath(String moves, List<Integer> states) {

    /** The memory that {@link #in} needs for each state of the graph. */
    static final int BYTES_PER_STATE = 2 * Integer.BYTES;

    /** Finds it in a graph that has a win. */
    static KnownPath in(StateGraph graph) {
        // One more than the state that each was first reached from.
        int[] parents = new int[graph.size()];
        int[] queue = new int[graph.size()];
        parents[0] = 1;
        for (int head = 0, tail = 1; head < tail; head++) {
            int state = queue[head];
            for (int input = 0; input < graph.inputs() && graph.isExpanded(state); input++) {
                int next = graph.successor(state, input);
                if (next == StateGraph.WIN) {
                    return endingAt(state, graph, parents);
                } else if (next >= 0 && parents[next] == 0) {
                    parents[next] = state + 1;
                    queue[tail++] = next;
                }
            }
        }
        throw new IllegalStateException("the graph has no win");
    }

    /** How many of its moves do more than walk. */
    int events(StateGraph graph) {
        return (int) IntStream.range(0, moves.length())
                .filter(at -> !graph.isWalk(states.get(at), Movement.LETTERS.indexOf(moves.charAt(at))))
                .count();
    }

    private static KnownPath endingAt(int last, StateGraph graph, int[] parents) {
        StringBuilder moves = new StringBuilder();
        List<Integer> states = new ArrayList<>();
        int target = StateGraph.WIN;
        for (int state = last; target != 0; state = parents[state] - 1) {
            int input = 0;
            while (graph.successor(state, input) != target) {
                input++;
            }
            moves.append(Movement.LETTERS.charAt(input));
            states.add(state);
            target = state;
        }
        Collections.reverse(states);
        return new KnownPath(moves.reverse().toString(), states);
    }
}
