package dev.levelproof.sokoban.search;

import java.util.List;
import java.util.SplittableRandom;
import org.jspecify.annotations.Nullable;

/**
 * One feature search after another, each with a new plan and a new {@link Style}. A search that suits a level usually
 * solves it within a few thousand nodes, and one that does not never will, so many short attempts beat one long one.
 * What an attempt proves lost stays proved for the next.
 *
 * <p>Each stage ends when it has stopped gaining. Patience follows Luby's sequence, so no length is ruled out.
 */
final class Attempts implements Search {
    private static final int LEAST_PATIENCE = 700;
    private static final int ATTEMPTS_PER_PATIENCE = 8;
    private static final Sink[] SINKS = {Sink.LAST_BASIN, Sink.ANY_START, Sink.EACH_START, Sink.BIGGEST_ROOM};

    // Shares of the attempts, in percent.
    private static final int BACKWARD = 35;
    private static final int SCATTERS = 10;
    private static final int CHASES = 10;
    private static final int RELAYS = 35;

    private final Side forward;
    private final Side backward;
    private final SplittableRandom random;
    private int begun;
    private Side side;
    private Style style = Style.PLAIN;
    private String name = "";

    // At most one of the stages is under way: a planner or a scout prepares the search.
    private @Nullable Planner planner;
    private @Nullable FeatureSearch scout;
    private @Nullable FeatureSearch search;

    /** Seed 0 opens with a forward plan for each sink, which succeed most often; other seeds are random throughout. */
    Attempts(Side forward, Side backward, int seed) {
        this.forward = forward;
        this.backward = backward;
        side = forward;
        random = new SplittableRandom(seed);
        begun = seed == 0 ? 0 : SINKS.length;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public Status advance() {
        int patience = LEAST_PATIENCE * luby(begun / ATTEMPTS_PER_PATIENCE + 1);
        if (planner != null) {
            if (!planner.advance() || planner.nodesSinceGain() > patience) {
                follow(planner.finish());
                planner = null;
            }
        } else if (scout != null) {
            if (!scout.advance() || scout.nodesSinceGain() > patience) {
                chase(scout.finish());
                scout = null;
            }
        } else if (search == null) {
            begin();
        } else if (!search.advance() || search.nodesSinceGain() > patience) {
            side.setFarthest(search.finish());
            search = null;
        }
        return Status.RUNNING;
    }

    private void begin() {
        boolean opening = begun < SINKS.length;
        side = !opening && chance(BACKWARD) ? backward : forward;
        Side opposite = side.course().isForward() ? backward : forward;
        style = begun == 0 ? Style.PLAIN : Style.random(random);
        String direction = side.course().isForward() ? "-forward" : "-backward";
        int roll = opening ? SCATTERS + CHASES : random.nextInt(100);
        if (roll < SCATTERS) {
            name = "scatter" + direction;
            scout = new FeatureSearch(opposite, Plan.toScatter(opposite.course()), style);
        } else if (roll < SCATTERS + CHASES) {
            name = "chase" + direction;
            chase(opposite.farthest());
        } else {
            name = "plan" + direction;
            planner = new Planner(opposite, SINKS[opening ? begun : random.nextInt(SINKS.length)], style);
        }
        begun++;
    }

    /** Two large frontiers rarely meet by chance, so this side aims at a layout that the other has reached. */
    private void chase(int node) {
        long[] layout = side.course().targets().clone();
        if (node != Trail.NO_NODE) {
            side.trail().loadBoxes(node, layout);
        }
        follow(Plan.toFill(side.course(), layout));
    }

    /** A relay also starts from some point on the way of the last attempt, which may have gone wrong only later. */
    private void follow(Plan plan) {
        search = new FeatureSearch(side, plan, style);
        if (side.farthest() != Trail.NO_NODE && chance(RELAYS)) {
            List<Integer> way = side.trail().wayBackFrom(side.farthest());
            search.startAlsoFrom(way.get(random.nextInt(way.size())));
        }
    }

    private boolean chance(int percent) {
        return random.nextInt(100) < percent;
    }

    /** The sequence 1, 1, 2, 1, 1, 2, 4, 1, ..., counting from 1. */
    private static int luby(int index) {
        int rest = index;
        while (Integer.bitCount(rest + 1) != 1) {
            rest -= Integer.highestOneBit(rest) - 1;
        }
        return (rest + 1) / 2;
    }
}
