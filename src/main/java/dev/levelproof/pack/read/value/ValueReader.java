package dev.levelproof.pack.read.value;

import dev.levelproof.level.Level;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.locate.value.BoardFinder;
import dev.levelproof.pack.parse.value.SyntaxException;
import dev.levelproof.pack.parse.value.ValueEvent;
import dev.levelproof.pack.parse.value.ValueStream;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Reads levels by feeding the values of a file, one at a time, to a {@link BoardFinder}. */
final class ValueReader implements LevelReader {
    private final ValueStream values;
    private final PackContext pack;
    private final BoardFinder finder;
    private @Nullable IOException failure;
    private boolean ended;

    ValueReader(ValueStream values, PackContext pack, boolean isData) {
        this.values = values;
        this.pack = pack;
        this.finder = finderOf(pack, isData);
    }

    static BoardFinder finderOf(PackContext pack, boolean isData) {
        return new BoardFinder(pack.legend(), pack, isData, () -> new FieldsBeside(pack));
    }

    @Override
    public @Nullable Level next() throws IOException {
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
            ValueEvent event = values.next();
            ended = event == null;
            if (event == null) {
                finder.endFile();
            } else {
                finder.accept(event);
            }
        } catch (IOException e) {
            ended = true;
            finder.abandon();
            // A broken file of settings costs no level.
            boolean harmless =
                    e instanceof SyntaxException && finder.count() == 0 && !BoardEvidence.mayHoldBoards(pack.head());
            failure = harmless ? null : e;
        }
    }

    @Override
    public int line() {
        return values.line();
    }
}
