package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.ShortSearch;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.Arrays;
import java.util.Objects;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * Makes feature searches in one direction that cross only a part of the level, their <i>aim</i>, with random settings.
 */
public final class ShortAttempts {
    /** Between equally open layouts, where boxes are preferred. */
    public enum Preference {
        NEAR_ORIGINS,
        FAR_FROM_ORIGINS,
        NEAR_TARGETS
    }

    private static final Sink[] SINKS = Sink.values();

    private final AttemptHistory history;
    private final SearchContext opposite;
    private final SplittableRandom random;

    public ShortAttempts(SearchContext context, SearchContext opposite, SplittableRandom random) {
        history = new AttemptHistory(context);
        this.opposite = opposite;
        this.random = random;
    }

    /** Seeks a layout with few regions and many ways round, from which the aim's targets can still be reached. */
    public ShortSearch open(Problem aim, int[] firstNodes, Preference preference, int patience) {
        int[] distance = preference == Preference.NEAR_TARGETS
                ? aim.loneBox().distancesTo(aim.motion(), aim.targetSquares())
                : stepsFromOrigins();
        if (preference == Preference.FAR_FROM_ORIGINS) {
            Arrays.setAll(distance, square -> -distance[square]);
        }
        AttemptSettings settings = AttemptSettings.random(random).withAxes(AttemptSettings.Axes.WITH_EULER);
        return follow(aim, firstNodes, WorthPlan.toOpen(aim, distance), settings, 0, patience);
    }

    /**
     * Seeks a layout with the boxes far from where they start. That gets deep into a level whose first moves all make
     * it look less open.
     */
    public ShortSearch dive(Problem aim, int[] firstNodes, int patience) {
        Tuning tuning = aim.tuning();
        int depth = tuning.count(random.nextBoolean() ? Parameter.SHALLOW_DIVE_STEPS : Parameter.DEEP_DIVE_STEPS);
        int perRegion = (int)
                (tuning.get(Parameter.DIVE_HALF_STEPS_PER_REGION) * Math.sqrt(depth) * (0.5 + random.nextDouble()));
        Plan plan = WorthPlan.toDive(aim, stepsFromOrigins(), depth);
        return follow(aim, firstNodes, plan, AttemptSettings.random(random), perRegion, patience);
    }

    private int[] stepsFromOrigins() {
        Problem level = history.problem();
        return level.loneBox().distancesTo(level.motion().reversed(), Bits.squares(level.origins()));
    }

    /**
     * Fills the aim's targets in any order.
     *
     * @param extra what a box is worth on each square besides, in filled targets
     * @param perRegion in choosing the best position, how many halves of a filled target a region less is worth
     */
    public ShortSearch fill(Problem aim, int[] firstNodes, int[] extra, int perRegion, int patience) {
        return follow(
                aim, firstNodes, WorthPlan.toFill(aim, extra), AttemptSettings.random(random), perRegion, patience);
    }

    /** Works out a packing plan for the aim's targets, and follows it. */
    public ShortSearch pack(Problem aim, int[] firstNodes, int perRegion, int planningPatience, int patience) {
        AttemptSettings settings = AttemptSettings.random(random);
        Sink sink = SINKS[random.nextInt(SINKS.length)];
        PackingPlanner planner = new PackingPlanner(opposite, aim.reversed(), sink, settings);
        return new ShortSearch() {
            private @Nullable ShortSearch following;

            @Override
            public boolean advance() {
                if (following != null) {
                    return following.advance();
                }
                if (!planner.advance() || planner.nodesSinceGain() > planningPatience) {
                    following = follow(aim, firstNodes, planner.finish(), settings, perRegion, patience);
                }
                return true;
            }

            @Override
            public int finish() {
                return Objects.requireNonNull(following).finish();
            }
        };
    }

    private ShortSearch follow(
            Problem aim, int[] firstNodes, Plan plan, AttemptSettings settings, int perRegion, int patience) {
        FeatureSearch search = new FeatureSearch(history, aim, plan, settings, perRegion);
        for (int node : firstNodes) {
            search.startFrom(node);
        }
        return new ShortSearch() {
            @Override
            public boolean advance() {
                return search.advance() && search.nodesSinceGain() <= patience;
            }

            @Override
            public int finish() {
                return search.finish();
            }
        };
    }
}
