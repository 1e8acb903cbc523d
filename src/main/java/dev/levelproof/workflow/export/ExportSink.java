package dev.levelproof.workflow.export;

import dev.levelproof.judge.compare.Duplicates;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.loop.ResultSink;
import dev.levelproof.judge.policy.DifficultyRange;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.FailOn;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.notation.ScriptNotation;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.parse.text.ProseLine;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.report.Text;
import dev.levelproof.workflow.Conclusion;
import dev.levelproof.workflow.Frontend;
import dev.levelproof.workflow.ReadFaults;
import dev.levelproof.workflow.output.FileForm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Filters, samples, sorts and writes the levels of one export. Each is written, or counted under why it was not. */
final class ExportSink implements ResultSink {
    private enum Reason {
        REPEAT("as repeats"),
        VERDICT("by verdict"),
        FAILING("as they would fail a run (--fail-on never keeps them)"),
        NOT_SOLVED("as not solved"),
        FINDING("by findings"),
        LENGTH("by the length of their solution"),
        DIFFICULTY("by difficulty"),
        UNRATED("as unrated"),
        LIMIT("beyond the limit"),
        UNREADABLE("as unreadable"),
        OWN_RULES("as no format of export holds their game's rules; 'levelproof fix' stores solutions in the game"),
        FAULT("after an internal fault");

        private final String words;

        Reason(String words) {
            this.words = words;
        }
    }

    /** Ends the reading and judging once no further level can be written, so the input may be endless. */
    static final class LimitReached extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /**
     * A level that has been read.
     *
     * @param misread whether it has faults that nobody expected
     * @param refusal null if it was admitted
     */
    private record Arrival(
            Level level, boolean misread, @Nullable Reason refusal, Map<String, @Nullable Object> others) {}

    private final ExportSelection selection;
    private final FailOn failOn;
    private final OtherFields otherFields = new OtherFields();
    private final LostFields lost = new LostFields();
    private final ExportFormat.Output output;
    private final String fileName;
    private final Frontend frontend;
    private final Set<String> ids = new HashSet<>();
    private final Duplicates duplicates = new Duplicates();
    private final ExportShortlist shortlist;
    private final Map<Reason, Long> leftOut = new EnumMap<>(Reason.class);

    /** Reading runs ahead of judging by chance, so a level counts only once all before it are dealt with. */
    private final Deque<Arrival> uncounted = new ArrayDeque<>();

    private Consumer<Level> seen = level -> {};

    /** Is told of each level that is left out or cut short though nobody asked for that. */
    private Consumer<Level> dropped = level -> {};

    private long read;
    private long written;
    private boolean misread;
    private @Nullable String repeatedId;

    /** A level is left out if a finding of it reaches {@code failOn}. */
    ExportSink(
            ExportSelection selection, FailOn failOn, ExportFormat.Output output, String fileName, Frontend frontend) {
        this.fileName = fileName.toLowerCase(Locale.ROOT);
        this.failOn = failOn;
        this.selection = selection;
        this.output = output;
        this.frontend = frontend;
        this.shortlist = new ExportShortlist(selection);
    }

    void onRead(Consumer<Level> action) {
        seen = action;
    }

    void onDropped(Consumer<Level> action) {
        dropped = action;
    }

    OtherFields otherFields() {
        return otherFields;
    }

    /** Whether a level gets past the filters that need no solving. Each level is shown to this first, and once. */
    boolean admits(Level level) {
        boolean expected = selection.excludes(Verdict.INVALID) && ReadFaults.areExpected(level);
        Reason refusal = expected ? Reason.VERDICT : refusalOf(level);
        uncounted.add(new Arrival(level, !expected && !level.faults().isEmpty(), refusal, otherFields.take(level)));
        countRefusals();
        return refusal == null;
    }

    private @Nullable Reason refusalOf(Level level) {
        if (level.rows().isEmpty()) {
            return Reason.UNREADABLE;
        }
        if (Engines.notations().of(level.game()) instanceof ScriptNotation) {
            return Reason.OWN_RULES;
        }
        return !filtersResults() && isRepeat(level) ? Reason.REPEAT : null;
    }

    private boolean filtersResults() {
        return selection.filtersResults() || failOn != FailOn.NEVER;
    }

    /** Whoever names a verdict other than SOLVED wants its levels, though they fail. */
    private boolean mayFail(Verdict verdict) {
        return failOn == FailOn.NEVER
                || (verdict != Verdict.SOLVED && selection.verdicts().contains(verdict));
    }

    private void countRefusals() {
        while (!uncounted.isEmpty() && uncounted.element().refusal() != null) {
            countNext();
        }
    }

    /** Gives the other fields of the level's record. */
    private Map<String, @Nullable Object> countNext() {
        Arrival arrival = uncounted.remove();
        read++;
        Level level = arrival.level();
        seen.accept(level);
        if (arrival.misread()) {
            misread = true;
            boolean writable = !level.rows().isEmpty()
                    && arrival.refusal() != Reason.OWN_RULES
                    && !selection.excludes(Verdict.INVALID)
                    && mayFail(Verdict.INVALID)
                    && selection.filter().lengths().isEmpty()
                    && !selection.excludesUnrated();
            frontend.mentionFaults(level, writable ? "exported as far as it was read" : "not exported");
        }
        if (arrival.misread() || arrival.refusal() == Reason.UNREADABLE || arrival.refusal() == Reason.OWN_RULES) {
            dropped.accept(level);
        }
        if (arrival.refusal() != null) {
            leaveOut(arrival.refusal());
        }
        if (LevelReader.NOT_OF_A_LEVEL.containsAll(arrival.others().keySet())) {
            lost.addUnread(level);
        }
        Map<String, @Nullable Object> others = new LinkedHashMap<>(arrival.others());
        for (String field : arrival.others().keySet()) {
            if (LevelReader.NOT_OF_A_LEVEL.contains(field)) {
                lost.add(field, level);
                others.remove(field);
            }
        }
        return others;
    }

    @Override
    public void write(Result result) {
        Map<String, @Nullable Object> others = countNext();
        Reason refusal = refusalOf(result);
        Solution solution = result.outcome().solution();
        if (refusal == Reason.FAILING && selection.filter().failOn() == null) {
            dropped.accept(result.level());
        }
        if (refusal != null) {
            leaveOut(refusal);
        } else if (selection.addsSolutions() && solution != null) {
            keep(Engines.of(result.level().game()).withSolution(result.level(), solution), result.outcome(), others);
        } else {
            keep(result.level(), result.outcome(), others);
        }
        countRefusals();
    }

    private @Nullable Reason refusalOf(Result result) {
        Difficulty difficulty = result.outcome().difficulty();
        DifficultyRange range = selection.range();
        if (selection.excludes(result.verdict())) {
            return Reason.VERDICT;
        }
        boolean solved = result.verdict() == Verdict.SOLVED;
        if (selection.excludesUnrated() && difficulty == null) {
            return solved ? Reason.UNRATED : Reason.NOT_SOLVED;
        }
        if (range != null && difficulty != null && !range.holds(difficulty)) {
            return Reason.DIFFICULTY;
        }
        ExportFilter filter = selection.filter();
        if (!mayFail(result.verdict()) && filter.fails(result, failOn)) {
            return Reason.FAILING;
        }
        if (!filter.admitsFindings(result)) {
            return Reason.FINDING;
        }
        if (!filter.admitsLength(result)) {
            return solved ? Reason.LENGTH : Reason.NOT_SOLVED;
        }
        return filtersResults() && isRepeat(result.level()) ? Reason.REPEAT : null;
    }

    @Override
    public void fault(LevelFault fault) {
        dropped.accept(uncounted.element().level());
        countNext();
        frontend.fault(fault);
        leaveOut(Reason.FAULT);
        countRefusals();
    }

    /** Takes an admitted level that needs no judging. */
    void put(Level level) {
        keep(level, null, countNext());
    }

    private void keep(Level level, @Nullable Outcome outcome, Map<String, @Nullable Object> others) {
        if (!selection.streams()) {
            shortlist.offer(level, outcome, outcome == null ? null : outcome.difficulty(), others);
            return;
        }
        emit(level, outcome, others);
        if (stoppedAtLimit()) {
            throw new LimitReached();
        }
    }

    private void emit(Level level, @Nullable Outcome outcome, Map<String, @Nullable Object> others) {
        try {
            output.write(selection.format().holdsOutcomes() ? level : forPack(level, others), outcome, others);
            written++;
            String id = level.id();
            if (repeatedId == null && id != null && !ids.add(id)) {
                repeatedId = id;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** A pack has a place for a comment, and for no other field. */
    private Level forPack(Level level, Map<String, @Nullable Object> others) {
        List<Note> notes = new ArrayList<>(level.notes());
        others.forEach((field, value) -> {
            if (field.equals(LevelReader.COMMENT) && value instanceof String text) {
                notes.add(0, new Note("Comment", text, 0));
            } else {
                lost.add(field, level);
            }
        });
        if (level.note(ProseLine.GAME).filter(note -> !note.value().isEmpty()).isEmpty()
                && isNamedForOtherGame(level)) {
            notes.add(new Note("Game", level.game().id(), 0));
        }
        if (selection.format().form() == FileForm.TEXT_PACK
                && level.solutions().stream().anyMatch(ExportSink::losesHeading)) {
            lost.addHeading(level);
        }
        return level.withNotes(notes);
    }

    /** A file's ending decides the game of the levels that do not name theirs. */
    private boolean isNamedForOtherGame(Level level) {
        return Engines.notations().all().stream()
                .filter(game -> game != Engines.notations().of(level.game()))
                .flatMap(game -> game.endings().stream())
                .anyMatch(fileName::endsWith);
    }

    /** A text pack heads all moves with "Solution". A heading of one word says no more than that. */
    private static boolean losesHeading(StoredSolution solution) {
        return !solution.title().startsWith("Solution") && solution.title().contains(" ");
    }

    /** What to tell if levels of several worlds brought the same id into the one that the output is. */
    Optional<String> repeatedId() {
        return Optional.ofNullable(repeatedId)
                .map(id -> "warning: several exported levels have the Id '" + PlainText.title(id)
                        + "', which is a duplicate-id in one pack; give each its own");
    }

    /** A warning for each kind of field or text that was read and not written. */
    List<String> losses() {
        return lost.warnings();
    }

    /** Writes the levels that were waiting to be sampled or sorted. */
    void finish() {
        List<ExportShortlist.Entry> chosen = shortlist.chosen();
        chosen.forEach(entry -> emit(entry.level(), entry.outcome(), entry.others()));
        if (shortlist.offered() > chosen.size()) {
            leftOut.put(Reason.LIMIT, shortlist.offered() - chosen.size());
        }
    }

    boolean isInputEmpty() {
        return read == 0;
    }

    boolean isOutputEmpty() {
        return written == 0;
    }

    private boolean stoppedAtLimit() {
        return selection.streams() && written == selection.limit();
    }

    /** Anything but a pass means that something is missing which no filter was asked to leave out. */
    Conclusion conclusion() {
        return leftOut.containsKey(Reason.FAULT)
                ? Conclusion.INCOMPLETE
                : Conclusion.failedIf(misread || leftOut.containsKey(Reason.OWN_RULES));
    }

    String summary() {
        return "Exported " + (written == read ? "" : Text.grouped(written) + " of ") + Text.count(read, "level");
    }

    /** What to tell if fewer levels were written than the limit allows. */
    Optional<String> shortfall() {
        return selection.limit() == Long.MAX_VALUE || written == selection.limit()
                ? Optional.empty()
                : Optional.of("warning: " + Text.grouped(selection.limit() - written) + " short of --limit "
                        + selection.limit() + "; give more levels" + (leftOut.isEmpty() ? "" : ", or fewer filters"));
    }

    String leftOut() {
        String reasons = leftOut.entrySet().stream()
                .map(entry -> Text.grouped(entry.getValue()) + " " + entry.getKey().words)
                .collect(Collectors.joining(", "));
        return (reasons.isEmpty() ? "" : "; left out " + reasons) + (stoppedAtLimit() ? "; stopped at the limit" : "");
    }

    /** Only levels that pass every other filter are asked about, so that a copy that is left out displaces none. */
    private boolean isRepeat(Level level) {
        return selection.unique() && duplicates.earlierCopyOf(level).isPresent();
    }

    private void leaveOut(Reason reason) {
        leftOut.merge(reason, 1L, Long::sum);
    }
}
