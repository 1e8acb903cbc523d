package dev.levelproof.store.codec;

import dev.levelproof.level.LengthBounds;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Unit;

/** An outcome's par bounds and guides as bytes. The cache needs them; a stored result has its findings instead. */
public final class AidsCodec {
    private AidsCodec() {}

    public static BlobWriter write(BlobWriter out, Outcome outcome) {
        return out.record(() -> out.list(
                        outcome.parBounds(),
                        (to, bounds) -> to.constant(bounds.unit())
                                .number(bounds.atLeast())
                                .number(bounds.atMost()))
                .number(outcome.guides()));
    }

    /** The outcome with what was written of it. */
    public static Outcome read(BlobReader in, Outcome outcome) {
        return in.record(() -> outcome.withParBounds(
                        in.list(from -> new LengthBounds(from.constant(Unit.class), from.integer(), from.integer())))
                .withGuides(in.integer()));
    }
}
