package dev.levelproof.judge;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.engine.Failures;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.notes.Expectation;
import dev.levelproof.judge.notes.Limit;
import dev.levelproof.judge.notes.MisspeltNote;
import dev.levelproof.judge.notes.Par;
import dev.levelproof.judge.notes.ParCheck;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.GameEngine.StoredReplay;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.notation.NoteKeys;
import dev.levelproof.level.rule.BudgetSpent;
import dev.levelproof.level.rule.SharedRules;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Judges one level in two steps. {@link #solve} is the costly one and depends on content and {@link SearchInputs}
 * alone, so its outcome may be cached. {@link #review} reads what stands around the board, and is done in every run.
 */
public final class Judge {
    private Judge() {}

    /**
     * Takes both steps on the calling thread.
     *
     * @throws LevelFault if Levelproof itself fails
     */
    public static Result judge(Level level, SolveOptions options) {
        long start = System.nanoTime();
        Outcome outcome = solve(level, options);
        return review(level, outcome, options.budget(), false, (System.nanoTime() - start) / 1e9);
    }

    /**
     * Finds the verdict on a level's content, and solutions as short as its {@link Par} and {@link Limit} ask for.
     *
     * @throws LevelFault if Levelproof itself fails
     */
    public static Outcome solve(Level level, SolveOptions options) {
        if (!level.faults().isEmpty()) {
            return Outcome.of(Verdict.INVALID, level.faults());
        }
        try {
            return new LevelSearch(level, options).run();
        } catch (RuntimeException | Error e) {
            if (!Failures.isOutOfMemory(e)) {
                throw new LevelFault(level, e);
            }
            // The search's tables became garbage as it unwound, so the run can go on.
            Meter meter = options.startMeter();
            meter.stop(Meter.Limit.MEMORY);
            return Outcome.of(Verdict.UNKNOWN, List.of(BudgetSpent.of(meter)));
        }
    }

    /**
     * Checks a level's stored solutions and notes against its outcome. The result's outcome differs from the one given
     * where a stored solution proves an unknown level, or a note cannot be understood.
     *
     * @param budget the level's, of which its search has left enough for the stored solutions
     * @throws LevelFault if Levelproof itself fails
     */
    public static Result review(Level level, Outcome outcome, Budget budget, boolean cached, double seconds) {
        try {
            List<Finding> remarks = new ArrayList<>();
            Outcome reviewed = withNotesUnderstood(level, outcome);
            if (reviewed.verdict() == Verdict.INVALID) {
                remarks.addAll(likelierGames(level, outcome));
            } else {
                StoredReplay stored = Engines.of(level.game()).replayStored(level, budget);
                reviewed = withStoredSolutions(reviewed, stored.working());
                if (reviewed.solution() != null) {
                    uncheckedNeeds(level, outcome).ifPresent(remarks::add);
                }
                if (reviewed.verdict().isLost()) {
                    reviewed = Engines.of(level.game()).withUndo(level, reviewed);
                }
                remarks.addAll(stored.findings());
                remarks.addAll(ParCheck.check(level, reviewed, stored.working()));
                NoLongerSolved.check(level, reviewed.verdict(), stored).ifPresent(remarks::add);
            }
            remarks.addAll(MisspeltNote.check(level));
            remarks.addAll(level.remarks());
            remarks.addAll(0, reviewed.findings());
            return new Result(level, reviewed, Expectation.apply(level, reviewed.verdict(), remarks), cached, seconds);
        } catch (RuntimeException e) {
            throw new LevelFault(level, e);
        }
    }

    /** Only a search by a file of rules checks the note, and only if that search has solved the level itself. */
    private static Optional<Finding> uncheckedNeeds(Level level, Outcome searched) {
        if (level.note(NoteKeys.NEEDS).isEmpty() || (level.objects() != null && searched.solution() != null)) {
            return Optional.empty();
        }
        return Optional.of(SharedRules.UNVERIFIED_NEEDS.finding(
                level.objects() == null
                        ? "\"Needs:\" can be checked only in a game with rules of its own; play the level with"
                                + " --mechanics, or give the note another key"
                        : "what the level needs is open, as its search gave up; allow more time or memory"));
    }

    /** An invalid level that names no game may have been read as one of the wrong game. */
    private static List<Finding> likelierGames(Level level, Outcome outcome) {
        return level.gameStated() || outcome.verdict() != Verdict.INVALID
                ? List.of()
                : Arrays.stream(Game.values())
                        .flatMap(game -> Engines.of(game).recognise(level).stream())
                        .toList();
    }

    private static Outcome withNotesUnderstood(Level level, Outcome outcome) {
        List<Finding> badNotes = new ArrayList<>();
        Expectation.badNote(level).ifPresent(badNotes::add);
        badNotes.addAll(Par.badNotes(level));
        badNotes.addAll(Limit.badNotes(level));
        badNotes.addAll(Engines.of(level.game()).badNotes(level));
        if (badNotes.isEmpty()) {
            return outcome;
        }
        if (outcome.verdict() == Verdict.INVALID) {
            badNotes.addAll(0, outcome.findings());
        }
        return Outcome.of(Verdict.INVALID, badNotes);
    }

    static Outcome withStoredSolutions(Outcome outcome, List<Solution> working) {
        if (working.isEmpty() || outcome.verdict() == Verdict.SOLVED) {
            return outcome;
        }
        if (outcome.verdict().isLost()) {
            throw new IllegalStateException("a stored solution solves a level judged " + outcome.verdict());
        }
        List<Finding> stillTrue = outcome.findings().stream()
                .filter(finding -> !finding.rule().equals(BudgetSpent.RULE.id()))
                .toList();
        return Outcome.solved(working.get(0), stillTrue).withBestSpot(outcome.bestSpot());
    }
}
