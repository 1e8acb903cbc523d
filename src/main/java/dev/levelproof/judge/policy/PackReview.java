package dev.levelproof.judge.policy;

import dev.levelproof.judge.compare.DifficultyOutlier;
import dev.levelproof.judge.compare.DuplicateIds;
import dev.levelproof.judge.compare.Duplicates;
import dev.levelproof.judge.compare.EasierWorld;
import dev.levelproof.judge.compare.NearDuplicates;
import dev.levelproof.judge.compare.Repeat;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Verdict;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/**
 * Applies the rules that compare levels, and then the policy. Results go in and come out in input order; one is held
 * back only while it may yet prove to be a difficulty spike or dip, or the end of an easier world. Only one
 * thread may use it.
 */
public final class PackReview {
    private final Policy policy;
    private final PolicyPass pass;
    private final Consumer<Result> next;
    private final Duplicates duplicates;
    private final DuplicateIds ids = new DuplicateIds();
    private final Curves curves;
    private final Deque<Place> waiting = new ArrayDeque<>();

    /** A result that has not gone out yet, with what has been found by comparing it. */
    private record Place(Result result, Curves.Point point, boolean mayEndEasierWorld, List<Finding> findings) {}

    public PackReview(Policy policy, Consumer<Result> next) {
        this.policy = policy;
        this.pass = policy.newPass();
        this.next = next;
        this.duplicates = new Duplicates(policy.mayBeOn(NearDuplicates.RULE));
        this.curves = new Curves(policy.mayBeOn(EasierWorld.RULE));
    }

    /**
     * Takes the next result, and what its {@link DesignReview} found.
     *
     * @throws LevelFault if Levelproof fails on this level; the review can go on
     */
    public void add(Result result, List<Finding> design) {
        Level level = result.level();
        // A bad note makes a level invalid only after it has been searched.
        List<Finding> findings = new ArrayList<>(result.verdict() == Verdict.INVALID ? List.of() : design);
        duplicates.repeatIn(level).map(Repeat::finding).ifPresent(findings::add);
        ids.check(level).ifPresent(findings::add);
        Curves.Point point = curves.add(new Neighbour(level, result.outcome()));
        boolean mayEndEasierWorld = curves.latestHasWorldBefore() && policy.isOn(EasierWorld.RULE, level);
        waiting.add(new Place(result, point, mayEndEasierWorld, findings));
        release();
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
        curves.add(new Neighbour(level, null));
        release();
    }

    /** Lets out what is still held back. */
    public void finish() {
        curves.finish();
        release();
    }

    private void release() {
        while (!waiting.isEmpty() && checkCurve(waiting.element())) {
            Place place = waiting.remove();
            next.accept(pass.apply(place.result(), place.findings()));
        }
    }

    /** Returns false if that cannot be decided until more levels have come. */
    private boolean checkCurve(Place place) {
        Curves.Point point = place.point();
        if (place.mayEndEasierWorld() && point.after.isEmpty() && !point.settled) {
            return false;
        }
        Difficulty difficulty = place.result().outcome().difficulty();
        if (difficulty != null && !checkOutlier(place, difficulty)) {
            return false;
        }
        Curves.Succession worlds = point.succession;
        if (worlds != null && place.mayEndEasierWorld()) {
            Game game = place.result().level().game();
            EasierWorld.check(worlds.before().rate(game), worlds.world().rate(game))
                    .ifPresent(place.findings()::add);
        }
        return true;
    }

    private boolean checkOutlier(Place place, Difficulty difficulty) {
        Curves.Point point = place.point();
        Level level = place.result().level();
        List<DifficultyOutlier> outliers = new ArrayList<>();
        // A world is meant to start low and to end on a high.
        if ((!point.settled || !point.after.isEmpty()) && policy.isOn(DifficultyOutlier.SPIKE, level)) {
            outliers.add(new DifficultyOutlier(DifficultyOutlier.SPIKE, difficulty.score()));
        }
        if (!point.before.isEmpty() && policy.isOn(DifficultyOutlier.DIP, level)) {
            outliers.add(new DifficultyOutlier(DifficultyOutlier.DIP, difficulty.score()));
        }
        List<Neighbour> unjudged = new ArrayList<>();
        for (List<Neighbour> side : List.of(point.before, point.after)) {
            for (Neighbour other : side) {
                if (other.isJudged()) {
                    compare(outliers, other);
                } else {
                    unjudged.add(other);
                }
            }
        }
        outliers.removeIf(DifficultyOutlier::isRuledOut);
        if (!outliers.isEmpty() && !point.settled) {
            return false;
        }
        // Another shard's levels are rated last and one at a time, because nearly always the first settles it.
        unjudged.forEach(other -> compare(outliers, other));
        outliers.forEach(outlier -> outlier.finding().ifPresent(place.findings()::add));
        return true;
    }

    /** Drops those that are ruled out. With none left, the neighbour is not rated. */
    private static void compare(List<DifficultyOutlier> outliers, Neighbour neighbour) {
        outliers.removeIf(DifficultyOutlier::isRuledOut);
        outliers.forEach(outlier -> outlier.compareWith(neighbour.outcome()));
        outliers.removeIf(DifficultyOutlier::isRuledOut);
    }
}
