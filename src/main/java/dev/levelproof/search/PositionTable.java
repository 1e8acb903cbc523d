package dev.levelproof.search;

import dev.levelproof.level.budget.Meter;
import java.util.Arrays;

/**
 * Gives each distinct position a number, counting from 0, and keeps one word of the caller's with it.
 *
 * <p>A position is the player's square, of at most 20 bits, and a fixed number of words that describe the other pieces.
 * Positions are compared whole. The hash only finds the slot, so a collision costs time and never a proof.
 */
public final class PositionTable {
    public static final int ABSENT = -1;

    /** Doubling the table, by old slot. */
    public static final Price GROWTH = slots -> 8 * slots;

    private static final int PAGE_BITS = 12;
    private static final int PAGE_MASK = (1 << PAGE_BITS) - 1;
    private static final int FIRST_CAPACITY = 64;

    /** Keeps numbers within the 28 bits that moves have for them. */
    private static final int MOST_SLOTS = 1 << 28;

    private static final int PLAYER_BITS = 20;
    private static final long PLAYER_MASK = (1L << PLAYER_BITS) - 1;
    private static final long HASH_MASK = -1L << Integer.SIZE;

    private final Work work;
    private final int words;

    /** A record is the pieces, then a word with the player in its low bits and the caller's tag above. */
    private long[][] pages;

    /** Open addressing. A slot has the top half of the hash above the number plus one; 0 is empty. */
    private long[] slots;

    private int size;

    /** For positions whose pieces take so many words. */
    public PositionTable(int words, Work work) {
        this.work = work;
        this.words = words;
        pages = new long[][] {work.grow(new long[0], FIRST_CAPACITY * (words + 1))};
        slots = work.grow(new long[0], 2 * FIRST_CAPACITY);
    }

    public int size() {
        return size;
    }

    /** Forgets every position, and keeps the memory. */
    public void clear() {
        if (size > 0) {
            Arrays.fill(slots, 0);
            size = 0;
        }
    }

    /** Gives the table's memory back to the budget. It must not be used again. */
    public void drop() {
        long length = slots.length;
        for (long[] page : pages) {
            length += page == null ? 0 : page.length;
        }
        work.release(Long.BYTES * length);
    }

    public int find(long[] pieces, int player) {
        return (int) slots[slotOf(pieces, player, Bits.hash(pieces, player) & HASH_MASK)] - 1;
    }

    /** The number of a position. If it is new, it takes the tag (of at most 44 bits) and its number is the old size. */
    public int intern(long[] pieces, int player, long tag) {
        long hash = Bits.hash(pieces, player) & HASH_MASK;
        int slot = slotOf(pieces, player, hash);
        if (slots[slot] != 0) {
            return (int) slots[slot] - 1;
        }
        int at = offset(size);
        long[] page = pageWithRoom(at);
        System.arraycopy(pieces, 0, page, at, words);
        page[at + words] = tag << PLAYER_BITS | player;
        slots[slot] = hash | ++size;
        if (size > slots.length - slots.length / 3) {
            growSlots();
        }
        return size - 1;
    }

    public void loadPieces(int number, long[] into) {
        long[] page = pages[number >>> PAGE_BITS];
        int at = offset(number);
        for (int w = 0; w < words; w++) {
            into[w] = page[at + w];
        }
    }

    public int player(int number) {
        return (int) (pages[number >>> PAGE_BITS][offset(number) + words] & PLAYER_MASK);
    }

    public long tag(int number) {
        return pages[number >>> PAGE_BITS][offset(number) + words] >>> PLAYER_BITS;
    }

    public void setTag(int number, long tag) {
        pages[number >>> PAGE_BITS][offset(number) + words] = tag << PLAYER_BITS | player(number);
    }

    private int offset(int number) {
        return (number & PAGE_MASK) * (words + 1);
    }

    private int slotOf(long[] pieces, int player, long hash) {
        int mask = slots.length - 1;
        int slot = home(hash, mask);
        while (slots[slot] != 0
                && ((slots[slot] & HASH_MASK) != hash || !holds((int) slots[slot] - 1, pieces, player))) {
            slot = (slot + 1) & mask;
        }
        return slot;
    }

    /** The top bits, so that growing the table reads and writes it in order. */
    private static int home(long hash, int mask) {
        return (int) (hash >>> Long.numberOfLeadingZeros(mask));
    }

    private boolean holds(int number, long[] pieces, int player) {
        long[] page = pages[number >>> PAGE_BITS];
        int at = offset(number);
        long difference = (page[at + words] & PLAYER_MASK) ^ player;
        for (int w = 0; w < words; w++) {
            difference |= page[at + w] ^ pieces[w];
        }
        return difference == 0;
    }

    /** The first page doubles until it is full size, so that a small level pays for a small table. */
    private long[] pageWithRoom(int at) {
        int index = size >>> PAGE_BITS;
        if (index == pages.length) {
            pages = Arrays.copyOf(pages, 2 * index);
        }
        if (pages[index] == null) {
            pages[index] = work.grow(new long[0], (words + 1) << PAGE_BITS);
        } else if (at == pages[index].length) {
            pages[index] = work.grow(pages[index], 4 * at);
        }
        return pages[index];
    }

    private void growSlots() {
        long[] old = slots;
        if (old.length == MOST_SLOTS) {
            throw new Work.Spent(Meter.Limit.MEMORY);
        }
        slots = work.grow(new long[0], 2 * old.length);
        int mask = slots.length - 1;
        for (long entry : old) {
            if (entry != 0) {
                int slot = home(entry, mask);
                while (slots[slot] != 0) {
                    slot = (slot + 1) & mask;
                }
                slots[slot] = entry;
            }
        }
        work.release((long) Long.BYTES * old.length);
        work.spend(GROWTH, old.length);
    }
}
