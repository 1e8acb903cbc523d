package dev.levelproof.workflow.playtest;

import dev.levelproof.level.Playtest;

/**
 * A row of a playtest file, or several that name a level alike. What it does not state is empty.
 *
 * @param line of the first row
 * @param count how many rows it stands for
 */
record PlaytestRow(long line, long count, String id, String title, String pack, Playtest playtest) {
    PlaytestRow plus(PlaytestRow later) {
        return new PlaytestRow(line, count + later.count, id, title, pack, playtest.plus(later.playtest));
    }

    /** How the row names its level. */
    String describe() {
        return (id.isEmpty() ? "the title '" + title : "the Id '" + id)
                + (pack.isEmpty() ? "'" : "' in the pack '" + pack + "'");
    }
}
