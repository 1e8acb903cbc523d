package dev.levelproof.report.play;

import dev.levelproof.level.Level;
import dev.levelproof.level.engine.Play;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** Writes the steps of one play, in order. */
public interface PlayWriter {
    /** Comes at the start and after each move, while the play's board is that of the step. */
    void write(Step step, Play play) throws IOException;

    /**
     * How far a play has come.
     *
     * @param moves all that were asked for
     * @param number how many of them have been made
     * @param obstacle why the rules forbade the latest, if they did
     * @param last whether the moves have run out or the level is won
     */
    record Step(
            Level level, String moves, int number, @Nullable String obstacle, boolean last) {
        /** Of the latest move, in lower case. There is none at the start. */
        char letter() {
            return Character.toLowerCase(moves.charAt(number - 1));
        }
    }
}
