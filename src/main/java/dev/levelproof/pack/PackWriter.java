package dev.levelproof.pack;

import dev.levelproof.level.Footprint;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.level.notation.ScriptNotation;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.write.LevelWriter;
import dev.levelproof.pack.write.OuterWall;
import java.io.Closeable;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes levels as one pack, so that they read back as the same puzzles under any file name. */
public final class PackWriter implements Closeable {
    /** The notes that go into the header, if the levels share them. */
    private static final List<String> SHARED_KEYS = List.of(ProseLine.COLLECTION, ProseLine.AUTHOR, "copyright");

    /** How many bytes of levels are held back to see what they share. */
    private static final int MOST_HELD = 4 << 20;

    private final LevelWriter writer;
    private final Notations games;
    private final List<Level> held = new ArrayList<>();
    private long bytesHeld;
    private @Nullable List<Note> shared;

    PackWriter(LevelWriter writer, Notations games) {
        this.games = games;
        this.writer = writer;
    }

    /**
     * Adds a level.
     *
     * @throws PackException if it has rules of its own, or no rows, as when it stands for a file that was not read
     */
    public void write(Level level) throws IOException {
        if (level.rows().isEmpty()) {
            throw new PackException(PlainText.of("level " + level.source().index() + " of "
                    + level.source().pack() + " cannot be written, because its board could not be read"));
        }
        if (games.of(level.game()) instanceof ScriptNotation) {
            throw new PackException(PlainText.of("level " + level.source().index() + " of "
                    + level.source().pack() + " cannot be written, because a pack has no place for its game's rules"));
        }
        held.add(level);
        bytesHeld += shared == null ? Footprint.of(level) : 0;
        if (shared != null || bytesHeld > MOST_HELD) {
            writeHeld();
        }
    }

    private void writeHeld() throws IOException {
        if (shared == null) {
            shared = sharedNotes();
            String pack = held.isEmpty() ? "" : held.get(0).source().pack();
            String name = pack.replaceAll("^.*[/!]|\\.\\w+$|^-$", "");
            writer.start(name.isEmpty() ? "Levels" : name, shared);
        }
        for (Level level : held) {
            writer.write(OuterWall.drawnAround(level, games).withNotes(ownNotes(level, shared)));
        }
        held.clear();
    }

    private List<Note> sharedNotes() {
        List<Note> notes = new ArrayList<>();
        for (String key : SHARED_KEYS) {
            Note first = held.isEmpty() ? null : held.get(0).note(key).orElse(null);
            if (first != null && !first.value().isBlank() && held.stream().allMatch(level -> hasOnly(level, first))) {
                notes.add(first);
            }
        }
        return notes;
    }

    private static boolean hasOnly(Level level, Note note) {
        return level.notes().stream()
                .filter(own -> own.key().equalsIgnoreCase(note.key()))
                .map(Note::value)
                .toList()
                .equals(List.of(note.value()));
    }

    private List<Note> ownNotes(Level level, List<Note> shared) {
        List<Note> notes = new ArrayList<>(level.notes());
        for (Note note : shared) {
            if (hasOnly(level, note)) {
                notes.removeIf(own -> own.key().equalsIgnoreCase(note.key()));
            } else if (level.note(note.key()).isEmpty()) {
                notes.add(new Note(note.key(), "", 0));
            }
        }
        boolean named = level.note(ProseLine.GAME)
                .filter(note -> !note.value().isEmpty())
                .isPresent();
        if (level.game() != games.defaultGame() && !named) {
            notes.add(new Note("Game", level.game().id(), 0));
        }
        return notes;
    }

    /** Ends the pack and flushes it. The underlying writer stays open: it belongs to the caller. */
    @Override
    public void close() throws IOException {
        writeHeld();
        writer.end();
    }
}
