package dev.levelproof.store;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;

/**
 * A result as bytes, less what differs between the runs that share it. Databases hold them, so a change of the layout
 * needs a migration.
 */
final class ResultCodec {
    private ResultCodec() {}

    static byte[] write(Result result) {
        Packer out = new Packer();
        writeLevel(out, result.level());
        return OutcomeCodec.write(out, result.outcome())
                .list(result.findings(), OutcomeCodec::writeFinding)
                .toBytes();
    }

    static Result read(byte[] bytes, boolean cached, double seconds) {
        Unpacker in = new Unpacker(bytes);
        return new Result(readLevel(in), OutcomeCodec.read(in), in.list(OutcomeCodec::readFinding), cached, seconds);
    }

    static void writeLevel(Packer out, Level level) {
        Source source = level.source();
        out.text(source.pack())
                .number(source.index())
                .number(source.line())
                .number(source.margin())
                .optional(level.title(), Packer::text)
                .constant(level.game())
                .flag(level.gameStated())
                .list(level.rows(), Packer::text)
                .list(
                        level.notes(),
                        (to, note) -> to.text(note.key()).text(note.value()).number(note.line()))
                .list(
                        level.solutions(),
                        (to, stored) ->
                                to.text(stored.title()).text(stored.moves()).number(stored.line()))
                .list(level.faults(), OutcomeCodec::writeFinding);
    }

    static Level readLevel(Unpacker in) {
        return new Level(
                new Source(in.text(), in.integer(), in.integer(), in.integer()),
                in.optional(Unpacker::text),
                Game.valueOf(in.text()),
                in.flag(),
                in.list(Unpacker::text),
                in.list(from -> new Note(from.text(), from.text(), from.integer())),
                in.list(from -> new StoredSolution(from.text(), from.text(), from.integer())),
                in.list(OutcomeCodec::readFinding));
    }
}
