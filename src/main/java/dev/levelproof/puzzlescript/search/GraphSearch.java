package dev.levelproof.puzzlescript.search;

import dev.levelproof.level.Optimize;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.puzzlescript.model.MoveResult;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** Lets the explorers of one graph take turns: first towards a verdict, and then towards a shorter solution. */
final class GraphSearch {

    /** The effort that breadth-first search has alone at the start. Most small levels need no more. */
    private static final long OPENING_EFFORT = 20_000;

    /** The effort of a round, in which each explorer has a share. */
    private static final long ROUND_EFFORT = 20_000;

    /** The shares of a round. Breadth-first search has more where the fewest moves are wanted. */
    private static final int BREADTH_PERCENT = 10;

    private static final int BREADTH_PERCENT_FOR_OPTIMA = 40;
    private static final int GUIDES_PERCENT = 30;
    private static final int STEPS_BETWEEN_MEMORY_CHECKS = 8;

    private final SearchTask task;
    private final SearchFindings findings;
    private final WorkClock clock;
    private final LongSupplier memory;
    private final int seed;
    private final StateGraph graph;
    private final BreadthFirstExplorer breadthFirst;
    private final List<GraphExplorer> guided = new ArrayList<>();
    private @Nullable BestFirstExplorer bestFirst;
    private boolean full;

    /** Starts a graph that may use as much memory as the supplier says at the time. */
    GraphSearch(SearchTask task, SearchFindings findings, int seed, LongSupplier memory, WorkClock clock) {
        if (task.program().interpreterBytes() > memory.getAsLong()) {
            throw clock.outOfMemory();
        }
        this.task = task;
        this.findings = findings;
        this.clock = clock;
        this.memory = memory;
        this.seed = seed;
        this.graph = new StateGraph(task.program(), task.deadCells(), clock);
        this.breadthFirst = new BreadthFirstExplorer(graph, 0);
        task.guides().forEach(guide -> guided.add(new GuidedExplorer(graph, guide, clock)));
    }

    MoveResult opening() {
        return graph.opening();
    }

    /** Searches until there is a verdict or the memory is full. After each round it reports the memory in use. */
    void decide(Optimize optimize, LongConsumer afterRound) {
        int breadth =
                optimize == Optimize.NONE || optimize == Optimize.AUTO ? BREADTH_PERCENT : BREADTH_PERCENT_FOR_OPTIMA;
        BooleanSupplier decided = () -> graph.hasWin() || graph.isComplete();
        try {
            followGuides(OPENING_EFFORT, decided);
            run(breadthFirst, OPENING_EFFORT, decided);
            while (!decided.getAsBoolean() && !full && !findings.isDecided()) {
                run(bestFirst(), ROUND_EFFORT * (100 - breadth) / 100, decided);
                run(breadthFirst, ROUND_EFFORT * breadth / 100, decided);
                followGuides(ROUND_EFFORT * GUIDES_PERCENT / 100, decided);
                afterRound.accept(bytes(breadthFirst));
            }
        } finally {
            findings.statesToSolve = graph.hasWin() ? findings.states + graph.size() : findings.statesToSolve;
            findings.states += graph.size();
            note();
        }
    }

    /**
     * Works on the solution for so much effort, or until it is proved to be the shortest. Breadth-first search raises
     * the lower bound, and takes turns with one from all the solution's states, which finds short cuts.
     */
    void shorten(long effort) {
        long end = effort == Budget.UNLIMITED ? effort : clock.spent() + effort;
        int statesBefore = graph.size();
        bestFirst = null;
        guided.clear();
        full = false;
        try {
            followSolution();
            for (long share = ROUND_EFFORT / 2;
                    !findings.isOptimal() && !full && clock.spent() < end;
                    share += share / 2) {
                run(
                        breadthFirst,
                        Math.min(2 * share, end - clock.spent()),
                        () -> breadthFirst.hasWon() || findings.isOptimal());
                KnownPath path = note();
                if (path != null && !findings.isOptimal()) {
                    int[] states =
                            path.states().stream().mapToInt(state -> state).toArray();
                    run(new BreadthFirstExplorer(graph, states), Math.min(share, end - clock.spent()), () -> false);
                }
            }
        } finally {
            findings.states += graph.size() - statesBefore;
            note();
        }
    }

    private void followGuides(long effort, BooleanSupplier done) {
        for (GraphExplorer guide : guided) {
            run(guide, 1 + effort / guided.size(), done);
        }
    }

    /** Puts a solution that was found in another graph into this one. */
    private void followSolution() {
        String solution = findings.solution;
        if (!graph.hasWin() && solution != null) {
            run(new GuidedExplorer(graph, solution, clock), Integer.MAX_VALUE, graph::hasWin);
        }
    }

    private BestFirstExplorer bestFirst() {
        if (bestFirst == null) {
            WinEstimate estimate = new WinEstimate(task.program(), task.scope(), task.level(), clock);
            bestFirst = new BestFirstExplorer(graph, task.program().layout(), estimate, seed, clock);
        }
        return bestFirst;
    }

    private void run(GraphExplorer explorer, long effort, BooleanSupplier done) {
        long end = clock.spent() + effort;
        for (int steps = 0; clock.spent() < end && !full && !done.getAsBoolean() && explorer.step(); steps++) {
            findings.atLeast = Math.max(findings.atLeast, breadthFirst.depth() + 1);
            full = steps % STEPS_BETWEEN_MEMORY_CHECKS == 0 && bytes(explorer) > memory.getAsLong();
        }
    }

    private long bytes(GraphExplorer running) {
        long bytes =
                task.program().interpreterBytes() + graph.bytes() + (long) KnownPath.BYTES_PER_STATE * graph.size();
        bytes += running.bytes() + (running == breadthFirst ? 0 : breadthFirst.bytes());
        bytes += bestFirst == null || running == bestFirst ? 0 : bestFirst.bytes();
        for (int at = 0; at < guided.size(); at++) {
            bytes += running == guided.get(at) ? 0 : guided.get(at).bytes();
        }
        return bytes;
    }

    /** Brings the findings up to date, and gives the graph's shortest solution if it has one. */
    private @Nullable KnownPath note() {
        if (bestFirst != null) {
            boolean first = findings.unmetAtStart == 0;
            findings.fewestUnmet =
                    first ? bestFirst.fewestUnmet() : Math.min(findings.fewestUnmet, bestFirst.fewestUnmet());
            findings.unmetAtStart = bestFirst.unmetAtStart();
        }
        if (!graph.hasWin()) {
            findings.lost |= graph.isComplete();
            return null;
        }
        KnownPath path = KnownPath.in(graph);
        if (findings.offer(path.moves())) {
            findings.events = path.events(graph);
        }
        return path;
    }
}
