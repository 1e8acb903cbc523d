package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Cost;
import java.util.ArrayList;
import java.util.List;

/**
 * The frontier of a feature-space search: moves that wait in cells, one for each combination of features reached. Cells
 * take turns, so a position that is best in some respect gets time however many others there are. Every other turn goes
 * to the best cell, and a new cell comes next.
 */
final class FeatureSpace {
    private final Work work;

    /** By rank; lower is better. */
    private final List<Cell> cells = new ArrayList<>();

    private Cell receiving = new Cell(Long.MIN_VALUE);
    private int turn;
    private int rotation;
    private long key;
    private long rank;
    private long item;

    /** A binary heap in which each key is followed by its item. */
    private static final class Cell {
        final long rank;
        long[] heap = new long[0];
        int size;

        Cell(long rank) {
            this.rank = rank;
        }
    }

    FeatureSpace(Work work) {
        this.work = work;
    }

    /** Makes this the cell that {@link #add} fills. */
    void open(long cellRank) {
        int low = 0;
        int high = cells.size();
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (cells.get(middle).rank < cellRank) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        if (low == cells.size() || cells.get(low).rank != cellRank) {
            cells.add(low, new Cell(cellRank));
            rotation = low;
        }
        receiving = cells.get(low);
    }

    void add(long moveKey, long move) {
        Cell cell = receiving;
        if (2 * cell.size == cell.heap.length) {
            cell.heap = work.grow(cell.heap, 2 * (cell.size + cell.size / 2 + 16));
        }
        long[] heap = cell.heap;
        int at = cell.size++;
        while (at > 0 && heap[2 * ((at - 1) / 2)] > moveKey) {
            int parent = (at - 1) / 2;
            heap[2 * at] = heap[2 * parent];
            heap[2 * at + 1] = heap[2 * parent + 1];
            at = parent;
        }
        heap[2 * at] = moveKey;
        heap[2 * at + 1] = move;
        work.spend(Cost.FRONTIER_ADD);
    }

    /** Takes the move with the least key from the cell whose turn it is; false if no cell has any. */
    boolean select() {
        boolean bestsTurn = ++turn % 2 == 0;
        int first = bestsTurn ? 0 : rotation;
        for (int i = 0; i < cells.size(); i++) {
            int index = (first + i) % cells.size();
            if (cells.get(index).size > 0) {
                rotation = bestsTurn ? rotation : index + 1;
                receiving = cells.get(index);
                return selectAgain();
            }
        }
        return false;
    }

    /** Takes another move from the same cell, for when the last one led nowhere. */
    boolean selectAgain() {
        Cell cell = receiving;
        if (cell.size == 0) {
            return false;
        }
        long[] heap = cell.heap;
        rank = cell.rank;
        key = heap[0];
        item = heap[1];
        int last = --cell.size;
        int at = 0;
        for (int child = 1; child < last; child = 2 * at + 1) {
            child += child + 1 < last && heap[2 * child + 2] < heap[2 * child] ? 1 : 0;
            if (heap[2 * child] >= heap[2 * last]) {
                break;
            }
            heap[2 * at] = heap[2 * child];
            heap[2 * at + 1] = heap[2 * child + 1];
            at = child;
        }
        heap[2 * at] = heap[2 * last];
        heap[2 * at + 1] = heap[2 * last + 1];
        work.spend(Cost.FRONTIER_TAKE);
        return true;
    }

    /** Gives the frontier's memory back to the budget. */
    void drop() {
        for (Cell cell : cells) {
            work.release((long) Long.BYTES * cell.heap.length);
        }
    }

    long selectedKey() {
        return key;
    }

    long selectedMove() {
        return item;
    }

    long selectedRank() {
        return rank;
    }
}
