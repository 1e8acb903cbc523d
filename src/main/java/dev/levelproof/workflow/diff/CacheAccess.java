package dev.levelproof.workflow.diff;

import dev.levelproof.config.Settings;
import dev.levelproof.judge.loop.Cache;
import dev.levelproof.level.Level;
import java.util.function.Consumer;

/** Lends a workflow what a database knows. */
public interface CacheAccess {
    CacheAccess NONE = (settings, input, work) -> work.accept(Cache.NONE);

    /**
     * Keeps a cache open for the length of some work.
     *
     * @param input hands over all levels of the work's input once more
     */
    void use(Settings settings, Consumer<Consumer<Level>> input, Consumer<Cache> work);
}
