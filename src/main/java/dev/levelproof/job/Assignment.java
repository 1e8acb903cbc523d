package dev.levelproof.job;

import dev.levelproof.judge.Policy;
import dev.levelproof.judge.Shard;
import dev.levelproof.level.Budget;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Optimize;
import dev.levelproof.report.Text;
import dev.levelproof.store.Run;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * What {@code validate} is asked to do.
 *
 * @param version of Levelproof
 * @param build the version with the commit that it was built from, which workers must share
 * @param paths as they were given
 * @param useCache whether the outcomes of earlier runs may be used
 * @param remote whether workers judge the levels, in place of this process's threads
 */
public record Assignment(
        String version,
        String build,
        List<String> paths,
        Budget budget,
        Optimize optimize,
        int threads,
        Policy policy,
        FailOn failOn,
        Shard shard,
        boolean useCache,
        boolean remote,
        Reports reports) {

    /** What is stored with the run, and must be the same for an interrupted run to be resumed. */
    Run.Request request() {
        Map<String, String> settings = new LinkedHashMap<>();
        Duration timeLimit = budget.timeLimit();
        if (timeLimit != null) {
            long millis = timeLimit.toMillis();
            settings.put("Time limit", millis % 1000 == 0 ? millis / 1000 + "s" : millis + "ms");
        }
        if (budget.effort() != Budget.UNLIMITED) {
            settings.put("Effort", Text.grouped(budget.effort()));
        }
        settings.put("Optimize", optimize.name().toLowerCase(Locale.ROOT));
        if (!useCache) {
            settings.put("Cache", "not used");
        }
        return new Run.Request(version, paths, settings, failOn, shard.index(), shard.count());
    }
}
