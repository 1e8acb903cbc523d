package dev.levelproof.bomb.plan;

import dev.levelproof.bomb.map.BombMap;
import dev.levelproof.bomb.map.CanonicalMap;
import dev.levelproof.bomb.shots.Bounds;
import dev.levelproof.level.Solution;
import dev.levelproof.level.budget.Meter;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The search for the fewest bombs from one start, on the canonical map. Starts whose canonical maps are the same, as
 * in a symmetric arena, can share one.
 */
public final class PlanSearch {
    private final BombMap map;
    private final KillShareBound killShares;
    private final int cheapBound;
    private @Nullable Bounds bounds;
    private int greedyBombs;

    /** Takes a map that enough bombs can win. */
    public PlanSearch(CanonicalMap canonical) {
        map = canonical.map();
        killShares = new KillShareBound(map);
        cheapBound = Math.max(new RoundsBound(map).toWin(), killShares.fewestBombs());
    }

    /**
     * Finds a first plan, and tells whether the budget allowed that.
     *
     * @param seekFewest whether {@link #improve} is to go on once there is a plan within the limit
     */
    public boolean playGreedily(Meter meter, boolean seekFewest) {
        int[] greedy = GreedyPlayer.play(map, meter);
        if (greedy != null) {
            greedyBombs = greedy.length;
            bounds = new Bounds(greedy, cheapBound, map.terms().bombs(), seekFewest);
        }
        return greedy != null;
    }

    /** If the plan stays over the limit and no proof says that it must, the meter says what ran out. */
    public void improve(Meter meter, int seed) {
        BombPlanner.improve(map, planned(), meter, seed);
    }

    /** No plan has fewer bombs than this. */
    public int lowerBound() {
        return bounds == null ? cheapBound : bounds.lower();
    }

    /** Whether there is a plan with as few bombs as the lower bound. */
    public boolean isExact() {
        return bounds != null && bounds.lower() == bounds.upper();
    }

    public int greedyBombs() {
        return greedyBombs;
    }

    /** See {@link KillShareBound#rarity()}. */
    public double rarity() {
        return killShares.rarity();
    }

    /** The best plan so far, walked on the original of a canonical map that this search stands for. */
    public Solution.Route route(CanonicalMap canonical) {
        int[] bombs = Arrays.stream(planned().plan()).map(canonical::toOriginal).toArray();
        Solution.Route route = RoutePlanner.of(canonical.original(), bombs);
        if (route.bombs().size() < lowerBound()) {
            throw new IllegalStateException("The planner's answer beats its own bound");
        }
        return route;
    }

    private Bounds planned() {
        return Objects.requireNonNull(bounds, "there is no first plan yet");
    }
}
