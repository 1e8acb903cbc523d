package dev.levelproof.pack.grid;

import dev.levelproof.level.Level;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import dev.levelproof.pack.draft.SyntaxException;
import dev.levelproof.pack.draft.UnreadGrids;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads levels by feeding the values of a file, one at a time, to a {@link BoardFinder}. */
abstract class ValueReader implements LevelReader {
    final PackContext pack;
    final BoardFinder finder;
    private @Nullable IOException failure;
    private boolean ended;

    ValueReader(PackContext pack, boolean isData) {
        this.pack = pack;
        this.finder = new BoardFinder(pack, isData);
    }

    /** Tells the finder of the next value or bracket, or gives false at the end. */
    abstract boolean step() throws IOException;

    @Override
    public final @Nullable Level next() throws IOException {
        Level level = finder.poll();
        while (level == null && !ended) {
            advance();
            level = finder.poll();
        }
        if (level == null && failure != null) {
            throw failure;
        }
        return level;
    }

    private void advance() throws IOException {
        try {
            ended = !step();
            if (ended) {
                finder.endFile();
            }
        } catch (IOException e) {
            ended = true;
            finder.abandon();
            // A broken file of settings costs no level.
            boolean harmless =
                    e instanceof SyntaxException && finder.count() == 0 && !UnreadGrids.mayHoldAny(pack.head());
            failure = harmless ? null : e;
        }
    }
}
