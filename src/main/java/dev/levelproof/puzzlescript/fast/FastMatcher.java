package dev.levelproof.puzzlescript.fast;

import dev.levelproof.puzzlescript.model.ScriptLimits;
import dev.levelproof.puzzlescript.model.WorkClock;

/** Finds where brackets match, 64 cells at a time. A match is the first cell of each of a bracket's runs. */
final class FastMatcher {
    private static final int TICKS_PER_WORD = 4;
    private static final int TICKS_PER_TEST = 8;

    /** The matches that have been found, end to end. */
    final IntStack found = new IntStack();

    private final FastBoard board;
    private final SlotLayout layout;
    private final WorkClock clock;
    private final int[] rankByRows;
    private final int[] cellOfRank;
    private final IntStack starts = new IntStack();
    private final int[] match = new int[3];

    FastMatcher(FastBoard board, SlotLayout layout, WorkClock clock) {
        this.board = board;
        this.layout = layout;
        this.clock = clock;
        this.rankByRows = new int[layout.cells()];
        this.cellOfRank = new int[layout.cells()];
        for (int cell = 0; cell < layout.cells(); cell++) {
            rankByRows[cell] = cell % layout.height() * layout.width() + cell / layout.height();
            cellOfRank[rankByRows[cell]] = cell;
        }
    }

    /** Adds a bracket's matches to {@link #found}, in the order in which its rule scans. */
    void find(FastRun[] bracket, FastRule rule) {
        if (bracket.length == 1) {
            scan(bracket[0], rule, found);
            return;
        }
        starts.clear();
        scan(bracket[0], rule, starts);
        for (int at = 0; at < starts.size(); at++) {
            match[0] = starts.get(at);
            extend(bracket, rule, 1);
        }
    }

    /** Whether a run that fits on the board matches from this cell. */
    boolean matchesAt(FastRun run, int cell) {
        for (int address : run.wanted()) {
            if (!board.isSet(address + cell)) {
                return false;
            }
        }
        for (int address : run.unwanted()) {
            if (board.isSet(address + cell)) {
                return false;
            }
        }
        return true;
    }

    /** A shifted read spills into the next plane only for cells from which the run does not fit. */
    private void scan(FastRun run, FastRule rule, IntStack into) {
        long[] fits = run.fits();
        int[] wanted = run.wanted();
        int[] unwanted = run.unwanted();
        int first = into.size();
        for (int word = 0; word < fits.length; word++) {
            long cells = fits[word];
            for (int at = 0; at < wanted.length && cells != 0; at++) {
                cells &= window(wanted[at], word);
            }
            for (int at = 0; at < unwanted.length && cells != 0; at++) {
                cells &= ~window(unwanted[at], word);
            }
            for (; cells != 0; cells &= cells - 1) {
                into.add((word << 6) + Long.numberOfTrailingZeros(cells));
            }
        }
        board.ticks += (long) TICKS_PER_WORD * fits.length + TICKS_PER_TEST * (1L + into.size() - first);
        if (into.size() - first > 1 && rule.direction().isHorizontal()) {
            renumber(into, first, rankByRows);
            into.sort(first);
            renumber(into, first, cellOfRank);
        }
    }

    /** The 64 bits from an address on, for the cells of one word. */
    private long window(int address, int word) {
        int index = (address >>> 6) + word;
        return board.bits[index] >>> address | board.bits[index + 1] << 1 << ~address;
    }

    private static void renumber(IntStack cells, int from, int[] numbers) {
        for (int at = from; at < cells.size(); at++) {
            cells.set(at, numbers[cells.get(at)]);
        }
    }

    /** Tries the run after an ellipsis at each distance, from the nearest on. */
    private void extend(FastRun[] bracket, FastRule rule, int run) {
        int previous = match[run - 1];
        int farthest = layout.room(previous, rule.direction()) - bracket[run].length() + 1;
        clock.tick((long) TICKS_PER_TEST * Math.max(1, farthest));
        for (int steps = bracket[run - 1].length(); steps <= farthest; steps++) {
            match[run] = previous + steps * rule.stride();
            if (!matchesAt(bracket[run], match[run])) {
                continue;
            }
            if (run + 1 < bracket.length) {
                extend(bracket, rule, run + 1);
                continue;
            }
            for (int at = 0; at <= run; at++) {
                found.add(match[at]);
            }
            if (found.size() > match.length * ScriptLimits.MATCHES) {
                throw clock.outOfMemory();
            }
        }
    }
}
