package dev.levelproof.judge;

import dev.levelproof.level.Budget;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Result;
import dev.levelproof.level.SolveOptions;
import dev.levelproof.level.Source;
import dev.levelproof.level.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Applies the rules that compare levels, and then the policy. Results go in and come out in input order; one is held
 * back only while it may yet prove to be a difficulty spike. Only one thread may use it.
 */
public final class PackReview {
    /** A spike's neighbours are easy by definition, so one that needs more than this rules the spike out. */
    private static final SolveOptions GLANCE = SolveOptions.of(Budget.ofEffort(200_000), Optimize.AUTO);

    private final PolicyPass policy;
    private final Consumer<Result> next;
    private final Duplicates duplicates = new Duplicates();

    /** Consecutive levels of one pack: the first {@link #released} have gone out, and stay only as neighbours. */
    private final List<Place> window = new ArrayList<>();

    private int released;

    public PackReview(Policy policy, Consumer<Result> next) {
        this.policy = policy.newPass();
        this.next = next;
    }

    /**
     * Takes the next result.
     *
     * @throws LevelFault if Levelproof fails on this level; the review can go on
     */
    public void add(Result result) {
        Optional<Source> first = duplicates.earlierCopyOf(result.level());
        Place place = new Place(result.level(), result);
        first.map(Duplicates::finding).ifPresent(place.findings::add);
        append(place);
    }

    /**
     * Takes the next level where it belongs to another shard. Nothing comes out for it, but other levels are compared
     * with it.
     *
     * @throws LevelFault if Levelproof fails on this level; the review can go on
     */
    public void addForeign(Level level) {
        duplicates.earlierCopyOf(level);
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
        while (released > DifficultySpike.REACH) {
            window.remove(0);
            released--;
        }
    }

    private void release(boolean packEnded) {
        while (released < window.size()) {
            Place place = window.get(released);
            Result result = place.result;
            Difficulty difficulty = result == null ? null : result.outcome().difficulty();
            if (difficulty != null && !checkSpike(place, difficulty, packEnded)) {
                return;
            }
            released++;
            if (result != null) {
                next.accept(policy.apply(result, place.findings));
            }
        }
    }

    /** Returns false if that cannot be decided until more levels have come. */
    private boolean checkSpike(Place place, Difficulty difficulty, boolean packEnded) {
        int end = released + 1 + DifficultySpike.REACH;
        List<Place> near = window.subList(Math.max(0, released - DifficultySpike.REACH), Math.min(end, window.size()));
        DifficultySpike spike = new DifficultySpike(difficulty.score());
        for (Place other : near) {
            if (other != place && other.result != null) {
                spike.compareWith(other.result.outcome());
            }
        }
        if (!spike.isRuledOut() && end > window.size() && !packEnded) {
            return false;
        }
        if (released == window.size() - 1) {
            // A pack is meant to end on a high.
            return true;
        }
        // Another shard's levels are rated last and one at a time, because nearly always the first settles it.
        for (Place other : near) {
            if (other.result == null && !spike.isRuledOut()) {
                spike.compareWith(other.glance());
            }
        }
        spike.finding().ifPresent(place.findings::add);
        return true;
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
