package dev.levelproof.puzzlescript.fast;

import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.stream.Stream;

/** The value of every place, with the planes and the agenda that follow from them. */
public final class FastBoard {
    private static final int TICKS_PER_WRITE = 20;

    final long[] bits;
    final RuleAgenda agenda;

    /** The work done since the interpreter last charged it, in the ticks of a {@link WorkClock}. */
    long ticks;

    private final SlotLayout layout;
    private final char[] values;
    private final int[] counts;
    private final int[][] planesOfValue;
    private final int firstWord;
    private final int words;

    /** The level as it is drawn. */
    FastBoard(FastProgram program) {
        this.layout = program.layout;
        this.bits = new long[program.planes.words()];
        this.agenda = new RuleAgenda(program);
        this.values = new char[layout.places()];
        this.counts = new int[program.planes.size()];
        this.planesOfValue = planesOfValue(program);
        this.firstWord = program.planes.start(0);
        this.words = layout.words();
        for (int place = 0; place < values.length; place++) {
            values[place] = (char) layout.empty(layout.slotOfPlace(place));
        }
        for (int cell = 0; cell < layout.cells(); cell++) {
            for (int value : program.level.cells().get(cell).stream()
                    .map(layout::valueOf)
                    .toArray()) {
                if (value != SlotLayout.ABSENT) {
                    write(layout.place(layout.slotOfValue(value), cell), value);
                }
                if (value != SlotLayout.ABSENT && program.saves) {
                    write(
                            layout.place(layout.savedSlot(layout.slotOfValue(value)), cell),
                            value + layout.savedOffset());
                }
            }
        }
    }

    public int value(int place) {
        return values[place];
    }

    /** A copy of the value of every place. */
    public char[] values() {
        return values.clone();
    }

    /** Sets a place, without any record of it. Between moves, that is how another state is loaded. */
    public void write(int place, int value) {
        int old = values[place];
        if (old == value) {
            return;
        }
        values[place] = (char) value;
        int cell = layout.cellOf(place);
        int word = firstWord + (cell >>> 6);
        long bit = 1L << cell;
        for (int plane : planesOfValue[value]) {
            bits[word + plane * words] ^= bit;
            if (counts[plane]++ == 0) {
                agenda.toggleGate(plane);
            }
        }
        for (int plane : planesOfValue[old]) {
            bits[word + plane * words] ^= bit;
            if (--counts[plane] == 0) {
                agenda.toggleGate(plane);
            }
        }
        agenda.changed(old, value);
        ticks += TICKS_PER_WRITE;
    }

    /** Sixty-four cells of a region, from cell {@code 64 * word} on. */
    public long word(FastProgram.Region region, int word) {
        int[] starts = region.starts;
        long cells = bits[starts[0] + word];
        for (int at = 1; at < starts.length; at++) {
            cells = region.all ? cells & bits[starts[at] + word] : cells | bits[starts[at] + word];
        }
        return cells;
    }

    boolean isSet(int address) {
        return (bits[address >>> 6] >>> address & 1) != 0;
    }

    boolean isEmpty(int plane) {
        return counts[plane] == 0;
    }

    /** Whether any place differs from what a journal remembers. */
    boolean differsFrom(Journal journal) {
        for (int entry = 0; entry < journal.size(); entry++) {
            if (values[journal.place(entry)] != journal.oldValue(entry)) {
                return true;
            }
        }
        return false;
    }

    /** Puts back what a journal remembers, and empties it. */
    void rollBack(Journal journal) {
        for (int entry = 0; entry < journal.size(); entry++) {
            write(journal.place(entry), journal.oldValue(entry));
        }
        journal.clear();
    }

    private static int[][] planesOfValue(FastProgram program) {
        IntStack[] lists =
                Stream.generate(IntStack::new).limit(program.layout.values()).toArray(IntStack[]::new);
        for (int plane = 0; plane < program.planes.size(); plane++) {
            for (int value : program.planes.values(plane)) {
                lists[value].add(plane);
            }
        }
        return Stream.of(lists).map(IntStack::toArray).toArray(int[][]::new);
    }
}
