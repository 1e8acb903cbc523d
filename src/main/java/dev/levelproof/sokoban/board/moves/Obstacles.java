package dev.levelproof.sokoban.board.moves;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import java.util.Arrays;

/**
 * Tells which sides of a box the player can walk between, wherever it is put down, without looking at the floor. Walls
 * and boxes that touch, even at a corner, form a <i>cluster</i>. A box cuts the floor around it exactly where it joins
 * a cluster to itself, since that closes a loop.
 *
 * <p>One depth-first pass over a position's boxes finds its clusters, and how lifting any one box would split its own.
 */
final class Obstacles {
    private static final int NO_EDGE = 0;
    private static final int ALL_SIDES = 0xF;

    /** Repeats a set of directions once for each direction. */
    private static final int FOR_EACH_SIDE = 0x1111;

    /** By a set of directions, the fields of those directions. */
    private static final int[] FIELDS = {
        0, 0xF, 0xF0, 0xFF, 0xF00, 0xF0F, 0xFF0, 0xFFF, 0xF000, 0xF00F, 0xF0F0, 0xF0FF, 0xFF00, 0xFF0F, 0xFFF0, 0xFFFF
    };

    private final Board board;
    private final int[] offsets;
    private final long[] boxes;
    private final byte[] wallRings;
    private final byte[] rings;

    /** A vertex is a box, named by its square, or a whole cluster of walls, named by its first. */
    private final int[] vertexAt;

    private final int[] wallVertices;
    private final int[] firstEdge;
    private int[] edgeTarget = new int[0];
    private int[] nextEdge = new int[0];
    private int edges;

    /** Vertices are numbered from 1 in the order of their discovery. */
    private final int[] numberOf;

    // By number. A subtree is the numbers from its root up to its end; a cluster is named by its lowest number.
    private final int[] vertexOf;
    private final int[] parent;
    private final int[] low;
    private final int[] end;
    private final int[] cluster;
    private int count;
    private int clusters;
    private int lifted = Bits.NONE;

    Obstacles(Board board) {
        this.board = board;
        offsets = Ring.offsets(board);
        boxes = board.newSet();
        wallRings = new byte[board.size()];
        vertexAt = new int[board.size()];
        firstEdge = new int[board.size()];
        numberOf = new int[board.size()];
        vertexOf = new int[board.size() + 1];
        parent = new int[vertexOf.length];
        low = new int[vertexOf.length];
        end = new int[vertexOf.length];
        cluster = new int[vertexOf.length];
        wallVertices = joinWalls();
        rings = wallRings.clone();
    }

    private int[] joinWalls() {
        Arrays.setAll(vertexAt, square -> board.isFloor(square) ? square : Bits.NONE);
        int[] pending = new int[board.size()];
        long[] firsts = board.newSet();
        for (int first = 0; first < vertexAt.length; first++) {
            int size = 0;
            if (vertexAt[first] == Bits.NONE) {
                Bits.add(firsts, first);
                vertexAt[first] = first;
                pending[size++] = first;
            }
            while (size > 0) {
                int wall = pending[--size];
                for (int i = 0; i < Ring.SQUARES; i++) {
                    int next = wall - offsets[i];
                    if (next >= 0 && next < vertexAt.length) {
                        wallRings[next] |= (byte) (1 << i);
                        if (vertexAt[next] == Bits.NONE) {
                            vertexAt[next] = first;
                            pending[size++] = next;
                        }
                    }
                }
            }
        }
        return Bits.squares(firsts);
    }

    /** Takes in a position's boxes, with none lifted. Returns how many it had to look at: none if it had them. */
    int update(long[] newBoxes) {
        putBack();
        if (count > 0 && Arrays.equals(boxes, newBoxes)) {
            return 0;
        }
        for (int w = 0; w < boxes.length; w++) {
            for (long changed = boxes[w] ^ newBoxes[w]; changed != 0; changed &= changed - 1) {
                toggle((w << 6) + Long.numberOfTrailingZeros(changed));
            }
            boxes[w] = newBoxes[w];
        }
        for (; count > 0; count--) {
            numberOf[vertexOf[count]] = 0;
        }
        linkBoxes();
        clusters = 0;
        for (int walls : wallVertices) {
            explore(walls);
        }
        for (int box = Bits.first(boxes); box != Bits.NONE; box = Bits.next(boxes, box)) {
            explore(box);
        }
        return count;
    }

    private void toggle(int square) {
        for (int i = 0; i < Ring.SQUARES; i++) {
            rings[square - offsets[i]] ^= (byte) (1 << i);
        }
    }

    private void linkBoxes() {
        int most = Ring.SQUARES * 2 * Bits.count(boxes) + 1;
        if (edgeTarget.length < most) {
            edgeTarget = new int[most];
            nextEdge = new int[most];
        }
        edges = NO_EDGE;
        for (int box = Bits.first(boxes); box != Bits.NONE; box = Bits.next(boxes, box)) {
            int walls = wallRings[box] & 0xFF;
            for (int rest = rings[box] & 0xFF & ~walls; rest != 0; rest &= rest - 1) {
                link(box, box + offsets[Integer.numberOfTrailingZeros(rest)]);
            }
            int arcs = Ring.arcStarts(walls);
            for (int rest = arcs == 0 ? Integer.lowestOneBit(walls) : arcs; rest != 0; rest &= rest - 1) {
                int wall = vertexAt[box + offsets[Integer.numberOfTrailingZeros(rest)]];
                link(box, wall);
                link(wall, box);
            }
        }
    }

    private void link(int from, int to) {
        edgeTarget[++edges] = to;
        nextEdge[edges] = firstEdge[from];
        firstEdge[from] = edges;
    }

    /** Numbers the cluster of a vertex, unless that is done. It uses the edges up. */
    private void explore(int root) {
        if (numberOf[root] != 0) {
            return;
        }
        clusters++;
        int first = count + 1;
        int current = discover(root, 0, first);
        while (current != 0) {
            int edge = firstEdge[vertexOf[current]];
            if (edge == NO_EDGE) {
                end[current] = count + 1;
                low[parent[current]] = Math.min(low[parent[current]], low[current]);
                current = parent[current];
                continue;
            }
            firstEdge[vertexOf[current]] = nextEdge[edge];
            int seen = numberOf[edgeTarget[edge]];
            if (seen == 0) {
                current = discover(edgeTarget[edge], current, first);
            } else {
                low[current] = Math.min(low[current], seen);
            }
        }
    }

    private int discover(int vertex, int from, int first) {
        int n = ++count;
        numberOf[vertex] = n;
        vertexOf[n] = vertex;
        parent[n] = from;
        low[n] = n;
        cluster[n] = first;
        return n;
    }

    /** The clusters of the position, with no box lifted. */
    int clusters() {
        return clusters;
    }

    /** Takes one box off the board, until the next {@link #update}. */
    void lift(int box) {
        lifted = box;
        toggle(box);
        int n = numberOf[box];
        for (int child = n + 1; child < end[n]; child = end[child]) {
            if (low[child] >= n) {
                Arrays.fill(cluster, child, end[child], child);
            }
        }
    }

    private void putBack() {
        if (lifted != Bits.NONE) {
            toggle(lifted);
            int n = numberOf[lifted];
            Arrays.fill(cluster, n, end[n], cluster[n]);
            lifted = Bits.NONE;
        }
    }

    int ring(int square) {
        return rings[square] & 0xFF;
    }

    /**
     * For a box put on a free square, four bits for each direction, lowest first: the directions that a player on that
     * side can walk round to. They are none where the neighbour is not free.
     */
    int sides(int square) {
        int ring = ring(square);
        int free = Ring.freeSides(ring);
        int sides = free * FOR_EACH_SIDE & FIELDS[free];
        for (int arcs = Ring.arcStarts(ring); (arcs & arcs - 1) != 0; arcs &= arcs - 1) {
            int first = Integer.numberOfTrailingZeros(arcs);
            int own = clusterAt(square + offsets[first]);
            for (int later = arcs & arcs - 1; later != 0; later &= later - 1) {
                int second = Integer.numberOfTrailingZeros(later);
                if (clusterAt(square + offsets[second]) == own) {
                    int inside = Ring.sidesBetween(first, second);
                    sides &= inside * FOR_EACH_SIDE ^ FIELDS[ALL_SIDES ^ inside];
                }
            }
        }
        return sides;
    }

    private int clusterAt(int square) {
        return cluster[numberOf[vertexAt[square]]];
    }
}
