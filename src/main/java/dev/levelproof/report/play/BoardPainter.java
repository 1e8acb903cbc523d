package dev.levelproof.report.play;

import dev.levelproof.level.engine.Play;
import java.util.List;

/** Draws the board of a play for a terminal. One painter serves one play. */
public interface BoardPainter {
    /** The lines of the board as it is now. */
    List<String> paint(Play play);
}
