package dev.levelproof.store.codec;

import dev.levelproof.level.Tries;

/** The count of a level's searches as bytes. */
public final class TriesCodec {
    private TriesCodec() {}

    public static BlobWriter write(BlobWriter out, Tries tries) {
        return out.record(
                () -> out.number(tries.count()).decimal(tries.seconds()).number(tries.effort()));
    }

    public static Tries read(BlobReader in) {
        return in.record(() -> new Tries(in.integer(), in.decimal(), in.number()));
    }
}
