package dev.levelproof.puzzlescript.search;

import dev.levelproof.puzzlescript.analysis.DeadCells;
import dev.levelproof.puzzlescript.fast.FastBoard;
import dev.levelproof.puzzlescript.fast.FastInterpreter;
import dev.levelproof.puzzlescript.fast.FastProgram;
import dev.levelproof.puzzlescript.fast.IntStack;
import dev.levelproof.puzzlescript.fast.Journal;
import dev.levelproof.puzzlescript.fast.SlotLayout;
import dev.levelproof.puzzlescript.model.MoveResult;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.BitSet;

/**
 * The part of a level's states that has been explored, with the moves between them. State 0 is the start.
 *
 * <p>Nothing is pruned but states with an object in a dead cell. So once every state is expanded and no move wins,
 * the level is lost, whichever searches did the expanding.
 */
public final class StateGraph {

    /** Where a move leads that changes nothing, never ends, ends in a dead cell, or gives a watched rule an effect. */
    static final int NOWHERE = -1;

    /** Where a winning move leads. */
    static final int WIN = -2;

    /** A link is {@code (target + LINK_OFFSET) * 2}, plus 1 for a walk. So 0 is a link that is not known yet. */
    private static final int LINK_OFFSET = 3;

    private static final int TICKS_PER_MOVE = 25;
    private static final int TICKS_PER_LOOKUP = 90;
    private static final int TICKS_PER_FACT = 4;

    private final SlotLayout layout;
    private final FastInterpreter interpreter;
    private final FastBoard board;
    private final WorkClock clock;
    private final StateTable table;
    private final Movement[] inputs;
    private final MoveResult opening;
    private final char[] start;
    private final boolean[] isPlayer;
    private final boolean[] marked;
    private final BitSet deadFacts = new BitSet();
    private final int hashMask;
    private final IntStack childFacts = new IntStack();
    private IntStack facts = new IntStack();
    private IntStack oldFacts = new IntStack();
    private int loaded;
    private long loadedHash;
    private int expanded;
    private boolean hasWin;

    public StateGraph(FastProgram program, DeadCells deadCells, WorkClock clock) {
        this(program, deadCells, clock, -1);
    }

    /** A graph that uses only some bits of each hash, with which tests make collisions. */
    StateGraph(FastProgram program, DeadCells deadCells, WorkClock clock, int hashMask) {
        this.layout = program.layout();
        this.interpreter = new FastInterpreter(program, clock);
        this.board = interpreter.board();
        this.clock = clock;
        this.hashMask = hashMask;
        this.table = new StateTable(layout);
        this.inputs = program.game().inputs().toArray(Movement[]::new);
        this.opening = interpreter.start();
        this.start = board.values();
        this.marked = new boolean[layout.places()];
        this.isPlayer = new boolean[layout.values()];
        program.game().cast().player().objects().stream().forEach(object -> isPlayer[layout.valueOf(object)] = true);
        for (DeadCells.Trap trap : deadCells.traps()) {
            trap.objects().stream()
                    .map(layout::valueOf)
                    .forEach(value -> trap.cells().stream().forEach(cell -> deadFacts.set(layout.fact(value, cell))));
        }
        table.add(0, facts);
    }

    /** How the turns before the first input end. There is nothing to explore unless they come to rest. */
    public MoveResult opening() {
        return opening;
    }

    public int size() {
        return table.size();
    }

    /** How many states have had their moves played. */
    public int expanded() {
        return expanded;
    }

    public int inputs() {
        return inputs.length;
    }

    boolean hasWin() {
        return hasWin;
    }

    boolean isComplete() {
        return expanded == table.size();
    }

    long bytes() {
        return table.isFull() ? Long.MAX_VALUE / 2 : table.bytes();
    }

    boolean isExpanded(int state) {
        return table.link(state, inputs.length - 1) != 0;
    }

    /** Where an input leads from a state that is expanded: a state, {@link #WIN} or {@link #NOWHERE}. */
    int successor(int state, int input) {
        return (table.link(state, input) >>> 1) - LINK_OFFSET;
    }

    /** Whether a move takes one player from one cell to another and changes nothing else. */
    boolean isWalk(int state, int input) {
        return (table.link(state, input) & 1) != 0;
    }

    /** Plays every input from a state, unless that has been done. */
    void expand(int state) {
        clock.tick(TICKS_PER_MOVE);
        if (isExpanded(state)) {
            return;
        }
        load(state);
        for (int input = 0; input < inputs.length; input++) {
            clock.tick(TICKS_PER_MOVE);
            MoveResult result = interpreter.move(inputs[input]);
            int link;
            if (result == MoveResult.ENDLESS || interpreter.hadWatchedEffect()) {
                link = link(NOWHERE, false);
            } else if (result == MoveResult.WON) {
                link = link(WIN, false);
            } else {
                link = linkToBoard();
            }
            table.setLink(state, input, link);
            interpreter.undo();
        }
        expanded++;
        for (int input = 0; input < inputs.length; input++) {
            hasWin |= successor(state, input) == WIN;
        }
    }

    /** Puts a state on the board, writing only what differs from the last one. */
    FastBoard load(int state) {
        if (state == loaded) {
            return board;
        }
        IntStack spare = oldFacts;
        oldFacts = facts;
        facts = spare;
        table.read(state, facts);
        loaded = state;
        loadedHash = 0;
        for (int at = 0; at < facts.size(); at++) {
            int place = layout.placeOfFact(facts.get(at));
            int value = layout.valueOfFact(facts.get(at));
            marked[place] = true;
            board.write(place, value);
            loadedHash += hash(facts.get(at));
        }
        for (int at = 0; at < oldFacts.size(); at++) {
            int place = layout.placeOfFact(oldFacts.get(at));
            if (!marked[place]) {
                board.write(place, start[place]);
            }
        }
        for (int at = 0; at < facts.size(); at++) {
            marked[layout.placeOfFact(facts.get(at))] = false;
        }
        clock.tick(TICKS_PER_LOOKUP + 2L * TICKS_PER_FACT * facts.size());
        return board;
    }

    /** The facts in which the state that was loaded last differs from the start. */
    IntStack loadedFacts() {
        return facts;
    }

    /** Finds or adds the state that a move has just led to. */
    private int linkToBoard() {
        Journal changes = interpreter.changes();
        long hash = loadedHash;
        int count = facts.size();
        int changed = 0;
        int playerChanges = 0;
        for (int entry = 0; entry < changes.size(); entry++) {
            int place = changes.place(entry);
            int old = changes.oldValue(entry);
            int value = board.value(place);
            if (value == old) {
                continue;
            }
            if (deadFacts.get(layout.fact(value, layout.cellOf(place)))) {
                return link(NOWHERE, false);
            }
            changed++;
            playerChanges +=
                    (isPlayer[value] && layout.isEmpty(old)) || (isPlayer[old] && layout.isEmpty(value)) ? 1 : 0;
            if (old != start[place]) {
                hash -= hash(layout.fact(old, layout.cellOf(place)));
                count--;
            }
            if (value != start[place]) {
                hash += hash(layout.fact(value, layout.cellOf(place)));
                count++;
            }
        }
        if (changed == 0) {
            return link(NOWHERE, false);
        }
        clock.tick(TICKS_PER_LOOKUP + (long) TICKS_PER_FACT * count);
        int key = (int) (hash >>> Integer.SIZE) & hashMask;
        int state = table.find(key, count, board);
        return link(state == StateTable.NONE ? add(key, changes) : state, changed == 2 && playerChanges == 2);
    }

    private int add(int key, Journal changes) {
        childFacts.clear();
        for (int at = 0; at < facts.size(); at++) {
            if (!changes.contains(layout.placeOfFact(facts.get(at)))) {
                childFacts.add(facts.get(at));
            }
        }
        for (int entry = 0; entry < changes.size(); entry++) {
            int place = changes.place(entry);
            if (board.value(place) != start[place]) {
                childFacts.add(layout.fact(board.value(place), layout.cellOf(place)));
            }
        }
        clock.tick(TICKS_PER_LOOKUP);
        return table.add(key, childFacts);
    }

    private static int link(int target, boolean walk) {
        return (target + LINK_OFFSET) << 1 | (walk ? 1 : 0);
    }

    /** A state's hash is the sum of its facts' hashes. */
    static long hash(long fact) {
        long mixed = (fact + 1) * 0x9E3779B97F4A7C15L;
        return (mixed ^ mixed >>> 29) * 0xBF58476D1CE4E5B9L;
    }
}
