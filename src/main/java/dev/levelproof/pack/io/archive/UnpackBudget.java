package dev.levelproof.pack.io.archive;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import java.io.IOException;
import java.io.InputStream;

/** Weighs all that is unpacked from one file, at any depth, against the size of the file. */
public final class UnpackBudget {
    private long packed;
    private long unpacked;

    static boolean isAllowed(long packedBytes, long unpackedBytes) {
        return (unpackedBytes - Limits.FREE_EXPANSION) / Limits.EXPANSION_RATIO <= packedBytes;
    }

    static LimitExceeded refusal() {
        return new LimitExceeded("it unpacks to more than " + (Limits.FREE_EXPANSION >> 20) + " MiB plus "
                + Limits.EXPANSION_RATIO + " times its size; if that is meant, unpack it first");
    }

    /** Counts bytes of the file itself. */
    void earn(long bytes) {
        packed += bytes;
    }

    boolean canAfford(long bytes) {
        return isAllowed(packed, unpacked + bytes);
    }

    /** Whether the limit has been passed, so that nothing more may be unpacked. */
    public boolean isSpent() {
        return !canAfford(0);
    }

    /** The file's own bytes, counted as they are read. */
    public InputStream earning(InputStream in) {
        return new WatchedStream(in) {
            @Override
            void saw(byte[] bytes, int offset, int length) {
                earn(length);
            }
        };
    }

    /** Unpacked bytes, which fail once they are too many. */
    public InputStream spending(InputStream in) {
        return new WatchedStream(in) {
            @Override
            void saw(byte[] bytes, int offset, int length) throws IOException {
                unpacked += length;
                if (isSpent()) {
                    throw refusal();
                }
            }
        };
    }
}
