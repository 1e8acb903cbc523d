package dev.levelproof.workflow.stats;

import dev.levelproof.config.UsageException;
import dev.levelproof.judge.engine.Failures;
import dev.levelproof.level.Verdict;
import dev.levelproof.report.TableWriter;
import dev.levelproof.report.Text;
import dev.levelproof.report.diff.Change;
import dev.levelproof.report.diff.RunDiff;
import dev.levelproof.report.diff.Snapshot;
import dev.levelproof.store.Run;
import dev.levelproof.store.RunResults;
import dev.levelproof.store.database.Database;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The levels whose difficulty an edit has changed between two runs. Versions of a level are matched as in a diff. An
 * untouched board whose rating has moved with a new model has not got harder, and is not among them.
 */
public final class DifficultyChanges {
    private final Run earlier;
    private final Run later;
    private final List<Step> steps = new ArrayList<>();
    private long noLongerSolved;

    private record Step(Snapshot before, Snapshot after, double change) {}

    public DifficultyChanges(Database database, Run earlier, Run later) {
        this.earlier = earlier;
        this.later = later;
        RunResults olds = new RunResults(database, earlier.id());
        RunResults news = new RunResults(database, later.id());
        List<Change> changes = RunDiff.between(
                        only(olds, news), only(news, olds), Runtime.getRuntime().maxMemory() / 2)
                .orElseThrow(() -> new UsageException("too many levels differ between run " + earlier.id() + " and run "
                        + later.id() + " to match them in memory; " + Failures.MEMORY_ADVICE));
        for (Change change : changes) {
            Snapshot before = change.before();
            Snapshot after = change.after();
            if (before != null && after != null) {
                compare(before, after);
            }
        }
        steps.sort(Comparator.comparingDouble(Step::change).reversed());
    }

    private static RunDiff.Results only(RunResults results, RunResults others) {
        return action -> results.withoutThoseSharedWith(others).forEach(stored -> action.accept(stored.result()));
    }

    private void compare(Snapshot before, Snapshot after) {
        Number was = before.difficulty();
        Number now = after.difficulty();
        noLongerSolved += before.verdict() == Verdict.SOLVED && after.verdict() != Verdict.SOLVED ? 1 : 0;
        if (was != null && now != null && !before.isSamePuzzleAs(after)) {
            long tenths = Math.round(10 * (now.doubleValue() - was.doubleValue()));
            if (tenths != 0) {
                steps.add(new Step(before, after, tenths / 10.0));
            }
        }
    }

    /** A row a level, from the one that got harder most to the one that got easier most. */
    public void write(TableWriter table) {
        table.columns(List.of(
                "pack", "level_index", "title", "change", "difficulty", "old_difficulty", "length", "old_length"));
        for (Step step : steps) {
            Snapshot level = step.after();
            table.row(Arrays.<@Nullable Object>asList(
                    level.pack(),
                    level.index(),
                    level.title(),
                    step.change(),
                    level.difficulty(),
                    step.before().difficulty(),
                    lengthOf(level),
                    lengthOf(step.before())));
        }
        table.finish();
    }

    private static @Nullable Integer lengthOf(Snapshot level) {
        return level.lengths().get(level.leadingUnit());
    }

    public String summary() {
        long harder = steps.stream().filter(step -> step.change() > 0).count();
        String label = earlier.origin().label();
        return "From run " + earlier.id() + " (" + (label == null ? "" : label + ", ")
                + LocalDate.ofInstant(earlier.started(), ZoneOffset.UTC) + ") to run " + later.id() + ", "
                + Text.count(harder, "level") + " got harder and " + Text.grouped(steps.size() - harder) + " easier"
                + (steps.stream().anyMatch(step -> step.after().difficultyCaveat() != null)
                        ? ", some by an estimate that is not fitted to their rules"
                        : "")
                + (noLongerSolved == 0
                        ? ""
                        : "; " + Text.grouped(noLongerSolved) + (noLongerSolved == 1 ? " is" : " are")
                                + " no longer solved: see 'diff run:" + earlier.id() + " run:" + later.id() + "'");
    }
}
