package dev.levelproof.pack;

import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import java.util.ArrayList;
import java.util.List;

/** What every format writes with a level, so that it reads back the same under any file name. */
final class WrittenNotes {
    private WrittenNotes() {}

    /**
     * The level's notes, and one that names its game where that is needed.
     *
     * @throws PackException if the level has no board to write
     */
    static List<Note> of(Level level) {
        if (level.rows().isEmpty()) {
            throw new PackException(PlainText.of("level " + level.source().index() + " of "
                    + level.source().pack() + " cannot be written, because its board could not be read"));
        }
        List<Note> notes = new ArrayList<>(level.notes());
        boolean named =
                level.note(Remark.GAME).filter(note -> !note.value().isEmpty()).isPresent();
        if (level.game() != Game.SOKOBAN && !named) {
            notes.add(new Note("Game", level.game().id(), 0));
        }
        return notes;
    }
}
