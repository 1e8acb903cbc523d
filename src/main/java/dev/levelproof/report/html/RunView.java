package dev.levelproof.report.html;

import dev.levelproof.level.Cell;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Playtest;
import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.engine.Picture;
import dev.levelproof.level.rule.Rule;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** All that the HTML report needs to know of one run. What grows with the number of levels is streamed. */
public interface RunView {
    int TREND_RUNS = 30;

    Facts facts();

    /** Hands over every result once, in input order. */
    void forEachResult(Consumer<Result> action);

    /** How many levels were read but have no result, because Levelproof itself failed on them. */
    default long levelsWithoutResult() {
        return 0;
    }

    /** Hands over what differs from {@link Facts#previousRun()}, in any order; nothing if there is no such run. */
    void forEachChange(Consumer<Change> action);

    /** Whether more differs from the run before than memory can hold, so that no change is handed over. */
    boolean hasTooManyChanges();

    /** Completed runs up to and including this one, oldest first. The report shows the last {@value #TREND_RUNS}. */
    List<Totals> trend();

    /** The catalogue, for the summary and remedy of each finding. */
    List<Rule> rules();

    /** How real players did on the level, if that is known. */
    default @Nullable Playtest playtestOf(Level level) {
        return null;
    }

    /** What the level's game adds to its rows. */
    Optional<Picture> picture(Level level, Outcome outcome);

    /**
     * What is true of the run as a whole.
     *
     * @param passed whether the run exits with 0
     * @param previousRun the completed run before this one, if there is one
     * @param paths the input, as it was given
     * @param settings what else a reader needs to repeat the run, in order, such as "Time limit" and "10s"
     */
    record Facts(
            long id,
            Instant started,
            Duration took,
            boolean passed,
            FailOn failOn,
            @Nullable Long previousRun,
            List<String> paths,
            Map<String, String> settings) {}

    /**
     * One run of the trend.
     *
     * @param verdicts how many levels got each verdict; one that no level got may be left out
     * @param meanDifficulty of the levels that have one
     */
    record Totals(
            long id,
            Instant started,
            boolean passed,
            Map<Verdict, Long> verdicts,
            @Nullable Double meanDifficulty) {

        public long levels() {
            return verdicts.values().stream().mapToLong(Long::longValue).sum();
        }
    }

    /**
     * A level that differs from the run before. It is named as in this run, unless it was removed.
     *
     * @param description in a designer's words, such as "now needs 9 pushes, was 31"; may be empty
     * @param edit the cells that were changed; none if the board is the same or was redrawn
     * @param advice why the level is lost, and how to repair it
     */
    record Change(
            Kind kind,
            String pack,
            int index,
            int line,
            @Nullable String title,
            String description,
            List<Cell> edit,
            List<String> advice) {

        /** In the order of the report, which is the order of urgency. */
        public enum Kind {
            /** It was solved and is not now, or it fails the run and did not before. */
            BROKEN,
            /** The reverse of {@link #BROKEN}. */
            FIXED,
            CHANGED,
            ADDED,
            REMOVED
        }
    }
}
