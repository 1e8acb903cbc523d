package dev.levelproof.cli;

import dev.levelproof.judge.DifficultyRange;
import dev.levelproof.judge.Duplicates;
import dev.levelproof.judge.LevelFault;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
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

/** One run of {@code export}. Every level is either written or counted under the reason why it was not. */
final class Export implements OrderedRun.Sink {
    private static final String PLAN_NOTE = "Plan";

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

    private final ExportOptions options;
    private final @Nullable DifficultyRange range;
    private final PackWriter writer;
    private final Console console;
    private final Duplicates duplicates = new Duplicates();
    private final List<Ranked> toSort = new ArrayList<>();
    private final Map<Reason, Long> leftOut = new EnumMap<>(Reason.class);
    private long read;
    private long written;
    private boolean misread;

    Export(ExportOptions options, PackWriter writer, Console console) {
        this.options = options;
        this.range = options.range();
        this.writer = writer;
        this.console = console;
    }

    /** Whether a level gets past the filters that need no solving. Each level is shown to this first, and once. */
    boolean admits(Level level) {
        read++;
        if (isFilteredOut(Verdict.INVALID) && ReadFaults.areExpected(level)) {
            leaveOut(Reason.VERDICT);
            return false;
        }
        misread |= !level.faults().isEmpty();
        boolean writable = !level.rows().isEmpty() && !isFilteredOut(Verdict.INVALID) && range == null;
        console.mentionFaults(level, writable ? "exported as far as it was read" : "not exported");
        if (level.rows().isEmpty()) {
            leaveOut(Reason.UNREADABLE);
            return false;
        }
        if (options.unique && duplicates.earlierCopyOf(level).isPresent()) {
            leaveOut(Reason.REPEAT);
            return false;
        }
        return true;
    }

    @Override
    public void write(Result result) {
        Difficulty difficulty = result.outcome().difficulty();
        Level level = options.noSolutions
                ? result.level()
                : with(result.level(), result.outcome().solution());
        if (isFilteredOut(result.verdict())) {
            leaveOut(Reason.VERDICT);
        } else if (range != null && (difficulty == null || !range.holds(difficulty))) {
            leaveOut(Reason.DIFFICULTY);
        } else if (options.order == ExportOptions.Order.INPUT) {
            put(level);
        } else {
            int sign = options.order == ExportOptions.Order.HARDEST ? -1 : 1;
            toSort.add(new Ranked(difficulty == null ? Double.POSITIVE_INFINITY : sign * difficulty.score(), level));
        }
    }

    @Override
    public void fault(LevelFault fault) {
        console.fault(String.valueOf(fault.getMessage()), fault);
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

    /** Anything but {@link ExitCode#PASSED} means that something is missing which no filter was asked to leave out. */
    int exitCode() {
        if (leftOut.containsKey(Reason.FAULT)) {
            return ExitCode.FAULT;
        }
        return misread ? ExitCode.FAILED : ExitCode.PASSED;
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

    private boolean isFilteredOut(Verdict verdict) {
        return !options.verdicts.isEmpty() && !options.verdicts.contains(verdict);
    }

    private void leaveOut(Reason reason) {
        leftOut.merge(reason, 1L, Long::sum);
    }

    /** Pack formats have no place for a bomb plan, so it becomes a note. */
    private static Level with(Level level, @Nullable Solution solution) {
        List<Note> notes = new ArrayList<>(level.notes());
        List<StoredSolution> solutions = new ArrayList<>(level.solutions());
        if (solution instanceof Solution.Moves moves
                && solutions.stream().noneMatch(stored -> stored.moves().equalsIgnoreCase(moves.lurd()))) {
            solutions.add(new StoredSolution("Solution " + moves.moves() + "/" + moves.pushes(), moves.lurd(), 0));
        } else if (solution instanceof Solution.Plan plan) {
            notes.removeIf(note -> note.key().equalsIgnoreCase(PLAN_NOTE));
            String cells =
                    plan.bombs().stream().map(bomb -> bomb.cell().toString()).collect(Collectors.joining(" "));
            notes.add(new Note(PLAN_NOTE, cells, 0));
        }
        return new Level(
                level.source(),
                level.title(),
                level.game(),
                level.gameStated(),
                level.rows(),
                notes,
                solutions,
                level.faults());
    }
}
