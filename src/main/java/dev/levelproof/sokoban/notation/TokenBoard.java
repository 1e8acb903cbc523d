package dev.levelproof.sokoban.notation;

import dev.levelproof.level.notation.Sketch;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.ToLongFunction;

/** A sketch in which each token is a bit, and each cell a set of them. A rim of cells without any is the outside. */
final class TokenBoard {
    private final long[] cells;
    private final int stride;
    private final int[] counts = new int[Long.SIZE];

    TokenBoard(Sketch sketch, ToLongFunction<String> bits) {
        stride = sketch.rows().stream().mapToInt(List::size).max().orElse(0) + 2;
        cells = new long[stride * (sketch.rows().size() + 2)];
        for (int row = 0; row < sketch.rows().size(); row++) {
            for (int col = 0; col < sketch.rows().get(row).size(); col++) {
                for (String token : sketch.rows().get(row).get(col)) {
                    long bit = bits.applyAsLong(token);
                    cells[(row + 1) * stride + col + 1] |= bit;
                    counts[Long.numberOfTrailingZeros(bit)]++;
                }
            }
        }
    }

    long at(int cell) {
        return cell < 0 || cell >= cells.length ? 0 : cells[cell];
    }

    int count(long tokens) {
        int count = 0;
        for (long rest = tokens; rest != 0; rest &= rest - 1) {
            count += counts[Long.numberOfTrailingZeros(rest)];
        }
        return count;
    }

    BitSet holding(long tokens) {
        BitSet found = new BitSet();
        for (int cell = 0; cell < cells.length; cell++) {
            found.set(cell, (cells[cell] & tokens) != 0);
        }
        return found;
    }

    long tokensOn(BitSet area) {
        return area.stream().mapToLong(this::at).reduce(0, (one, other) -> one | other);
    }

    /** The cells that can be reached from the player over these tokens alone; without a player, the largest room. */
    BitSet room(long player, long walkable) {
        IntPredicate open = cell -> cells[cell] != 0 && (cells[cell] & ~walkable) == 0;
        int start = holding(player).nextSetBit(0);
        if (start >= 0) {
            return flood(start, open);
        }
        BitSet seen = new BitSet();
        BitSet best = new BitSet();
        int bestWeight = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            if (!seen.get(cell) && open.test(cell)) {
                BitSet room = flood(cell, open);
                seen.or(room);
                int weight = room.cardinality() * (isClosed(room) ? 20 : 1);
                if (weight > bestWeight) {
                    best = room;
                    bestWeight = weight;
                }
            }
        }
        return best;
    }

    /** All that hangs together with a room, if only these tokens are walls. */
    BitSet within(BitSet room, long walls) {
        return room.isEmpty()
                ? room
                : flood(room.nextSetBit(0), cell -> cells[cell] != 0 && (cells[cell] & walls) == 0);
    }

    /** All that can be reached from outside without a step on these cells. */
    BitSet outside(BitSet barrier) {
        return flood(0, cell -> !barrier.get(cell));
    }

    private BitSet flood(int start, IntPredicate open) {
        BitSet reached = new BitSet();
        int[] waiting = new int[cells.length];
        int count = 0;
        waiting[count++] = start;
        reached.set(start);
        while (count > 0) {
            for (int next : neighbours(waiting[--count])) {
                if (next >= 0 && next < cells.length && !reached.get(next) && open.test(next)) {
                    reached.set(next);
                    waiting[count++] = next;
                }
            }
        }
        return reached;
    }

    private int[] neighbours(int cell) {
        return new int[] {cell - 1, cell + 1, cell - stride, cell + stride};
    }

    /** The cells next to an area. */
    BitSet around(BitSet area) {
        BitSet next = new BitSet();
        for (int cell = area.nextSetBit(0); cell >= 0; cell = area.nextSetBit(cell + 1)) {
            for (int neighbour : neighbours(cell)) {
                if (neighbour >= 0 && neighbour < cells.length && !area.get(neighbour)) {
                    next.set(neighbour);
                }
            }
        }
        return next;
    }

    boolean isClosed(BitSet area) {
        return around(area).stream().allMatch(cell -> cells[cell] != 0);
    }

    /** Whether a box stands off the goals in a corner, from which it could never be pushed. */
    boolean cornersBox(long box, long goal, long walls) {
        IntPredicate blocked = cell -> at(cell) == 0 || (at(cell) & walls) != 0;
        return holding(box).stream()
                .anyMatch(cell -> (cells[cell] & goal) == 0
                        && (blocked.test(cell - 1) || blocked.test(cell + 1))
                        && (blocked.test(cell - stride) || blocked.test(cell + stride)));
    }
}
