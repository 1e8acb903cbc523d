package dev.levelproof.store.codec;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Mechanics;
import dev.levelproof.level.Note;
import dev.levelproof.level.ObjectGrid;
import dev.levelproof.level.Source;
import dev.levelproof.level.StoredSolution;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A level as bytes. Databases hold them, so fields are only ever added, as {@link BlobWriter} says. */
public final class LevelCodec {
    private LevelCodec() {}

    /** Of its mechanics only the hash is written. */
    public static void write(BlobWriter out, Level level) {
        out.record(() -> out.text(level.source().pack())
                .number(level.source().index())
                .number(level.source().line())
                .number(level.source().margin())
                .optional(level.title(), BlobWriter::text)
                .constant(level.game())
                .flag(level.gameStated())
                .list(level.rows(), BlobWriter::text)
                .list(
                        level.notes(),
                        (to, note) -> to.text(note.key()).text(note.value()).number(note.line()))
                .list(
                        level.solutions(),
                        (to, stored) ->
                                to.text(stored.title()).text(stored.moves()).number(stored.line()))
                .list(level.faults(), OutcomeCodec::writeFinding)
                .list(level.remarks(), OutcomeCodec::writeFinding)
                .optional(level.mechanics(), (to, mechanics) -> to.text(mechanics.hash()))
                .optional(
                        level.objects(),
                        (to, grid) -> to.list(grid.palette(), BlobWriter::text).list(grid.rows(), BlobWriter::text))
                .optional(level.source().sharesWorld() ? level.source().world() : null, BlobWriter::text));
    }

    /** A level whose mechanics, if it has any, are looked up by their hash. */
    public static Level read(BlobReader in, Function<String, @Nullable Mechanics> byHash) {
        return in.record(() -> {
            Level level = readWithoutWorld(in, byHash);
            String world = in.addedOptional(BlobReader::text);
            return world == null ? level : level.inWorld(world);
        });
    }

    private static Level readWithoutWorld(BlobReader in, Function<String, @Nullable Mechanics> byHash) {
        return new Level(
                new Source(in.text(), in.integer(), in.integer(), in.integer()),
                in.optional(BlobReader::text),
                in.constant(Game.class),
                in.flag(),
                in.list(BlobReader::text),
                in.list(from -> new Note(from.text(), from.text(), from.integer())),
                in.list(from -> new StoredSolution(from.text(), from.text(), from.integer())),
                in.list(OutcomeCodec::readFinding),
                in.added(from -> from.list(OutcomeCodec::readFinding), List.of()),
                in.addedOptional(from -> present(byHash.apply(from.text()))),
                in.addedOptional(from -> new ObjectGrid(from.list(BlobReader::text), from.list(BlobReader::text))),
                null);
    }

    private static Mechanics present(@Nullable Mechanics mechanics) {
        if (mechanics == null) {
            throw new BlobReader.Damaged();
        }
        return mechanics;
    }
}
