package dev.levelproof.store.codec;

import dev.levelproof.level.Finding;

/** A finding as bytes. */
public final class FindingCodec {
    private FindingCodec() {}

    public static void write(BlobWriter out, Finding finding) {
        OutcomeCodec.writeFinding(out, finding);
    }

    public static Finding read(BlobReader in) {
        return OutcomeCodec.readFinding(in);
    }
}
