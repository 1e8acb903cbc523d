package dev.levelproof.sokoban.difficulty;

import java.util.stream.DoubleStream;

/**
 * A player who looks a few pushes ahead and then picks one at random, preferring those that seem to lead nearer to a
 * win. An attempt fails on reaching a position not known to be winnable. Rating by such a player is Jarusek and
 * Pelanek's idea. The chance of a win is worked out over the map instead of being sampled, so there is no noise.
 */
final class SimulatedPlayer {
    private static final int PUSHES_AHEAD = 4;

    /** How many times less likely a push is for each step by which its prospect is worse than the best. */
    private static final double PREFERENCE = 1.3;

    /** A push's odds, by those steps. The last serves for all that are worse still. */
    private static final double[] ODDS =
            DoubleStream.iterate(1, odds -> odds / PREFERENCE).limit(32).toArray();

    /** Each sweep lets an attempt stray from a shortest way at least once more. */
    private static final int SWEEPS = 6;

    /** On a very long level the chance of a win is too small to tell from 0. */
    private static final double MOST_RISK = 100;

    private final PushGraph graph;
    private final Winnability winnability;

    /** By position, the least that seems left to do anywhere within sight of it. */
    private final int[] prospect;

    /** By position, for one attempt from there. */
    private final double[] chanceOfWin;

    // The choices are the pushes that stay winnable, laid out in the order of a sweep. The others add nothing to it.
    private final double[] chance;
    private final int[] leadsTo;
    /** For each winnable position, nearest to a win first, where its choices end. */
    private final int[] endOfChoices;

    private int choices;

    SimulatedPlayer(PushGraph graph, Winnability winnability) {
        this.graph = graph;
        this.winnability = winnability;
        prospect = lookAhead(graph);
        chanceOfWin = new double[graph.positions()];
        endOfChoices = new int[winnability.winnableCount()];
        int pushes = 0;
        for (int i = 0; i < endOfChoices.length; i++) {
            pushes += graph.endOut(winnability.winnable(i)) - graph.firstOut(winnability.winnable(i));
        }
        chance = new double[pushes];
        leadsTo = new int[pushes];
        int wins = 0;
        for (int i = 0; i < endOfChoices.length; i++) {
            if (graph.isWon(winnability.winnable(i))) {
                chanceOfWin[winnability.winnable(i)] = 1;
                wins++;
            } else {
                weighPushes(winnability.winnable(i));
                endOfChoices[i] = choices;
            }
        }
        for (int sweep = 0; sweep < SWEEPS; sweep++) {
            sweepFrom(wins);
        }
    }

    /** The natural logarithm of the attempts expected for one win: 0 if the player cannot go wrong. */
    double risk() {
        return Math.min(StrictMath.log(Math.max(1, 1 / chanceOfWin[PushGraph.START])), MOST_RISK);
    }

    private static int[] lookAhead(PushGraph graph) {
        int[] least = new int[graph.positions()];
        for (int position = 0; position < least.length; position++) {
            least[position] = graph.apparentDistance(position) + graph.offGoal(position);
        }
        int[] before = new int[least.length];
        for (int depth = 0; depth < PUSHES_AHEAD; depth++) {
            System.arraycopy(least, 0, before, 0, least.length);
            for (int push = 0; push < graph.pushes(); push++) {
                int source = graph.source(push);
                least[source] = Math.min(least[source], before[graph.target(push)]);
            }
        }
        return least;
    }

    private void weighPushes(int position) {
        int end = graph.endOut(position);
        int best = Integer.MAX_VALUE;
        for (int push = graph.firstOut(position); push < end; push++) {
            best = Math.min(best, prospect[graph.target(push)]);
        }
        int first = choices;
        double total = 0;
        for (int push = graph.firstOut(position); push < end; push++) {
            int target = graph.target(push);
            double odds = ODDS[Math.min(prospect[target] - best, ODDS.length - 1)];
            total += odds;
            chance[choices] = odds;
            leadsTo[choices] = target;
            choices += winnability.isWinnable(target) ? 1 : 0;
        }
        for (int choice = first; choice < choices; choice++) {
            chance[choice] /= total;
        }
    }

    private void sweepFrom(int first) {
        int choice = 0;
        for (int i = first; i < endOfChoices.length; i++) {
            double win = 0;
            for (; choice < endOfChoices[i]; choice++) {
                win += chance[choice] * chanceOfWin[leadsTo[choice]];
            }
            chanceOfWin[winnability.winnable(i)] = win;
        }
    }
}
