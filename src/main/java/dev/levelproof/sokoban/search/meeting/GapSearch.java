package dev.levelproof.sokoban.search.meeting;

import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.search.fess.ShortAttempts;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.search.graph.ShortSearch;
import dev.levelproof.sokoban.search.local.Descent;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One try at closing a gap. The two sides take turns at a short search towards each other, and after a turn that has
 * gained nothing, the next starts from another moment, and {@link Penalties} rise. It ends when several turns in a row
 * have gained nothing.
 */
final class GapSearch {
    // No value suits all gaps, so each is drawn at random, from so many times less than its parameter to as many more.
    private static final double WEIGHT_SPREAD = 3;
    private static final double PATIENCE_SPREAD = 2.4;

    private final Tuning tuning;
    private final SearchGraph graph;
    private final Gaps gaps;
    private final GapShifter shifter;
    private final Sides sides;
    private final Penalties penalties;
    private final SplittableRandom random;
    private final int perRegion;
    private final int halfStepsPerRegion;
    private final double patienceFactor;
    private final int mostFruitlessTurns;

    private Gap gap;
    private int value;
    private Gap best;
    private int bestValue;
    private int fruitlessTurns;

    // The turn that is under way.
    private Motion moving;
    private Gap from;
    private @Nullable ShortSearch search;

    GapSearch(Gap first, Gaps gaps, GapShifter shifter, Sides sides, SplittableRandom random) {
        tuning = sides.context(Motion.PUSH).problem().tuning();
        this.gaps = gaps;
        this.shifter = shifter;
        this.sides = sides;
        this.random = random;
        graph = sides.context(Motion.PUSH).graph();
        penalties = new Penalties(gaps, sides.task().forward().board());
        perRegion = around(tuning.get(Parameter.GAP_PUSHES_PER_REGION), WEIGHT_SPREAD);
        halfStepsPerRegion = around(tuning.get(Parameter.TURN_HALF_STEPS_PER_REGION), WEIGHT_SPREAD);
        patienceFactor = factor(PATIENCE_SPREAD);
        mostFruitlessTurns = around(tuning.get(Parameter.GAP_PATIENCE), PATIENCE_SPREAD);
        gap = first;
        best = first;
        from = first;
        value = gaps.value(first, perRegion);
        bestValue = value;
        moving = anySide();
    }

    /** Does a little work; false if the gap search has ended. */
    boolean advance() {
        if (search == null) {
            int mostFruitless = gaps.width(gap) <= tuning.count(Parameter.NARROW_GAP_BOXES)
                    ? 2 * mostFruitlessTurns
                    : mostFruitlessTurns;
            if (value == Gaps.HOPELESS || fruitlessTurns >= mostFruitless) {
                return false;
            }
            beginTurn();
        } else if (!search.advance()) {
            endTurn(from.with(moving, search.finish()));
            search = null;
        }
        return true;
    }

    Gap best() {
        return best;
    }

    private void beginTurn() {
        moving = moving.reversed();
        from = gap;
        int roll = fruitlessTurns == 0 ? 100 : random.nextInt(100);
        if (roll < tuning.count(Parameter.PERCENT_GAP_SHIFTS)) {
            from = shifter.shift(gap, anySide(), this::beatsBest);
            if (graph.hasSolution() || (gaps.width(from) < gaps.width(gap) && beatsBest(from))) {
                endTurn(from);
                return;
            }
        } else if (roll < tuning.count(Parameter.PERCENT_GAP_SHIFTS) + tuning.count(Parameter.PERCENT_GAP_RETREATS)) {
            Motion side = anySide();
            List<Integer> way = graph.wayBackFrom(gap.side(side));
            from = gap.with(
                    side, way.get((int) StrictMath.pow(way.size(), Math.sqrt(random.nextDouble())) % way.size()));
        }
        search = newSearch();
    }

    private boolean beatsBest(Gap other) {
        return gaps.value(other, perRegion) < bestValue;
    }

    private ShortSearch newSearch() {
        int[] nodes = gaps.firstNodes(from, moving);
        int width = gaps.width(from);
        boolean isNarrow = width <= tuning.count(Parameter.NARROW_GAP_BOXES);
        // Only a descent heeds where the player ends, which is all that is left of a gap with no width.
        if (width == 0
                || chance(isNarrow ? Parameter.PERCENT_DESCENTS_IF_NARROW : Parameter.PERCENT_DESCENTS_IF_WIDE)) {
            int windows = around(tuning.get(Parameter.TURN_DESCENT_PATIENCE), PATIENCE_SPREAD);
            Problem aim = gaps.measuredAim(from, moving);
            return new Descent(sides.context(moving), aim, penalties.savings(aim), nodes, windows, random);
        }
        ShortAttempts attempts = sides.attempts(moving);
        Problem aim = gaps.aim(from, moving);
        int patience = patience(Parameter.TURN_PATIENCE);
        // A packing plan knows nothing of penalties.
        boolean isPenalised = fruitlessTurns > 0 && penalties.of(from) > 0;
        return chance(isPenalised ? Parameter.PERCENT_FILLS_IF_PENALISED : Parameter.PERCENT_FILLS)
                ? attempts.fill(aim, nodes, penalties.savings(aim), halfStepsPerRegion, patience)
                : attempts.pack(aim, nodes, halfStepsPerRegion, patience(Parameter.TURN_PLANNING_PATIENCE), patience);
    }

    private void endTurn(Gap reached) {
        int reachedValue = gaps.value(reached, perRegion);
        fruitlessTurns++;
        if (reachedValue < bestValue) {
            best = reached;
            bestValue = reachedValue;
            fruitlessTurns = 0;
        }
        int perPenalty = tuning.count(Parameter.PUSHES_PER_PENALTY);
        int worsening = reachedValue - value + perPenalty * (penalties.of(reached) - penalties.of(gap));
        if (fruitlessTurns == 0 || worsening <= tuning.count(Parameter.GAP_SLACK)) {
            gap = reached;
            value = reachedValue;
        }
        if (fruitlessTurns > 0 && worsening >= 0) {
            raisePenalties();
        }
    }

    /** In a wide gap, no one box is to blame. */
    private void raisePenalties() {
        int width = gaps.width(gap);
        if (width > 0 && width <= tuning.count(Parameter.WIDEST_PENALISED_GAP)) {
            for (int i = 0; i < tuning.count(Parameter.PENALTIES_PER_TURN); i++) {
                penalties.raise(gap, anySide(), random);
            }
        }
    }

    private Motion anySide() {
        return random.nextBoolean() ? Motion.PUSH : Motion.PULL;
    }

    private boolean chance(Parameter percent) {
        return random.nextInt(100) < tuning.count(percent);
    }

    private int patience(Parameter nodes) {
        return around(patienceFactor * tuning.get(nodes), PATIENCE_SPREAD);
    }

    private int around(double value, double spread) {
        return (int) Math.max(1, Math.round(value * factor(spread)));
    }

    /** Uniform in its logarithm. */
    private double factor(double spread) {
        return StrictMath.pow(spread, 2 * random.nextDouble() - 1);
    }
}
