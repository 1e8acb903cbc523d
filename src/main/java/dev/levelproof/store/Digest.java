package dev.levelproof.store;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A SHA-256 of some values, wide enough to stand for them. */
public final class Digest {
    private final byte[] bytes;

    public Digest(byte[] bytes) {
        this.bytes = bytes;
    }

    /** Its first eight bytes: enough to find things by, not to tell them apart. */
    public long fingerprint() {
        return ByteBuffer.wrap(bytes).getLong();
    }

    public byte[] bytes() {
        return bytes;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Digest digest && Arrays.equals(bytes, digest.bytes);
    }

    @Override
    public int hashCode() {
        return Long.hashCode(fingerprint());
    }

    /** Makes one digest after another. Each value goes in with its length, so that values cannot run together. */
    public static final class Builder {
        private final MessageDigest sha;
        private final ByteBuffer number = ByteBuffer.allocate(Long.BYTES);

        public Builder() {
            try {
                sha = MessageDigest.getInstance("SHA-256");
            } catch (NoSuchAlgorithmException e) {
                throw new IllegalStateException("Every JDK has SHA-256", e);
            }
        }

        public Builder add(long value) {
            sha.update(number.putLong(0, value).array());
            return this;
        }

        public Builder add(String text) {
            return add(text.getBytes(UTF_8));
        }

        public Builder add(byte[] bytes) {
            add(bytes.length);
            sha.update(bytes);
            return this;
        }

        /** The digest of what was added since the last one. */
        public Digest build() {
            return new Digest(sha.digest());
        }
    }
}
