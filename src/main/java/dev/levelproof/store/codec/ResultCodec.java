package dev.levelproof.store.codec;

import dev.levelproof.level.Certification;
import dev.levelproof.level.Mechanics;
import dev.levelproof.level.Result;
import dev.levelproof.level.Tries;
import java.util.Map;

/** A result as bytes, less what differs between the runs that share it. */
public final class ResultCodec {
    private ResultCodec() {}

    public static byte[] write(Result result) {
        BlobWriter out = new BlobWriter();
        LevelCodec.write(out, result.level());
        Tries tries = result.tries();
        // A single search is told by its row's seconds, which runs that share the bytes need not agree on.
        return OutcomeCodec.write(out, result.outcome())
                .list(result.findings(), OutcomeCodec::writeFinding)
                .optional(tries != null && tries.count() > 1 ? tries : null, TriesCodec::write)
                .optional(result.certification(), (to, made) -> to.optional(made.file(), BlobWriter::text))
                .toBytes();
    }

    public static Result read(byte[] bytes, Map<String, Mechanics> byHash, boolean cached, double seconds) {
        BlobReader in = new BlobReader(bytes);
        return new Result(
                LevelCodec.read(in, byHash::get),
                OutcomeCodec.read(in),
                in.list(OutcomeCodec::readFinding),
                cached,
                seconds,
                in.addedOptional(TriesCodec::read),
                in.addedOptional(from -> new Certification(from.optional(BlobReader::text))));
    }
}
