package dev.levelproof.judge.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Numbers distinct texts in the order of their arrival, and compares them whole.
 *
 * <p>Boards use few symbols, so the first fifteen ASCII characters to be met take four bits each; any other takes an
 * escape and sixteen. A million 10x10 boards need about 90 MB, a third of what a hash map of strings would.
 */
final class TextIndex {
    private static final int ESCAPE = 0;
    private static final int LAST_CODE = 15;
    private static final int FREE = 0;

    private final byte[] codes = new byte[128];
    private int codesGiven;

    private final List<byte[]> texts = new ArrayList<>();
    /** Open addressing: a text's hash in the high half and its number plus one in the low, or {@link #FREE}. */
    private long[] slots = new long[64];

    private byte[] packing = new byte[256];
    private int nibbles;

    /** The number of an equal text seen before, or else the next free number. */
    int numberOf(String text) {
        byte[] packed = pack(text);
        int hash = Arrays.hashCode(packed);
        int slot = home(hash);
        for (; slots[slot] != FREE; slot = next(slot)) {
            int number = (int) slots[slot] - 1;
            if (hashIn(slots[slot]) == hash && Arrays.equals(texts.get(number), packed)) {
                return number;
            }
        }
        texts.add(packed);
        slots[slot] = (long) hash << 32 | texts.size();
        if (texts.size() > slots.length / 4 * 3) {
            grow();
        }
        return texts.size() - 1;
    }

    /** An odd count is padded with a lone escape, which no text can end in. */
    private byte[] pack(String text) {
        if (packing.length < 3 * text.length()) {
            packing = new byte[3 * text.length()];
        }
        nibbles = 0;
        for (int i = 0; i < text.length(); i++) {
            char symbol = text.charAt(i);
            int code = codeOf(symbol);
            append(code);
            for (int shift = 0; code == ESCAPE && shift < Character.SIZE; shift += 4) {
                append((symbol >> shift) & 15);
            }
        }
        return Arrays.copyOf(packing, (nibbles + 1) / 2);
    }

    private int codeOf(char symbol) {
        if (symbol >= codes.length) {
            return ESCAPE;
        }
        if (codes[symbol] == ESCAPE && codesGiven < LAST_CODE) {
            codes[symbol] = (byte) ++codesGiven;
        }
        return codes[symbol];
    }

    private void append(int nibble) {
        int at = nibbles / 2;
        packing[at] = (byte) (nibbles % 2 == 0 ? nibble : packing[at] | (nibble << 4));
        nibbles++;
    }

    private void grow() {
        long[] old = slots;
        slots = new long[old.length * 2];
        for (long entry : old) {
            if (entry != FREE) {
                int slot = home(hashIn(entry));
                while (slots[slot] != FREE) {
                    slot = next(slot);
                }
                slots[slot] = entry;
            }
        }
    }

    private int home(int hash) {
        return (hash * 0x9E3779B9) >>> Integer.numberOfLeadingZeros(slots.length - 1);
    }

    private int next(int slot) {
        return (slot + 1) & (slots.length - 1);
    }

    private static int hashIn(long entry) {
        return (int) (entry >> 32);
    }
}
