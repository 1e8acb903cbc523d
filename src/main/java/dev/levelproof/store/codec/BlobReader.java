package dev.levelproof.store.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Reads what {@link BlobWriter} wrote, in this version or an earlier one. */
public final class BlobReader {
    private final byte[] bytes;
    private final int version;
    private int next;
    /** Of the record that is being read, or of the blob. */
    private int end;

    /** The bytes are not those that were written. */
    public static final class Damaged extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** The bytes are whole, but hold something that only a later Levelproof knows. */
    public static final class TooNew extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    public BlobReader(byte[] bytes) {
        int length = bytes.length - Integer.BYTES;
        if (length < 0 || ByteBuffer.wrap(bytes).getInt(length) != BlobWriter.checksum(bytes, length)) {
            throw new Damaged();
        }
        this.bytes = bytes;
        this.end = length;
        int first = integer();
        this.version = first < 0 ? -first : 1;
        if (version == 1) {
            next = 0;
        } else if (version > BlobWriter.VERSION) {
            throw new TooNew();
        }
    }

    public long number() {
        long value = 0;
        for (int shift = 0; ; shift += 7) {
            byte part = bytes[next++];
            value |= (part & 0x7FL) << shift;
            if (part >= 0) {
                return (value >>> 1) ^ -(value & 1);
            }
        }
    }

    public int integer() {
        return Math.toIntExact(number());
    }

    public double decimal() {
        return Double.longBitsToDouble(Long.reverseBytes(number()));
    }

    public boolean flag() {
        return number() != 0;
    }

    public String text() {
        int length = integer();
        next += length;
        return new String(bytes, next - length, length, UTF_8);
    }

    public byte[] bytes() {
        int length = integer();
        next += length;
        return Arrays.copyOfRange(bytes, next - length, next);
    }

    public <E extends Enum<E>> E constant(Class<E> type) {
        try {
            return Enum.valueOf(type, text());
        } catch (IllegalArgumentException e) {
            throw new TooNew();
        }
    }

    /** What the action makes of a record's fields. Any that it leaves unread are passed over. */
    public <T> T record(Supplier<T> fields) {
        if (version == 1) {
            return fields.get();
        }
        int outerEnd = end;
        int length = integer();
        end = next + length;
        T value = fields.get();
        next = end;
        end = outerEnd;
        return value;
    }

    /** A field that records did not always have, or what stands for it in one that was written without. */
    public <T extends @Nullable Object> T added(Function<BlobReader, T> read, T absent) {
        return version > 1 && next < end ? read.apply(this) : absent;
    }

    /** An optional field that records did not always have. */
    public <T> @Nullable T addedOptional(Function<BlobReader, T> read) {
        return added(BlobReader::flag, false) ? read.apply(this) : null;
    }

    public <T> @Nullable T optional(Function<BlobReader, T> read) {
        return flag() ? read.apply(this) : null;
    }

    public <T> List<T> list(Function<BlobReader, T> read) {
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
