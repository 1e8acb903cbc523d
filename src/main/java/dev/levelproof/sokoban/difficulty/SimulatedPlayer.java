package dev.levelproof.sokoban.difficulty;

/**
 * A player who picks each push at random, with a slight feel for the right one, and who starts
 * again on reaching a position not known to be winnable. The idea is Jarusek and Pelanek's. Expectations are worked out
 * over the map instead of being sampled, so there is no noise.
 */
final class SimulatedPlayer {
    // How likely a push is to be chosen, against 1 for any other.
    private static final double ON_SHORTEST_WAY = 1.5;
    private static final double OFF_THE_MAP = 0.2;

    /** Real players seldom give up more often on the very hardest levels than on hard ones, so the count levels off. */
    private static final double MOST_PUSHES = 5000;

    /** Each sweep lets an attempt stray from a shortest way at least once more. */
    private static final int SWEEPS = 12;

    private final PushGraph graph;
    private final Winnability winnability;

    // By position, for one attempt from there. Both stay 0 where the attempt ends.
    private final double[] chanceOfWin;
    private final double[] attemptLength;

    // The choices are the pushes that stay winnable, laid out in the order of a sweep. The others add nothing to it.
    private final double[] chance;
    private final int[] leadsTo;
    /** For each winnable position, nearest to a win first, where its choices end. */
    private final int[] endOfChoices;

    private int choices;

    SimulatedPlayer(PushGraph graph, Winnability winnability) {
        this.graph = graph;
        this.winnability = winnability;
        chanceOfWin = new double[graph.positions()];
        attemptLength = new double[graph.positions()];
        chance = new double[graph.pushes()];
        leadsTo = new int[graph.pushes()];
        endOfChoices = new int[winnability.winnableCount()];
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

    /** The pushes expected up to the first win, over all attempts. */
    double pushesPerWin() {
        return 1 / (chanceOfWin[PushGraph.START] / attemptLength[PushGraph.START] + 1 / MOST_PUSHES);
    }

    private void weighPushes(int position) {
        int first = choices;
        double total = 0;
        for (int push = graph.firstOut(position); push < graph.endOut(position); push++) {
            int target = graph.target(push);
            boolean shortest = winnability.pushesToWin(target) == winnability.pushesToWin(position) - 1;
            double weight = shortest ? ON_SHORTEST_WAY : winnability.isUndecided(target) ? OFF_THE_MAP : 1;
            total += weight;
            if (winnability.isWinnable(target)) {
                chance[choices] = weight;
                leadsTo[choices++] = target;
            }
        }
        for (int choice = first; choice < choices; choice++) {
            chance[choice] /= total;
        }
    }

    private void sweepFrom(int first) {
        int choice = 0;
        for (int i = first; i < endOfChoices.length; i++) {
            double win = 0;
            double length = 1;
            for (; choice < endOfChoices[i]; choice++) {
                win += chance[choice] * chanceOfWin[leadsTo[choice]];
                length += chance[choice] * attemptLength[leadsTo[choice]];
            }
            chanceOfWin[winnability.winnable(i)] = win;
            attemptLength[winnability.winnable(i)] = length;
        }
    }
}
