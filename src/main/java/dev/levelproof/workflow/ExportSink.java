package dev.levelproof.workflow;

import dev.levelproof.judge.DifficultyRange;
import dev.levelproof.judge.Duplicates;
import dev.levelproof.judge.Judge;
import dev.levelproof.judge.LevelFault;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Verdict;
import dev.levelproof.pack.PackWriter;
import dev.levelproof.report.Text;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Filters, sorts and writes the levels of one export. Each is written, or counted under why it was not. */
final class ExportSink implements ResultSink {

    private enum Reason {
        REPEAT("as repeats"),
        VERDICT("by verdict"),
        DIFFICULTY("by difficulty"),
        UNREADABLE("as unreadable"),
        FAULT("after an internal fault");

        private final String words;

        Reason(String words) {
            this.words = words;
        }
    }

    private record Ranked(double rank, Level level) {}

    private final ExportSelection selection;
    private final @Nullable DifficultyRange range;
    private final PackWriter writer;
    private final Frontend frontend;
    private final Duplicates duplicates = new Duplicates();
    private final List<Ranked> toSort = new ArrayList<>();
    private final Map<Reason, Long> leftOut = new EnumMap<>(Reason.class);
    private long read;
    private long written;
    private boolean misread;

    ExportSink(ExportSelection selection, PackWriter writer, Frontend frontend) {
        this.selection = selection;
        this.range = selection.range();
        this.writer = writer;
        this.frontend = frontend;
    }

    /** Whether a level gets past the filters that need no solving. Each level is shown to this first, and once. */
    boolean admits(Level level) {
        read++;
        if (selection.excludes(Verdict.INVALID) && ReadFaults.areExpected(level)) {
            leaveOut(Reason.VERDICT);
            return false;
        }
        misread |= !level.faults().isEmpty();
        boolean writable = !level.rows().isEmpty() && !selection.excludes(Verdict.INVALID) && range == null;
        frontend.mentionFaults(level, writable ? "exported as far as it was read" : "not exported");
        if (level.rows().isEmpty()) {
            leaveOut(Reason.UNREADABLE);
            return false;
        }
        if (!selection.filtersResults() && isRepeat(level)) {
            leaveOut(Reason.REPEAT);
            return false;
        }
        return true;
    }

    @Override
    public void write(Result result) {
        Difficulty difficulty = result.outcome().difficulty();
        Solution solution = result.outcome().solution();
        Level level = selection.addsSolutions() && solution != null
                ? Judge.engineOf(result.level().game()).withSolution(result.level(), solution)
                : result.level();
        if (selection.excludes(result.verdict())) {
            leaveOut(Reason.VERDICT);
        } else if (range != null && (difficulty == null || !range.holds(difficulty))) {
            leaveOut(Reason.DIFFICULTY);
        } else if (selection.filtersResults() && isRepeat(level)) {
            leaveOut(Reason.REPEAT);
        } else if (selection.order() == ExportSelection.Order.INPUT) {
            put(level);
        } else {
            int sign = selection.order() == ExportSelection.Order.HARDEST ? -1 : 1;
            toSort.add(new Ranked(difficulty == null ? Double.POSITIVE_INFINITY : sign * difficulty.score(), level));
        }
    }

    @Override
    public void fault(LevelFault fault) {
        frontend.fault(fault);
        leaveOut(Reason.FAULT);
    }

    /** Writes a level as it is. */
    void put(Level level) {
        try {
            writer.write(level);
            written++;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Writes the levels that were waiting to be sorted. Equal ratings keep their input order. */
    void finish() {
        toSort.sort(Comparator.comparingDouble(Ranked::rank));
        toSort.forEach(ranked -> put(ranked.level()));
    }

    boolean isInputEmpty() {
        return read == 0;
    }

    /** Anything but a pass means that something is missing which no filter was asked to leave out. */
    Conclusion conclusion() {
        return leftOut.containsKey(Reason.FAULT) ? Conclusion.INCOMPLETE : Conclusion.failedIf(misread);
    }

    String summary() {
        return "Exported " + (written == read ? "" : Text.grouped(written) + " of ") + Text.count(read, "level");
    }

    String leftOut() {
        return leftOut.isEmpty()
                ? ""
                : leftOut.entrySet().stream()
                        .map(entry -> Text.grouped(entry.getValue()) + " " + entry.getKey().words)
                        .collect(Collectors.joining(", ", "; left out ", ""));
    }

    /** Only levels that pass every other filter are asked about, so that a copy that is left out displaces none. */
    private boolean isRepeat(Level level) {
        return selection.unique() && duplicates.earlierCopyOf(level).isPresent();
    }

    private void leaveOut(Reason reason) {
        leftOut.merge(reason, 1L, Long::sum);
    }
}
