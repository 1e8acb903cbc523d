package dev.levelproof.puzzlescript.search;

import dev.levelproof.puzzlescript.fast.IntStack;
import dev.levelproof.puzzlescript.fast.SlotLayout;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.SplittableRandom;

/**
 * Looks for any solution, far beyond the reach of breadth-first search.
 *
 * <p>From each state that it takes, it first follows all moves that only walk. The other moves are <i>events</i>. What
 * they lead to is rated, and put into one queue for each {@link Order}. The queues take turns: each fails on other
 * games, and each carries on from what the others have found.
 */
final class BestFirstExplorer implements GraphExplorer {
    private static final int TICKS_PER_TAKE = 40;
    private static final int TICKS_PER_RATING = 120;

    /** A rank has the novelty above this many bits of distance. */
    private static final int DISTANCE_BITS = 12;

    /** What a step of an object, or an event so far, counts for against a step of the player. */
    private static final int USUAL_WEIGHT = 4;

    /** The distance that one grade of novelty is worth in {@link Order#NEAR}. */
    private static final int NOVELTY_BONUS = 16;

    private static final int ANY_CLASS = -1;
    private static final int KIND_DEPTHS = 256;

    private enum Order {
        /** What is new among the states with as many goals unmet, and then what is near the win. */
        NEW_FOR_ITS_PROGRESS,
        /** The same, but the events so far count too, which favours states where little has been spoilt. */
        NEW_AND_EARLY,
        /** What is new among all states, for games in which meeting a goal early is no progress. */
        NEW_ANYWHERE,
        /** What is near the win, with a small bonus for being new. */
        NEAR,
        /** What is new for its progress, and then what took the fewest events, for games where distance misleads. */
        NEW_AND_SHALLOW,
        /** The first state of each kind, then the second, and so on. Kinds go by goals unmet and by events. */
        ONE_OF_EACH_KIND
    }

    private static final List<Order> ORDERS = List.of(Order.values());

    private final StateGraph graph;
    private final SlotLayout layout;
    private final WinEstimate estimate;
    private final NoveltyTable novelty;
    private final WorkClock clock;
    private final SplittableRandom random;
    private final int stepWeight;
    private final int eventWeight;
    private final RankedQueue[] queues = new RankedQueue[ORDERS.size()];
    private final int[] ofKind = new int[64 * KIND_DEPTHS];
    private final BitSet queued = new BitSet();
    private final BitSet closed = new BitSet();

    // The queues hold indexes into these: a state, and how many events lead to it.
    private final IntStack states = new IntStack();
    private final IntStack depths = new IntStack();

    private final IntStack walked = new IntStack();
    private final IntStack events = new IntStack();
    private final int unmetAtStart;
    private int fewestUnmet;
    private int turn;

    /** Any seed but 0 also picks other weights. */
    BestFirstExplorer(StateGraph graph, SlotLayout layout, WinEstimate estimate, int seed, WorkClock clock) {
        this.graph = graph;
        this.layout = layout;
        this.estimate = estimate;
        this.novelty = new NoveltyTable(layout, clock);
        this.clock = clock;
        this.random = new SplittableRandom(seed);
        this.stepWeight = seed == 0 ? USUAL_WEIGHT : random.nextInt(2 * USUAL_WEIGHT + 1);
        this.eventWeight = seed == 0 ? USUAL_WEIGHT : 1 + random.nextInt(2 * USUAL_WEIGHT);
        Arrays.setAll(queues, queue -> new RankedQueue());
        estimate.measure(graph.load(0));
        this.unmetAtStart = estimate.unmet();
        this.fewestUnmet = unmetAtStart;
        rate(0, 0);
    }

    int unmetAtStart() {
        return unmetAtStart;
    }

    int fewestUnmet() {
        return fewestUnmet;
    }

    @Override
    public boolean step() {
        turn = (turn + 1) % queues.length;
        while (!queues[turn].isEmpty()) {
            clock.tick(TICKS_PER_TAKE);
            int item = queues[turn].take();
            if (!closed.get(states.get(item))) {
                explore(states.get(item), depths.get(item));
                return true;
            }
        }
        return false;
    }

    private void explore(int root, int depth) {
        graph.load(root);
        novelty.setParent(graph.loadedFacts());
        walked.clear();
        events.clear();
        walked.add(root);
        closed.set(root);
        int firstInput = random.nextInt(graph.inputs());
        for (int head = 0; head < walked.size() && !graph.hasWin(); head++) {
            sortSuccessors(walked.get(head), firstInput);
        }
        for (int at = 0; at < events.size(); at++) {
            if (!closed.get(events.get(at))) {
                rate(events.get(at), depth + 1);
            }
        }
    }

    /** Several players can walk in more ways than there are cells. Beyond that many, a walk counts as an event. */
    private void sortSuccessors(int state, int firstInput) {
        graph.expand(state);
        for (int at = 0; at < graph.inputs(); at++) {
            int input = (firstInput + at) % graph.inputs();
            int next = graph.successor(state, input);
            if (next < 0 || closed.get(next)) {
                continue;
            }
            if (graph.isWalk(state, input) && walked.size() < layout.cells()) {
                closed.set(next);
                walked.add(next);
            } else if (!queued.get(next)) {
                queued.set(next);
                events.add(next);
            }
        }
    }

    private void rate(int state, int depth) {
        clock.tick(TICKS_PER_RATING);
        estimate.measure(graph.load(state));
        fewestUnmet = Math.min(fewestUnmet, estimate.unmet());
        int distance = stepWeight * estimate.steps() + USUAL_WEIGHT * estimate.unmet() + estimate.approach();
        int forItsProgress = novelty.rate(estimate.unmet(), graph.loadedFacts());
        int anywhere = novelty.rate(ANY_CLASS, graph.loadedFacts());
        int kind = (estimate.unmet() * KIND_DEPTHS + depth % KIND_DEPTHS) % ofKind.length;
        for (int queue = 0; queue < queues.length; queue++) {
            int rank = switch (ORDERS.get(queue)) {
                case NEW_FOR_ITS_PROGRESS -> rank(forItsProgress, distance);
                case NEW_AND_EARLY -> rank(forItsProgress, distance + eventWeight * depth);
                case NEW_ANYWHERE -> rank(anywhere, distance);
                case NEAR -> rank(0, distance + NOVELTY_BONUS * forItsProgress);
                case NEW_AND_SHALLOW -> rank(forItsProgress, depth);
                case ONE_OF_EACH_KIND -> rank(0, ofKind[kind]++);
            };
            queues[queue].add(rank, states.size());
        }
        states.add(state);
        depths.add(depth);
    }

    private static int rank(int novelty, int distance) {
        return novelty << DISTANCE_BITS | Math.min(distance, (1 << DISTANCE_BITS) - 1);
    }

    @Override
    public long bytes() {
        long bytes = novelty.bytes() + 3 * states.bytes() + (queued.size() + closed.size()) / Byte.SIZE;
        for (RankedQueue queue : queues) {
            bytes += queue.bytes();
        }
        return bytes;
    }
}
