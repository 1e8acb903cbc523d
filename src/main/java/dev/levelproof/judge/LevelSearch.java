package dev.levelproof.judge;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.notes.LengthTarget;
import dev.levelproof.level.LengthBounds;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.level.engine.GameEngine.StoredReplay;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.notation.NoteKeys;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The searches of one level: for its verdict, and then for a solution that meets each {@link LengthTarget}.
 * They share the time limit. Each has the whole effort, so that what one finds does not depend on what another spent.
 *
 * <p>An earlier version is history, which another database may lack. So it may decide a level that would be unknown
 * without it, and must change nothing else.
 */
final class LevelSearch {
    /** A level that is decided within this effort has no use for a guide. */
    private static final long GLANCE = 100_000;

    private static final long LONGEST_SHORT_SEARCH = 1_000_000;

    private final Level whole;

    /** The level as it is searched: a stored solution that is too slow to replay would use up the search's time. */
    private final Level level;

    private final Level unguided;
    private final GameEngine engine;
    private final SolveOptions options;
    private final long startNanos = System.nanoTime();

    /** Null unless the level has rules of its own, by which a replay can take any time. */
    private final @Nullable StoredReplay replayed;

    /** How long {@link Judge#review} will take over the same replay. */
    private final long reservedNanos;

    LevelSearch(Level level, SolveOptions options) {
        this.whole = level;
        this.engine = Engines.of(level.game());
        this.options = options;
        boolean mayBeSlow = level.objects() != null && !level.solutions().isEmpty();
        this.replayed = mayBeSlow ? engine.replayStored(level, options.budget()) : null;
        this.reservedNanos = mayBeSlow ? System.nanoTime() - startNanos : 0;
        this.level = replayed == null || replayed.complete()
                ? level
                : level.withSolutions(replayed.working().stream()
                        .map(solution -> new StoredSolution("", solution.text(), 0))
                        .toList());
        this.unguided = level.earlier() == null ? this.level : this.level.withEarlier(null);
    }

    Outcome run() {
        List<LengthTarget> targets = LengthTarget.of(level);
        Outcome outcome;
        if (level.earlier() == null) {
            outcome = replayed == null ? engine.solve(level, options) : search(level, 1);
        } else {
            outcome = isEasy() ? search(unguided, 1) : searchGuided(targets.size());
        }
        if (outcome.verdict() == Verdict.UNKNOWN) {
            return outcome.withGuides(SearchInputs.guidesOf(whole));
        }
        Solution solution = outcome.solution();
        return solution == null || targets.isEmpty()
                ? outcome
                : outcome.withParBounds(searchTargets(solution, targets));
    }

    private boolean isEasy() {
        Budget share = share(2);
        Budget glance = new Budget(share.timeLimit(), Math.min(GLANCE, share.effort()), share.memoryBytes());
        return engine.solve(withoutNeeds(), bare(glance, Optimize.NONE)).verdict() != Verdict.UNKNOWN;
    }

    /** The search without the guide follows where the guide was no help, or where a par would be held against it. */
    private Outcome searchGuided(int pars) {
        Outcome guided = SearchInputs.earlierStillWorking(level, share(1))
                .map(old -> Judge.withStoredSolutions(search(engine.withSolution(level, old), 1), List.of(old)))
                .orElseGet(() -> search(level, 1));
        boolean unknown = guided.verdict() == Verdict.UNKNOWN;
        if (!hasTime() || !(unknown || (guided.solution() != null && pars > 0))) {
            return guided;
        }
        Outcome plain = search(unguided, unknown ? 1 : pars + 1);
        return plain.verdict() == Verdict.UNKNOWN ? guided : plain;
    }

    private Outcome search(Level searched, int shares) {
        return engine.solve(searched, options.retry(share(shares), options.seed()));
    }

    private List<LengthBounds> searchTargets(Solution first, List<LengthTarget> targets) {
        List<Solution> known = new ArrayList<>((replayed == null ? engine.replayStored(level) : replayed).working());
        known.add(first);
        for (int i = 0; i < targets.size(); i++) {
            LengthTarget target = targets.get(i);
            Optimize goal = target.unit().goal();
            // With one unit, a solution that a larger budget could change has had the whole of this one.
            boolean sought =
                    first.units().size() == 1 ? !first.isFinal(options.optimize()) : options.optimize() == goal;
            if (!sought) {
                shorten(known, target, goal, targets.size() - i);
            }
        }
        return targets.stream()
                .map(target -> LengthBounds.of(target.unit(), known))
                .toList();
    }

    /** A limit usually has slack, so it gets short searches first, each of which goes on from the best so far. */
    private void shorten(List<Solution> known, LengthTarget target, Optimize goal, int shares) {
        long effort = target.enough() > 0 ? GLANCE : Budget.UNLIMITED;
        boolean last = false;
        while (!last && hasTime() && !target.isMetBy(LengthBounds.of(target.unit(), known))) {
            Budget share = share(shares);
            last = effort >= share.effort() || effort > LONGEST_SHORT_SEARCH;
            Budget budget = last ? share : new Budget(share.timeLimit(), effort, share.memoryBytes());
            Solution best = Collections.min(known, Comparator.comparingInt(each -> each.length(target.unit())));
            Outcome shortened = engine.solve(engine.withSolution(withoutNeeds(), best), bare(budget, goal));
            known.add(Objects.requireNonNullElse(shortened.solution(), best));
            effort *= 10;
        }
    }

    /** The level for a search whose findings nobody will read. */
    private Level withoutNeeds() {
        return unguided.withNotes(unguided.notes().stream()
                .filter(note -> !note.key().equalsIgnoreCase(NoteKeys.NEEDS))
                .toList());
    }

    /** Options for a search whose rating and explanation nobody will read. */
    private SolveOptions bare(Budget budget, Optimize optimize) {
        return new SolveOptions(budget, optimize, false, options.spareCores(), options.cancelled(), options.seed());
    }

    private boolean hasTime() {
        Duration left = share(1).timeLimit();
        return (left == null || left.toNanos() > 0) && !options.cancelled().getAsBoolean();
    }

    /** The budget with one of so many equal shares of the time that is left. */
    private Budget share(int shares) {
        Budget whole = options.budget();
        Duration limit = whole.timeLimit();
        if (limit == null) {
            return whole;
        }
        long left = Math.max(0, limit.toNanos() - reservedNanos - (System.nanoTime() - startNanos));
        return new Budget(Duration.ofNanos(left / shares), whole.effort(), whole.memoryBytes());
    }
}
