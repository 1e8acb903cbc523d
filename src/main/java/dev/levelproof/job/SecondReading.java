package dev.levelproof.job;

import dev.levelproof.judge.loop.LevelFeed;
import dev.levelproof.judge.loop.LevelTask;
import dev.levelproof.judge.loop.TaskSource;
import dev.levelproof.pack.LevelStream;
import dev.levelproof.pack.Packs;
import java.io.InputStream;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The input once more, opened only when a step comes to read it. The reader's remarks are not repeated. */
final class SecondReading implements TaskSource, AutoCloseable {
    private final JobSettings settings;
    private final CacheKeys keys;
    private @Nullable LevelStream levels;
    private @Nullable LevelFeed feed;

    SecondReading(JobSettings settings, CacheKeys keys) {
        this.settings = settings;
        this.keys = keys;
    }

    @Override
    public List<LevelTask> take(int most, Duration longestWait) {
        if (feed == null) {
            levels = Packs.open(
                    settings.paths(), settings.judging().read(), InputStream.nullInputStream(), remark -> {});
            feed = new LevelFeed(levels::next, keys::next);
        }
        return feed.take(most, longestWait);
    }

    @Override
    public boolean isExhausted() {
        return feed != null && feed.isExhausted();
    }

    @Override
    public void close() {
        if (feed != null && levels != null) {
            feed.close();
            levels.close();
        }
    }
}
