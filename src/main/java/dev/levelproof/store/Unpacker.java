package dev.levelproof.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Reads what {@link Packer} wrote. */
final class Unpacker {
    private final byte[] bytes;
    private int next;

    /** The bytes are not those that were written. */
    static final class Damaged extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    Unpacker(byte[] bytes) {
        int length = bytes.length - Integer.BYTES;
        if (length < 0 || ByteBuffer.wrap(bytes).getInt(length) != Packer.checksum(bytes, length)) {
            throw new Damaged();
        }
        this.bytes = bytes;
    }

    long number() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte part = bytes[next++];
            value |= (part & 0x7FL) << shift;
            if (part >= 0) {
                return (value >>> 1) ^ -(value & 1);
            }
        }
    }

    int integer() {
        return Math.toIntExact(number());
    }

    double decimal() {
        return Double.longBitsToDouble(Long.reverseBytes(number()));
    }

    boolean flag() {
        return number() != 0;
    }

    String text() {
        int length = integer();
        next += length;
        return new String(bytes, next - length, length, UTF_8);
    }

    byte[] bytes() {
        int length = integer();
        next += length;
        return Arrays.copyOfRange(bytes, next - length, next);
    }

    <T> @Nullable T optional(Function<Unpacker, T> read) {
        return flag() ? read.apply(this) : null;
    }

    <T> List<T> list(Function<Unpacker, T> read) {
        int size = integer();
        if (size == 0) {
            return List.of();
        }
        List<T> values = new ArrayList<>(size);
        for (int i = 0; i < size; i++) {
            values.add(read.apply(this));
        }
        return values;
    }
}
