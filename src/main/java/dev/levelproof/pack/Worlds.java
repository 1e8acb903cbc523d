package dev.levelproof.pack;

import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Gives each level its world. A pack's first level is held back until the next level or the end of the file shows
 * whether it is the only one, since one-level files share the world of their folder.
 */
final class Worlds {
    private final ReadOptions options;
    private final Consumer<Level> next;
    private @Nullable Level held;
    private String pack = "";
    private @Nullable String named;
    private String folder = "";

    Worlds(ReadOptions options, Consumer<Level> next) {
        this.options = options;
        this.next = next;
    }

    /**
     * Takes the next level of a file. Its pack is another than the file if it says where it really stands.
     *
     * @param piped whether the file is a pipe, which lies in no folder
     */
    void add(Level level, String file, boolean piped) {
        Source source = level.source();
        if (held != null && source.pack().equals(pack)) {
            next.accept(held);
            held = null;
        }
        endFile();
        if (source.index() == 1 || !source.pack().equals(pack)) {
            pack = source.pack();
            named = nameFor(pack);
            named = named != null || pack.equals(file) ? named : nameFor(file);
        }
        if (named != null) {
            next.accept(level.inWorld(named));
        } else if (source.index() > 1 || (piped && (pack.equals(file) || isLive(file)))) {
            next.accept(level);
        } else {
            held = level;
        }
    }

    /** No more levels come from the file. */
    void endFile() {
        if (held != null) {
            String own = Source.folderOf(pack);
            // The levels of a folder share one string.
            folder = own.equals(folder) ? folder : own;
            next.accept(held.inWorld(folder));
            held = null;
        }
    }

    private @Nullable String nameFor(String path) {
        return options.settingsFor(path).layout().world();
    }

    private boolean isLive(String file) {
        return options.settingsFor(file).live();
    }
}
