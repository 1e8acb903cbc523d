package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.sokoban.board.Board;

/**
 * Maps the positions that look most promising to a person, within a fixed amount of work. It goes on past the first
 * win, because the wrong turnings beside a solution are what makes it hard.
 *
 * <p>The model is fitted to exactly this search. Any change to its order or bounds needs a new fit. The subclasses
 * differ only in how they hold positions, and give the same map.
 */
abstract sealed class Survey permits OneWordSurvey, AnySizeSurvey {
    // Work is the positions opened and the pushes made, each times the words in a set of the board's squares.
    private static final int MOST_WORK = 300_000;
    private static final int MOST_WORK_AFTER_EARLY_WIN = 20_000;

    /**
     * Divided by the cube of the boxes, the steps that a survey takes however early it wins. A level of few boxes can
     * be mapped whole, which makes its measures exact. With more boxes that is out of reach, and more steps add little.
     */
    private static final double STEPS_FOR_ONE_BOX = 128_000;

    /** Later than an easy level ends, so that it is rated even if a cold start has used up its time. */
    private static final int WORK_BETWEEN_LOOKS_AT_CLOCK = MOST_WORK_AFTER_EARLY_WIN + 2_000;

    /** How much more a push still to be made counts than one already made. */
    private static final int GREED = 2;

    /** Only differences of priority matter, so a vast level need not start a vast queue. */
    private static final int HIGHEST_START = 1 << 16;

    private final NaiveHeuristic heuristic;
    private final int workOfStep;
    private final BucketQueue frontier;
    private final PushGraph graph;

    private int work;
    private int sourcePriority;
    private boolean foundWin;

    Survey(NaiveHeuristic heuristic, SurveyMemory memory) {
        graph = new PushGraph(memory);
        frontier = memory.frontier;
        frontier.clear();
        this.heuristic = heuristic;
        workOfStep = heuristic.board().words();
    }

    static Survey of(NaiveHeuristic heuristic, SurveyMemory memory) {
        Window window = Window.around(heuristic.board());
        Survey survey =
                window.fitsWord() ? new OneWordSurvey(heuristic, window, memory) : new AnySizeSurvey(heuristic, memory);
        survey.explore();
        return survey;
    }

    final PushGraph graph() {
        return graph;
    }

    final boolean foundWin() {
        return foundWin;
    }

    /**
     * Calls {@link #addPush} for each push that is no blunder, by direction and then by square, until it refuses.
     * Positions are numbered in the order in which they are first reached.
     */
    abstract void expand(int source);

    /** To be called once. */
    final void explore() {
        Board board = heuristic.board();
        int distance = heuristic.apparentDistance();
        int offGoal = Bits.count(Bits.minus(board.boxes(), board.goals()));
        graph.addPosition(distance, offGoal);
        frontier.add(GREED * Math.min(distance + offGoal, HIGHEST_START), PushGraph.START);
        int bound = MOST_WORK;
        int nextLookAtClock = WORK_BETWEEN_LOOKS_AT_CLOCK;
        while (work < bound && !frontier.isEmpty()) {
            if (work >= nextLookAtClock) {
                heuristic.problem().deadline().check();
                nextLookAtClock = work + WORK_BETWEEN_LOOKS_AT_CLOCK;
            }
            sourcePriority = frontier.lowestKey();
            int source = (int) frontier.poll();
            if (!graph.isWon(source)) {
                graph.open(source);
                work += workOfStep;
                expand(source);
            } else if (!foundWin) {
                foundWin = true;
                bound = Math.max(leastWork(), Math.min(2 * work, MOST_WORK));
            }
        }
    }

    private int leastWork() {
        double boxes = Bits.count(heuristic.board().boxes());
        return (int) Math.min(workOfStep * STEPS_FOR_ONE_BOX / (boxes * boxes * boxes), MOST_WORK_AFTER_EARLY_WIN);
    }

    /** Records a push, whose target joins the frontier if it is new. Returns false if the work has run out. */
    final boolean addPush(int source, int target, int from, int to) {
        if (work > MOST_WORK) {
            graph.abandon(source);
            return false;
        }
        work += workOfStep;
        if (target == graph.positions()) {
            addPosition(source, from, to);
        }
        graph.addPush(source, target, from, to);
        return true;
    }

    private void addPosition(int source, int from, int to) {
        int slope = heuristic.slope(from, to);
        int unpacked = heuristic.offGoal(to) - heuristic.offGoal(from);
        frontier.add(Math.max(0, sourcePriority + 1 + GREED * (slope + unpacked)), graph.positions());
        graph.addPosition(graph.apparentDistance(source) + slope, graph.offGoal(source) + unpacked);
    }
}
