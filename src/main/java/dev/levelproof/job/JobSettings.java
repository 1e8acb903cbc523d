package dev.levelproof.job;

import dev.levelproof.config.Settings;
import dev.levelproof.config.Version;
import dev.levelproof.judge.Shard;
import dev.levelproof.level.Level;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.report.Text;
import dev.levelproof.store.Run;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What {@code validate} is asked to do.
 *
 * @param paths as they were given, or the default
 * @param judging what {@code solve} would be asked as well
 * @param useCache whether the outcomes of earlier runs may be used
 * @param remote whether workers judge the levels, in place of this process's threads
 * @param input hands over all levels once more, or none where they cannot be read twice
 * @param retryFor the time in all for more tries of the unknown levels, or null for none
 * @param label what the run is to be called
 */
public record JobSettings(
        List<String> paths,
        Settings judging,
        boolean useCache,
        boolean remote,
        @Nullable Duration retryFor,
        @Nullable String label,
        Reports reports,
        Consumer<Consumer<Level>> input) {

    /** What is stored with the run, and must be the same for an interrupted run to be resumed. */
    Run.Request request() {
        Map<String, String> settings = new LinkedHashMap<>();
        Budget budget = judging.budget();
        Shard shard = judging.shard();
        Duration timeLimit = budget.timeLimit();
        if (timeLimit != null) {
            settings.put("Time limit", asOption(timeLimit));
        }
        if (budget.effort() != Budget.UNLIMITED) {
            settings.put("Effort", Text.grouped(budget.effort()));
        }
        settings.put("Optimize", judging.optimize().name().toLowerCase(Locale.ROOT));
        if (retryFor != null) {
            settings.put("Retry for", asOption(retryFor));
        }
        if (!useCache) {
            settings.put("Cache", "not used");
        }
        return new Run.Request(Version.number(), paths, settings, judging.failOn(), shard.index(), shard.count());
    }

    private static String asOption(Duration time) {
        long millis = time.toMillis();
        return millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms";
    }
}
