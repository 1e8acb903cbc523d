package dev.levelproof.store.codec;

import dev.levelproof.level.Outcome;

/** An outcome's par bounds and guides as bytes. The cache needs them; a stored result has its findings instead. */
public final class SearchExtrasCodec {
    private SearchExtrasCodec() {}

    public static BlobWriter write(BlobWriter out, Outcome outcome) {
        return out.record(
                () -> out.list(outcome.parBounds(), OutcomeCodec::writeBounds).number(outcome.guides()));
    }

    /** The outcome with what was written of it. */
    public static Outcome read(BlobReader in, Outcome outcome) {
        return in.record(
                () -> outcome.withParBounds(in.list(OutcomeCodec::readBounds)).withGuides(in.integer()));
    }
}
