package dev.levelproof.store.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Collection;
import java.util.function.BiConsumer;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * Writes values as the bytes that {@link BlobReader} reads. Equal values give equal bytes.
 *
 * <p>A blob is its version, its fields and a checksum. Fields have no names, only an order, and a {@link #record}
 * groups some behind their length. A new field goes at the end of its record or blob, and is read with {@link
 * BlobReader#added}; that needs no new version, and what is stored stays as it is.
 */
public final class BlobWriter {
    /**
     * Version 1 states no version and gives records no length. It always starts with a length or a count, so later
     * versions are written below zero.
     */
    static final int VERSION = 2;

    private byte[] bytes = new byte[512];
    private int size;

    public BlobWriter() {
        number(-VERSION);
    }

    /** Seven bits a byte, lowest first, after the sign has been moved to the lowest bit. */
    public BlobWriter number(long value) {
        reserve(10);
        long rest = (value << 1) ^ (value >> 63);
        for (; (rest & ~0x7FL) != 0; rest >>>= 7) {
            bytes[size++] = (byte) (rest | 0x80);
        }
        bytes[size++] = (byte) rest;
        return this;
    }

    /** The bytes are reversed because a round number ends in zeros, which then take no room. */
    public BlobWriter decimal(double value) {
        return number(Long.reverseBytes(Double.doubleToLongBits(value)));
    }

    public BlobWriter flag(boolean value) {
        return number(value ? 1 : 0);
    }

    public BlobWriter text(String value) {
        return bytes(value.getBytes(UTF_8));
    }

    public BlobWriter bytes(byte[] value) {
        number(value.length);
        reserve(value.length);
        System.arraycopy(value, 0, bytes, size, value.length);
        size += value.length;
        return this;
    }

    /** By name, so that the order of an enum is free to change. */
    public BlobWriter constant(Enum<?> value) {
        return text(value.name());
    }

    public <T> BlobWriter optional(@Nullable T value, BiConsumer<BlobWriter, T> write) {
        flag(value != null);
        if (value != null) {
            write.accept(this, value);
        }
        return this;
    }

    public <T> BlobWriter list(Collection<T> values, BiConsumer<BlobWriter, T> write) {
        number(values.size());
        for (T value : values) {
            write.accept(this, value);
        }
        return this;
    }

    /** The fields that the action writes here, as a group that can grow. */
    public BlobWriter record(Runnable fields) {
        int start = size;
        fields.run();
        int length = size - start;
        // The length is written at the end only to make room for it, and to learn how much.
        int end = number(length).size;
        System.arraycopy(bytes, start, bytes, end - length, length);
        size = start;
        number(length);
        size = end;
        return this;
    }

    /** What was written, and its checksum: H2 keeps none of its pages, and a damaged verdict must not be believed. */
    public byte[] toBytes() {
        byte[] sealed = Arrays.copyOf(bytes, size + Integer.BYTES);
        ByteBuffer.wrap(sealed).putInt(size, checksum(bytes, size));
        return sealed;
    }

    static int checksum(byte[] bytes, int length) {
        CRC32 checksum = new CRC32();
        checksum.update(bytes, 0, length);
        return (int) checksum.getValue();
    }

    private void reserve(int more) {
        if (size + more > bytes.length) {
            bytes = Arrays.copyOf(bytes, Math.max(size + more, 2 * bytes.length));
        }
    }
}
