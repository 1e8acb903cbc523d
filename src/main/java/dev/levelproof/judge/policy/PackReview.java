package dev.levelproof.judge.policy;

import dev.levelproof.judge.Judge;
import dev.levelproof.judge.compare.DifficultyOutlier;
import dev.levelproof.judge.compare.DuplicateIds;
import dev.levelproof.judge.compare.Duplicates;
import dev.levelproof.judge.compare.NearDuplicates;
import dev.levelproof.judge.compare.Repeat;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Applies the rules that compare levels, and then the policy. Results go in and come out in input order; one is held
 * back only while it may yet prove to be a difficulty spike or dip. Only one thread may use it.
 */
public final class PackReview {
    /** For rating another shard's level. One that gets no rating within this is nobody's easy or hard neighbour. */
    private static final SolveOptions GLANCE = SolveOptions.of(Budget.ofEffort(200_000), Optimize.AUTO);

    private final Policy policy;
    private final PolicyPass pass;
    private final Consumer<Result> next;
    private final Duplicates duplicates;
    private final DuplicateIds ids = new DuplicateIds();

    /** Consecutive levels of one pack: the first {@link #released} have gone out, and stay only as neighbours. */
    private final List<Place> window = new ArrayList<>();

    private int released;

    public PackReview(Policy policy, Consumer<Result> next) {
        this.policy = policy;
        this.pass = policy.newPass();
        this.next = next;
        this.duplicates = new Duplicates(policy.mayBeOn(NearDuplicates.RULE));
    }

    /**
     * Takes the next result, and what its {@link DesignReview} found.
     *
     * @throws LevelFault if Levelproof fails on this level; the review can go on
     */
    public void add(Result result, List<Finding> design) {
        Place place = new Place(result.level(), result);
        // A bad note makes a level invalid only after it has been searched.
        place.findings.addAll(result.verdict() == Verdict.INVALID ? List.of() : design);
        duplicates.repeatIn(result.level()).map(Repeat::finding).ifPresent(place.findings::add);
        ids.check(result.level()).ifPresent(place.findings::add);
        append(place);
    }

    /**
     * Takes the next level where it belongs to another shard. Nothing comes out for it, but other levels are compared
     * with it.
     *
     * @throws LevelFault if Levelproof fails on this level; the review can go on
     */
    public void addForeign(Level level) {
        duplicates.repeatIn(level);
        ids.check(level);
        append(new Place(level, null));
    }

    /** Lets out what is still held back. */
    public void finish() {
        release(true);
        window.clear();
        released = 0;
    }

    private void append(Place place) {
        if (!window.isEmpty() && !place.follows(window.get(window.size() - 1))) {
            finish();
        }
        window.add(place);
        release(false);
        while (released > DifficultyOutlier.REACH) {
            window.remove(0);
            released--;
        }
    }

    private void release(boolean packEnded) {
        while (released < window.size()) {
            Place place = window.get(released);
            Result result = place.result;
            Difficulty difficulty = result == null ? null : result.outcome().difficulty();
            if (difficulty != null && !checkOutlier(place, difficulty, packEnded)) {
                return;
            }
            released++;
            if (result != null) {
                next.accept(pass.apply(result, place.findings));
            }
        }
    }

    /** Returns false if that cannot be decided until more levels have come. */
    private boolean checkOutlier(Place place, Difficulty difficulty, boolean packEnded) {
        List<DifficultyOutlier> outliers = new ArrayList<>();
        // A pack is meant to start low and to end on a high.
        if ((!packEnded || released < window.size() - 1) && policy.isOn(DifficultyOutlier.SPIKE, place.level)) {
            outliers.add(new DifficultyOutlier(DifficultyOutlier.SPIKE, difficulty.score()));
        }
        if (released > 0 && policy.isOn(DifficultyOutlier.DIP, place.level)) {
            outliers.add(new DifficultyOutlier(DifficultyOutlier.DIP, difficulty.score()));
        }
        int end = released + 1 + DifficultyOutlier.REACH;
        List<Place> near =
                window.subList(Math.max(0, released - DifficultyOutlier.REACH), Math.min(end, window.size()));
        for (Place other : near) {
            if (other != place && other.result != null) {
                compare(outliers, other.result.outcome());
            }
        }
        outliers.removeIf(DifficultyOutlier::isRuledOut);
        if (!outliers.isEmpty() && end > window.size() && !packEnded) {
            return false;
        }
        // Another shard's levels are rated last and one at a time, because nearly always the first settles it.
        for (Place other : near) {
            if (other.result == null && !outliers.isEmpty()) {
                compare(outliers, other.glance());
                outliers.removeIf(DifficultyOutlier::isRuledOut);
            }
        }
        outliers.forEach(outlier -> outlier.finding().ifPresent(place.findings::add));
        return true;
    }

    private static void compare(List<DifficultyOutlier> outliers, Outcome neighbour) {
        outliers.forEach(outlier -> outlier.compareWith(neighbour));
    }

    private static final class Place {
        private final Level level;
        private final @Nullable Result result;
        private final List<Finding> findings = new ArrayList<>();
        private @Nullable Outcome glance;

        Place(Level level, @Nullable Result result) {
            this.level = level;
            this.result = result;
        }

        boolean follows(Place before) {
            Source here = level.source();
            Source there = before.level.source();
            return here.pack().equals(there.pack()) && here.index() > there.index();
        }

        Outcome glance() {
            if (glance == null) {
                try {
                    glance = Judge.judge(level, GLANCE).outcome();
                } catch (LevelFault e) {
                    // The shard that owns the level reports the fault.
                    glance = Outcome.of(Verdict.UNKNOWN, List.of());
                }
            }
            return glance;
        }
    }
}
