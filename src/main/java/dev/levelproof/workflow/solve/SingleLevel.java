package dev.levelproof.workflow.solve;

import dev.levelproof.config.UsageException;
import dev.levelproof.level.Level;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.report.Text;
import dev.levelproof.workflow.Input;

/** Finds the level of a command that takes exactly one. */
public final class SingleLevel {
    private SingleLevel() {}

    /** Reads all the input, and refuses a choice of none or of several. */
    public static Level among(LevelStream levels, LevelChoice choice) {
        Level first = null;
        Level last = null;
        long count = 0;
        for (Level level = levels.next(); level != null; level = levels.next()) {
            if (choice.admits(level)) {
                first = first == null ? level : first;
                last = level;
                count++;
            }
        }
        choice.requireFound();
        if (first == null || last == null) {
            throw Input.noLevelFound(levels.filesPassedOver());
        }
        if (count > 1) {
            String pack = first.source().pack();
            throw new UsageException(
                    pack.equals(last.source().pack())
                            ? "this is " + Text.count(count, "level") + " of " + pack + "; choose one, as in --level "
                                    + first.source().index()
                            : "this is " + Text.count(count, "level") + " of several packs; name one pack, such as "
                                    + pack + ", and choose a level with --level");
        }
        return first;
    }
}
