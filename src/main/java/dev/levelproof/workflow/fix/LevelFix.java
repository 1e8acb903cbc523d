package dev.levelproof.workflow.fix;

import dev.levelproof.edit.LevelEdit;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.notes.Limit;
import dev.levelproof.judge.notes.Par;
import dev.levelproof.level.LengthBounds;
import dev.levelproof.level.Level;
import dev.levelproof.level.Note;
import dev.levelproof.level.Result;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.GameEngine;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Works out what {@code fix} changes about one solved level, and puts it into words. */
final class LevelFix {
    private static final String STALE = "the stale solution";
    private static final String TOO_LONG = "the solution that misses the par";

    /** A solution in a note is figures, or the word for an empty one. */
    private static final Pattern WORD = Pattern.compile("(?iU)(?<!\\p{L})(?!none\\b)\\p{L}");

    private final List<LengthBounds> parBounds;
    private final Level level;
    private final Budget budget;
    private final Map<List<StoredSolution>, GameEngine.StoredReplay> replays = new HashMap<>();
    private final GameEngine engine;
    private final List<LevelEdit.Change> changes = new ArrayList<>();
    private final List<String> made = new ArrayList<>();
    private final List<String> left = new ArrayList<>();

    /** The figures of the pars, as they will stand. */
    private final List<Par> pars;

    LevelFix(Result result, Budget budget) {
        this.budget = budget;
        this.parBounds = result.outcome().parBounds();
        this.level = result.level();
        this.engine = Engines.of(level.game());
        this.pars = new ArrayList<>(Par.of(level));
    }

    /** Whether a stored solution is stale or not confirmed, or there is none that meets the par. */
    static boolean lacksSolution(Level level, Budget budget) {
        GameEngine.StoredReplay stored = Engines.of(level.game()).replayStored(level, budget);
        List<Par> pars = Par.of(level);
        return lacksSolution(stored)
                || stored.working().stream().allMatch(solution -> ParSolution.met(solution, pars) < pars.size());
    }

    private static boolean lacksSolution(GameEngine.StoredReplay stored) {
        return stored.working().isEmpty() || !stored.findings().isEmpty();
    }

    /** Replaces each stale solution, or one that misses the par, or adds one. One that may yet work stays. */
    void setSolution(Solution found) {
        GameEngine.StoredReplay stored = replay(level);
        if (!stored.complete()) {
            left.add("its stored solution could not be replayed to the end; allow more time");
        } else if (lacksSolution(stored) || mostMet(level) < pars.size()) {
            storeBest(found);
        }
    }

    /** A second replay that ran out of time would contradict the first, so each is made once. */
    private GameEngine.StoredReplay replay(Level storing) {
        return replays.computeIfAbsent(storing.solutions(), unseen -> engine.replayStored(storing, budget));
    }

    /** The solution meets the par, or else the limit, if it can. */
    private void storeBest(Solution found) {
        Stream<Par> figures = pars.isEmpty()
                ? Limit.of(level).stream().map(limit -> new Par(limit.length(), limit.unit(), limit.line()))
                : pars.stream();
        List<Par> reached = figures.filter(par -> parBounds.stream()
                        .anyMatch(bounds -> bounds.unit() == par.unit() && bounds.atMost() <= par.length()))
                .toList();
        ParSolution.choose(level, found, reached, budget)
                .ifPresentOrElse(
                        this::store,
                        () -> left.add(
                                "a solution that meets its par or limit was not found a second time; allow more time"));
    }

    private void store(Solution solution) {
        if (solution.text().isEmpty()) {
            return;
        }
        String length = "one of " + lengthOf(solution);
        Optional<String> key = engine.solutionNote();
        boolean stale = isStale(level);
        if (!stale && replay(level).working().isEmpty()) {
            changes.add(
                    key.isPresent()
                            ? new LevelEdit.AddNote(key.get(), solution.text())
                            : new LevelEdit.AddMoves(solution));
            made.add("add a solution of " + lengthOf(solution));
        } else if (!stale && ParSolution.met(solution, pars) <= mostMet(level)) {
            return;
        } else if (key.isPresent()) {
            Note old = level.note(key.get()).orElseThrow();
            if (WORD.matcher(old.value()).find()) {
                left.add("the note '" + key.get() + ":' on line " + old.line() + " holds words, which would be lost;"
                        + " give it another key, or delete it");
            } else {
                change(old.line(), stale ? STALE : TOO_LONG, new LevelEdit.SetNote(old, solution.text()), length);
            }
        } else {
            for (StoredSolution old : stale ? staleSolutions() : List.of(furthestFromPar())) {
                change(old.line(), stale ? STALE : TOO_LONG, new LevelEdit.ReplaceMoves(old, solution, engine), length);
            }
        }
    }

    private static String lengthOf(Solution solution) {
        return solution.units().stream()
                .map(unit -> unit.count(solution.length(unit)))
                .collect(Collectors.joining(", "));
    }

    private List<StoredSolution> staleSolutions() {
        return level.solutions().stream()
                .filter(stored -> isStale(level.withSolutions(List.of(stored))))
                .toList();
    }

    /** Of solutions that all work, only this one gives way. */
    private StoredSolution furthestFromPar() {
        return Collections.min(
                level.solutions(), Comparator.comparingLong(stored -> mostMet(level.withSolutions(List.of(stored)))));
    }

    /** The most figures of the pars that one stored solution meets. */
    private long mostMet(Level storing) {
        return replay(storing).working().stream()
                .mapToLong(solution -> ParSolution.met(solution, pars))
                .max()
                .orElse(0);
    }

    private boolean isStale(Level storing) {
        return replay(storing).complete() && !replay(storing).findings().isEmpty();
    }

    /** Sets each figure of a par that is refuted to the best that is known. A limit is the designer's, and stays. */
    void setPars() {
        level.notes(Par.KEY).forEach(this::setPar);
    }

    private void setPar(Note note) {
        List<Par> stated = Par.in(note, level);
        Map<Integer, Integer> figures = new HashMap<>();
        List<String> before = new ArrayList<>();
        List<String> after = new ArrayList<>();
        for (int place = 0; place < stated.size(); place++) {
            Par par = stated.get(place);
            for (LengthBounds bounds : parBounds) {
                if (bounds.unit() == par.unit() && par.isRefutedBy(bounds)) {
                    figures.put(place, bounds.atMost());
                    if (note.line() > 0) {
                        pars.set(pars.indexOf(par), new Par(bounds.atMost(), par.unit(), par.line()));
                    }
                    before.add(par.unit().count(par.length()));
                    after.add(par.unit().count(bounds.atMost()) + (bounds.isExact() ? "" : " (the best found)"));
                }
            }
        }
        if (!figures.isEmpty()) {
            change(
                    note.line(),
                    "the par of " + String.join(", ", before),
                    new LevelEdit.SetFigures(note, figures),
                    String.join(", ", after));
        }
    }

    private void change(int line, String old, LevelEdit.Change change, String replacement) {
        if (line == 0) {
            left.add(old + " does not stand in this file; replace it with " + replacement + " where it does");
        } else {
            changes.add(change);
            made.add("replace " + old + " with " + replacement);
        }
    }

    /** Drops each change that cannot be written, and gives the reasons. A par can be mended without its solution. */
    List<String> withdraw(Function<LevelEdit, Optional<String>> objectionTo) {
        List<String> objections = new ArrayList<>();
        for (int i = changes.size() - 1; i >= 0; i--) {
            Optional<String> objection = objectionTo.apply(new LevelEdit(level, List.of(changes.get(i))));
            if (objection.isPresent()) {
                objections.add(0, objection.get());
                changes.remove(i);
                made.remove(i);
            }
        }
        return objections.stream().distinct().toList();
    }

    LevelEdit edit() {
        return new LevelEdit(level, changes);
    }

    /** The changes, each as an order. */
    List<String> made() {
        return made;
    }

    /** What is wrong and cannot be changed. */
    List<String> left() {
        return left;
    }
}
