package dev.levelproof.pack;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.pack.draft.LevelWriter;
import dev.levelproof.pack.draft.ProseLine;
import dev.levelproof.pack.io.PlainText;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Writes levels as one pack, so that they read back the same under any file name. */
public final class PackWriter implements Closeable {
    private final LevelWriter writer;

    PackWriter(LevelWriter writer) {
        this.writer = writer;
    }

    /**
     * Adds a level.
     *
     * @throws PackException if it has no rows, as when it stands for a file that could not be read
     */
    public void write(Level level) throws IOException {
        if (level.rows().isEmpty()) {
            throw new PackException(PlainText.of("level " + level.source().index() + " of "
                    + level.source().pack() + " cannot be written, because its board could not be read"));
        }
        List<Note> notes = new ArrayList<>(level.notes());
        boolean named = level.note(ProseLine.GAME)
                .filter(note -> !note.value().isEmpty())
                .isPresent();
        if (level.game() != Game.SOKOBAN && !named) {
            notes.add(new Note("Game", level.game().id(), 0));
        }
        writer.write(level, notes);
    }

    /** Ends the pack and flushes it. The underlying writer stays open: it belongs to the caller. */
    @Override
    public void close() throws IOException {
        writer.end();
    }
}
