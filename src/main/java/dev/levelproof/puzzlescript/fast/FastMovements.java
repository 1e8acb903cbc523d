package dev.levelproof.puzzlescript.fast;

import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The movements of one turn: gives them, marks the rigid ones, and makes those that can be made. */
final class FastMovements {
    static final int NONE_STUCK = -1;
    private static final int BLOCKED = -1;
    private static final int TICKS_PER_TRY = 8;

    private final FastBoard board;
    private final SlotLayout layout;
    private final WorkClock clock;
    private final Journal turn;
    private final Journal given;
    private final IntStack pending = new IntStack();

    /** Each entry's old value is the rigid group that marked its place. */
    private final Journal rigid;

    /** By a movement's index and a cell, the cell that it leads to. */
    private final int[][] targets;

    /** The objects that move are recorded in the journal of the turn. */
    FastMovements(FastBoard board, SlotLayout layout, Journal turn, WorkClock clock) {
        this.board = board;
        this.layout = layout;
        this.clock = clock;
        this.turn = turn;
        this.given = new Journal(layout.places());
        this.rigid = new Journal(layout.places());
        this.targets = Stream.of(Movement.values())
                .map(movement -> IntStream.range(0, layout.cells())
                        .map(cell -> layout.room(cell, movement) > 0 ? cell + layout.stride(movement) : BLOCKED)
                        .toArray())
                .toArray(int[][]::new);
    }

    /** Sets a place of a movement slot to another value. */
    void give(int place, int value) {
        given.record(place, board.value(place));
        board.write(place, value);
    }

    /** Marks some layers of one cell for a rigid group, unless one is marked already, and tells whether it did. */
    boolean markRigid(int[] places, int cell, int group) {
        for (int place : places) {
            if (rigid.contains(place + cell)) {
                return false;
            }
        }
        for (int place : places) {
            rigid.record(place + cell, group);
        }
        return true;
    }

    /** Moves what can move and stops all else. Gives the first rigid group that is stuck, or {@link #NONE_STUCK}. */
    int resolve() {
        pending.clear();
        for (int entry = 0; entry < given.size(); entry++) {
            if (board.value(given.place(entry)) != given.oldValue(entry)) {
                pending.add(given.place(entry));
            }
        }
        // Layers do not meet, so it is enough that each is swept in the order of its cells.
        pending.sort(0);
        for (int before = Integer.MAX_VALUE; pending.size() > 0 && pending.size() < before; ) {
            before = pending.size();
            sweep();
        }
        int stuck = rigid.size() == 0 ? NONE_STUCK : firstStuckGroup();
        board.rollBack(given);
        return stuck;
    }

    private void sweep() {
        clock.tick((long) TICKS_PER_TRY * pending.size());
        int left = 0;
        for (int at = 0; at < pending.size(); at++) {
            if (!tryMove(pending.get(at))) {
                pending.set(left++, pending.get(at));
            }
        }
        pending.truncate(left);
    }

    private boolean tryMove(int movementPlace) {
        int cell = layout.cellOf(movementPlace);
        int movementSlot = layout.slotOfPlace(movementPlace);
        int still = layout.empty(movementSlot);
        int target = targets[board.value(movementPlace) - still][cell];
        int slot = movementSlot - layout.objectSlots();
        int empty = layout.empty(slot);
        if (target == BLOCKED || board.value(layout.place(slot, target)) != empty) {
            return false;
        }
        int from = layout.place(slot, cell);
        int to = layout.place(slot, target);
        int object = board.value(from);
        turn.record(from, object);
        turn.record(to, empty);
        board.write(to, object);
        board.write(from, empty);
        board.write(movementPlace, still);
        return true;
    }

    /** The first by cell, and then by layer. */
    private int firstStuckGroup() {
        long first = Long.MAX_VALUE;
        int group = NONE_STUCK;
        for (int entry = 0; entry < rigid.size(); entry++) {
            int place = rigid.place(entry);
            int movement = board.value(place) - layout.empty(layout.slotOfPlace(place));
            long rank = (long) layout.cellOf(place) << Integer.SIZE | place;
            if (movement != Movement.STATIONARY.index() && movement != Movement.ACTION.index() && rank < first) {
                first = rank;
                group = rigid.oldValue(entry);
            }
        }
        rigid.clear();
        return group;
    }
}
