package dev.levelproof.puzzlescript.search;

import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Follows an old solution, first as it is, then with one move put in or left out, then with two, and so on. */
final class GuidedExplorer implements GraphExplorer {
    private static final int MOST_NODES = 200_000;
    private static final int BYTES_PER_NODE = 100;
    private static final int TICKS_PER_NODE = 300;

    /** A state, and how much of the guide has been used to reach it. */
    private record Node(int state, int used) {
        @Override
        public int hashCode() {
            return (int) (StateGraph.hash((long) state << Integer.SIZE | used) >>> Integer.SIZE);
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Node node && state == node.state && used == node.used;
        }
    }

    private final StateGraph graph;
    private final WorkClock clock;
    private final int[] guide;
    private final Set<Node> visited = new HashSet<>();
    private final Deque<Node> queue = new ArrayDeque<>(List.of(new Node(0, 0)));

    /** Letters that are no input of the game are passed over. */
    GuidedExplorer(StateGraph graph, String moves, WorkClock clock) {
        this.graph = graph;
        this.clock = clock;
        this.guide = moves.chars()
                .map(letter -> Movement.LETTERS.indexOf(Character.toLowerCase(letter)))
                .filter(input -> input >= 0 && input < graph.inputs())
                .toArray();
    }

    @Override
    public boolean step() {
        if (queue.isEmpty() || visited.size() > MOST_NODES) {
            return false;
        }
        clock.tick(TICKS_PER_NODE);
        Node node = queue.remove();
        if (!visited.add(node)) {
            return true;
        }
        graph.expand(node.state());
        for (int input = 0; input < graph.inputs(); input++) {
            int next = graph.successor(node.state(), input);
            if (next >= 0) {
                queue.addLast(new Node(next, node.used()));
            }
        }
        if (node.used() < guide.length) {
            int next = graph.successor(node.state(), guide[node.used()]);
            queue.addLast(new Node(node.state(), node.used() + 1));
            queue.addFirst(new Node(next >= 0 ? next : node.state(), node.used() + 1));
        }
        return true;
    }

    @Override
    public long bytes() {
        return (long) BYTES_PER_NODE * visited.size() + BYTES_PER_NODE / 3L * queue.size();
    }
}
