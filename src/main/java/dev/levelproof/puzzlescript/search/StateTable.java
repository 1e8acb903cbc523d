package dev.levelproof.puzzlescript.search;

import dev.levelproof.puzzlescript.fast.FastBoard;
import dev.levelproof.puzzlescript.fast.IntStack;
import dev.levelproof.puzzlescript.fast.SlotLayout;
import java.util.Arrays;

/**
 * The states that have been seen, numbered from 0, each with a link for every input.
 *
 * <p>A state is the set of facts in which it differs from the start, in no order. A fact takes one char, or two from
 * 32,768 on. The hash only says where to look: two states are the same only if all their facts are, so a collision
 * costs time and never a proof.
 */
final class StateTable {
    static final int NONE = -1;

    private static final int LINKS = 5;
    private static final int RECORD = LINKS + 1;
    private static final int RECORD_PAGE_BITS = 12;
    private static final int RECORD_PAGE_MASK = (1 << RECORD_PAGE_BITS) - 1;
    private static final int WIDE = 0x8000;

    private final SlotLayout layout;
    private final int factPageBits;

    /** For each state its links, and then where its facts start. The facts follow their number. */
    private int[][] records = new int[16][];

    private char[][] facts = new char[16][];
    private int factsEnd;

    /** Open addressing. An entry is a hash in its high half and one more than a state's number in its low half. */
    private long[] index = new long[1 << 8];

    private int size;
    private long pageBytes;
    private int cursor;

    StateTable(SlotLayout layout) {
        this.layout = layout;
        // A page holds any state.
        this.factPageBits = Math.max(14, Integer.SIZE - Integer.numberOfLeadingZeros(2 * layout.places() + 2));
    }

    int size() {
        return size;
    }

    /** The memory in use, with what the next growth of the index would add once that is near. */
    long bytes() {
        boolean growsSoon = size > index.length / 2 + index.length / 8;
        return pageBytes + (long) index.length * Long.BYTES * (growsSoon ? 3 : 1);
    }

    /** Whether the numbers that address states and facts are nearly used up. */
    boolean isFull() {
        return factsEnd > Integer.MAX_VALUE - (8 << factPageBits) || size > 1 << 28;
    }

    /** The state that is on the board, which differs from the start in so many facts, or {@link #NONE}. */
    int find(int hash, int count, FastBoard board) {
        int mask = index.length - 1;
        for (int at = hash & mask; index[at] != 0; at = at + 1 & mask) {
            int state = (int) index[at] - 1;
            if ((int) (index[at] >>> Integer.SIZE) == hash && isOn(board, state, count)) {
                return state;
            }
        }
        return NONE;
    }

    /** Adds a state that is not there yet. Its links are 0. */
    int add(int hash, IntStack stateFacts) {
        if (size >= index.length - index.length / 4) {
            long[] old = index;
            index = new long[2 * old.length];
            for (long entry : old) {
                if (entry != 0) {
                    insert(entry);
                }
            }
        }
        int state = size++;
        insert((long) hash << Integer.SIZE | size);
        recordPage(state)[(state & RECORD_PAGE_MASK) * RECORD + LINKS] = store(stateFacts);
        return state;
    }

    int link(int state, int input) {
        return records[state >>> RECORD_PAGE_BITS][(state & RECORD_PAGE_MASK) * RECORD + input];
    }

    void setLink(int state, int input, int link) {
        records[state >>> RECORD_PAGE_BITS][(state & RECORD_PAGE_MASK) * RECORD + input] = link;
    }

    /** Replaces a list's contents with a state's facts. */
    void read(int state, IntStack into) {
        char[] page = open(state);
        into.clear();
        for (int left = next(page); left > 0; left--) {
            into.add(next(page));
        }
    }

    private boolean isOn(FastBoard board, int state, int count) {
        char[] page = open(state);
        if (next(page) != count) {
            return false;
        }
        for (int left = count; left > 0; left--) {
            int fact = next(page);
            if (board.value(layout.placeOfFact(fact)) != layout.valueOfFact(fact)) {
                return false;
            }
        }
        return true;
    }

    private char[] open(int state) {
        int start = link(state, LINKS);
        cursor = start & (1 << factPageBits) - 1;
        return facts[start >>> factPageBits];
    }

    private int next(char[] page) {
        int first = page[cursor++];
        return first < WIDE ? first : (first - WIDE) << Character.SIZE | page[cursor++];
    }

    private void put(char[] page, int number) {
        if (number >= WIDE) {
            page[cursor++] = (char) (WIDE + (number >>> Character.SIZE));
        }
        page[cursor++] = (char) number;
    }

    private int store(IntStack stateFacts) {
        // The facts start a new page if they might not fit in this one.
        int pageNumber = (factsEnd + 2 * stateFacts.size() + 2) >>> factPageBits;
        int start = Math.max(factsEnd, pageNumber << factPageBits);
        if (pageNumber == facts.length) {
            facts = Arrays.copyOf(facts, 2 * pageNumber);
        }
        if (facts[pageNumber] == null) {
            facts[pageNumber] = new char[1 << factPageBits];
            pageBytes += (long) Character.BYTES << factPageBits;
        }
        char[] page = facts[pageNumber];
        cursor = start & (1 << factPageBits) - 1;
        put(page, stateFacts.size());
        for (int at = 0; at < stateFacts.size(); at++) {
            put(page, stateFacts.get(at));
        }
        factsEnd = (pageNumber << factPageBits) + cursor;
        return start;
    }

    private int[] recordPage(int state) {
        int page = state >>> RECORD_PAGE_BITS;
        if (page == records.length) {
            records = Arrays.copyOf(records, 2 * page);
        }
        if (records[page] == null) {
            records[page] = new int[RECORD << RECORD_PAGE_BITS];
            pageBytes += (long) Integer.BYTES * records[page].length;
        }
        return records[page];
    }

    private void insert(long entry) {
        int mask = index.length - 1;
        int at = (int) (entry >>> Integer.SIZE) & mask;
        while (index[at] != 0) {
            at = at + 1 & mask;
        }
        index[at] = entry;
    }
}
