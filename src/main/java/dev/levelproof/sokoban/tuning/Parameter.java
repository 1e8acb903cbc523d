package dev.levelproof.sokoban.tuning;

import static dev.levelproof.search.Work.MILLISECOND;

/**
 * The numbers that steer the searches, each with its standard, least and greatest value. They decide how soon an answer
 * comes, and never whether it is true. A new standard value needs a new bench signature and a new engine version.
 */
public enum Parameter {
    // The portfolio.
    /** The length of the first round. Each later one is twice as long. */
    FIRST_ROUND_TICKS(200_000, 20_000, 5_000_000),
    /** The length at which rounds stop growing. */
    LONGEST_ROUND_TICKS(30 * MILLISECOND, 5 * MILLISECOND, 300 * MILLISECOND),
    /** Most levels are settled sooner than this, and would gain less by a helper than starting one costs. */
    TICKS_BEFORE_HELPERS(20 * MILLISECOND, 0, 500 * MILLISECOND),
    /** After this, the forward search by single steps has come too far to begin again on a helper. */
    LAST_HANDOVER_TICKS(500 * MILLISECOND, 0, 5000 * MILLISECOND),
    /** A search by macro moves costs about this much to set up, so it waits until single steps have had as much. */
    TICKS_BEFORE_MACRO_MOVES(2 * MILLISECOND, 0, 50 * MILLISECOND),
    /** A level is small if the number of ways to place its boxes has no more digits than this. */
    SMALL_LEVEL_DIGITS(9.5, 4, 30),
    /** With so many digits more, it is large. */
    DIGITS_FROM_SMALL_TO_LARGE(5, 1, 20),
    /** The share of single steps on a small level. */
    GREEDY_SHARE_IF_SMALL(0.65, 0.05, 0.95),
    /** The share of single steps on a large level. */
    GREEDY_SHARE_IF_LARGE(0.12, 0.02, 0.95),
    /** The part of that share which goes to pulling. */
    GREEDY_PULL_SHARE(0.52, 0.05, 0.95),
    /** Most levels that a packing plan solves at all, it solves sooner than this. */
    TICKS_BEFORE_MEETING(100 * MILLISECOND, 0, 2000 * MILLISECOND),
    /** The part of the macro moves that goes to meeting in the middle. */
    MEETING_SHARE(0.85, 0, 0.95),
    /** The same where there is an earlier solution, which is the better guide. */
    MEETING_SHARE_AFTER_AN_EDIT(0.4, 0, 0.95),
    /** A level that the greedy searches settle sooner than this needs no prover. */
    TICKS_BEFORE_PROVER(2 * MILLISECOND, 0, 100 * MILLISECOND),
    /** For so long the prover has its early share. */
    PROVER_EARLY_TICKS(1000 * MILLISECOND, 0, 10_000 * MILLISECOND),
    /** The prover's share at first, on top of the round. */
    PROVER_EARLY_SHARE(0.3, 0.01, 1),
    /** Its share after that. */
    PROVER_LATE_SHARE(0.03, 0.01, 1),
    /** A level that an edit has kept open for long is far more often lost than a new one. */
    PROVER_LATE_SHARE_AFTER_AN_EDIT(0.12, 0.01, 1),

    // The greedy searches.
    /** What an area that the player is shut out of counts for. */
    GREEDY_PUSHES_PER_CORRAL(6, 0, 20),
    /** What counts against a step for each doubling of the times that it was queued at about the same distance. */
    GREEDY_PENALTY_PER_DOUBLING(1, 0, 16),
    /**
     * Until then it prunes by the cheap rules alone, which settle most levels and whose proofs are easily written down.
     */
    GREEDY_NODES_BEFORE_DEAR_RULES(3000, 0, Integer.MAX_VALUE),
    /** The share of its work that goes to checks of the positions at which it has stalled. */
    GREEDY_STALL_SHARE(0.15, 0.01, 1),
    /** The search keeps its turn until so many nodes have gained nothing. */
    GREEDY_LONGEST_PAUSE(64, 0, 1000),

    // Feature-space search.
    /** The nodes without a gain after which the shortest attempts end. */
    ATTEMPT_PATIENCE(620, 50, 10_000),
    /** So many attempts in a row have the same patience. */
    ATTEMPTS_PER_PATIENCE(8, 1, 64),
    /** How often an attempt pulls. */
    PERCENT_BACKWARD_ATTEMPTS(35, 0, 100),
    /** How often an attempt follows the earlier solution, if there is one. */
    PERCENT_GUIDED_ATTEMPTS(60, 0, 100),
    /** How often an attempt also starts from the way of the one before. */
    PERCENT_RELAYS(35, 0, 100),
    /** The best moves of a box that a node queues. */
    FESS_MOVES_PER_BOX(4, 1, 30),
    /** The moves of a box to squares that are new to the cell that it queues as well. */
    FESS_OUTLIERS_PER_BOX(6, 1, 30),
    /** The most that chance adds to the model's rating of a move, in the units of its weights. */
    FESS_RATING_NOISE(8, 0, 200),
    /** The share of the work that goes to checks of the best position, once the search has stalled. */
    FESS_STALL_SHARE(0.18, 0.01, 1),
    /** The moves that an advisor tries until one is new and not lost. */
    FESS_ADVICE_TRIES(2, 1, 10),
    /** On a huge board, a node that has found a way forward after this much work looks no further. */
    FESS_TICKS_PER_NODE(500_000, 50_000, 10 * MILLISECOND),
    /** Their table takes time in the square of the floor. Past this many squares, no box counts as in the way. */
    MOST_SQUARES_FOR_HOTSPOTS(450, 0, 1000),
    /** The boxes that a node of the planner tries to take off the board. */
    PLANNER_MOST_EXITS(8, 1, 64),
    /** The best places to park a box that it queues. */
    PLANNER_PARKINGS_PER_BOX(3, 1, 30),

    // Meeting in the middle.
    /** How often a gap search starts where one has ended, on any thread, rather than from new layouts. */
    PERCENT_GAPS_RESUMED(57, 0, 90),
    /** How often such a search keeps only one side, and opens the other afresh. */
    PERCENT_SIDES_RENEWED(60, 0, 100),
    /** The nodes without a gain after which the opening of a side ends. */
    OPENING_PATIENCE(140, 10, 5000),
    /** The same for every fourth pair of layouts, as some boards open up only after a long search. */
    LONG_OPENING_PATIENCE(1800, 10, 50_000),
    /** How often a side takes its boxes far from where they start, rather than opening the board. */
    PERCENT_DIVES(30, 0, 100),
    /** Half of those dives count each box's steps up to this many. */
    SHALLOW_DIVE_STEPS(3, 1, 30),
    /** The others count up to this many. */
    DEEP_DIVE_STEPS(12, 1, 30),
    /** About how many halves of a step a dive gives for an area less, times the root of that number. */
    DIVE_HALF_STEPS_PER_REGION(12, 1, 60),
    /** About what a separate area of floor counts for in a gap. */
    GAP_PUSHES_PER_REGION(22, 1, 100),
    /** About how many halves of a step of its plan a turn gives for an area less. */
    TURN_HALF_STEPS_PER_REGION(5.8, 1, 30),
    /** About so many turns in a row may gain nothing before a gap search ends. */
    GAP_PATIENCE(12, 1, 100),
    /** About so many nodes in a row may gain nothing before a turn ends. */
    TURN_PATIENCE(64, 5, 2000),
    /** The same for making its plan. */
    TURN_PLANNING_PATIENCE(100, 5, 2000),
    /** The same for a local search, in windows. */
    TURN_DESCENT_PATIENCE(6, 1, 100),
    /** How often a turn is a local search in a narrow gap. */
    PERCENT_DESCENTS_IF_NARROW(66, 0, 100),
    /** How often it is in a wider one. */
    PERCENT_DESCENTS_IF_WIDE(13, 0, 100),
    /** How often one of the other turns does without a plan. */
    PERCENT_FILLS(35, 0, 100),
    /** The same where the gap has penalties. */
    PERCENT_FILLS_IF_PENALISED(60, 0, 100),
    /** The penalties that a turn adds if it gains nothing. */
    PENALTIES_PER_TURN(2, 0, 10),
    /** A gap of more boxes than this gets none. */
    WIDEST_PENALISED_GAP(12, 0, 100),
    /** What each counts for in the value of a gap. */
    PUSHES_PER_PENALTY(5, 0, 30),
    /** What a separate area of floor counts for among the gaps that wait to be resumed. */
    POOL_PUSHES_PER_REGION(7, 0, 40),
    /** What a gap loses each time that it is resumed, so that no dead end holds the pool for good. */
    POOL_PUSHES_PER_RESUMPTION(6, 0, 40),
    /** What each box in which the two sides differ counts for. */
    GAP_PUSHES_PER_BOX(2, 0, 20),
    /** A gap of no more boxes than this gets twice the turns, and most of them go to local search. */
    NARROW_GAP_BOXES(2, 0, 12),
    /** A turn may make the value of a gap worse by this much, penalties included. */
    GAP_SLACK(4, 0, 30),
    /** How often a turn that follows a fruitless one starts from another moment of the solution. */
    PERCENT_GAP_SHIFTS(55, 0, 100),
    /** How often it takes back moves of one side instead. */
    PERCENT_GAP_RETREATS(30, 0, 100),
    /** A shift stops where the other side has failed to follow so often. */
    SHIFT_MOST_WIDENING(3, 0, 12),
    /** In a gap no wider than this, each box is tried for a free way at each moment. */
    SHIFT_WIDEST_FOR_DELIVERIES(6, 0, 30),
    /** How much less likely a moment is to be chosen for each box more that the sides differ in. */
    SHIFT_ODDS_PER_BOX(0.6, 0.1, 1),

    // Local search.
    /** The fewest boxes that a window frees. */
    WINDOW_FEWEST_BOXES(3, 1, 10),
    /** How often a window lies at any box, in place or not. */
    PERCENT_WINDOWS_ANYWHERE(10, 0, 100),
    /** How often it lies on the way to work that may be out of the player's reach. */
    PERCENT_WINDOWS_OUT_OF_REACH(40, 0, 100),
    /** How much worse a step aside may make the value. */
    WINDOW_MOST_SLACK(4, 1, 20),
    /** The positions in the shortest search of a window. */
    WINDOW_LEAST_POSITIONS(150, 20, 2000),
    /** The longest search has one plus the square of this times as many. */
    WINDOW_MOST_LENGTHENING(6, 0, 12),
    /** How much more often each failure makes a descent go back to a worse position. */
    DESCENT_PERCENT_BACK_PER_FAILURE(5, 0, 50),
    /** The most often that it does so. */
    DESCENT_MOST_PERCENT_BACK(70, 0, 100),
    /** The positions of equal value that it draws in search of one that was seldom tried. */
    DESCENT_RIVALS(3, 0, 10),
    /** How long the search of a window goes on after a gain. */
    WINDOW_POSITIONS_AFTER_A_GAIN(20, 0, 200),
    /** A position that is no better counts as a step aside only if it took this long to reach. */
    WINDOW_POSITIONS_BEFORE_A_STEP_ASIDE(20, 0, 200),
    /** What counts against a step for each doubling of the times that it was queued. */
    WINDOW_PENALTY_PER_DOUBLING(2, 0, 16),

    // Deadlocks.
    /** The search of a fence gives up after so many positions. */
    FENCE_MOST_NODES(60, 10, 2000),
    /** What each box that is still on the board counts for in that search. */
    FENCE_BOX_WEIGHT(4, 0, 16),
    /** The most boxes in a fence that is searched. */
    FENCE_MOST_BOXES(7, 2, 16),
    /** The share of the work that goes to searching the core around each move, in each direction. */
    CORE_SHARE(0.2, 0, 1),
    /** That search takes the boxes within so many steps. */
    CORE_RADIUS(6, 1, 30),
    /** It gives up after so many positions. */
    CORE_MOST_NODES(45, 1, 2000),
    /** A box of a core has escaped once it has taken so many steps in a row. */
    CORE_STEPS_TO_ESCAPE(6, 1, 100),
    /** The search for an order in which to fill the targets gives up after so many positions. */
    PACKING_ORDER_MOST_NODES(80, 1, 2000),
    /** Where a search has stalled, that of the whole core gives up after so many. */
    STALL_CORE_NODES(200, 1, 5000),
    /** That of a window gives up after so many. */
    STALL_WINDOW_NODES(120, 1, 5000),
    /** Such a window has up to so many boxes more than the least. */
    STALL_WINDOW_BOXES(10, 1, 40),
    /** How often it lies at any box, rather than at one of the core that has been moved. */
    PERCENT_STALL_WINDOWS_ANYWHERE(35, 0, 100),
    /** The largest floor for which the lost triples of boxes are listed. */
    MOST_SQUARES_FOR_TRIPLES(110, 0, 250),
    /** The largest floor for which the lost pairs are listed. */
    MOST_SQUARES_FOR_PAIRS(600, 0, 1000),
    /** Such a list is made once the search has spent this many times what it will cost. */
    GROUP_TABLE_PATIENCE(4, 1, 50),

    // The prover.
    /** The length of one probe's turn. */
    PROBE_POSITIONS_IN_A_TURN(100, 10, 2000),
    /** About so many probes of each kind are there from the start, at most. */
    PROBE_MOST_FIRST_CENTRES(48, 4, 400),
    /** How far ahead of the others the probes at an edit start. */
    PROBE_HEAD_START_TICKS(MILLISECOND, 0, 20 * MILLISECOND),
    /** Sets how fast probes join: their number and the length of each both grow as the root of the time. */
    PROBE_JOINING_TICKS(10_000, 500, 200_000),
    /** Learning patterns makes a position many times dearer, so it waits until the relaxation has proved hard. */
    RELAXATION_POSITIONS_BEFORE_LEARNING(200, 0, 5000),
    /** What counts against a step for each thing that is left to do after it. */
    RELAXATION_PENALTY_PER_TASK(16, 0, 64),
    /** What counts against it for each doubling of the times that it was queued. */
    RELAXATION_PENALTY_PER_DOUBLING(8, 0, 64),
    /** The distance that its box has to go counts up to so many squares. */
    RELAXATION_FARTHEST(28, 0, 100),
    /** So many of those squares count as one. */
    RELAXATION_SQUARES_PER_PENALTY(4, 1, 16),

    // Shortening.
    /** What a default run spends on the proof of the fewest pushes. */
    AUTO_PROOF_TICKS(2 * MILLISECOND, 0, 100 * MILLISECOND),
    /** What it spends at most on rerouting. */
    AUTO_REROUTING_TICKS(250 * MILLISECOND, 0, 2000 * MILLISECOND),
    /** What any level may spend on shorter walks. */
    WALKS_LEAST_TICKS(100_000, 0, 10 * MILLISECOND),
    /** What it may spend on them besides, as a share of what it has cost so far. */
    WALKS_SHARE(0.25, 0, 2),
    /** A proof that comes within this many ticks a push makes rerouting needless. */
    FIRST_PROOF_TICKS_PER_PUSH(10_000, 0, 200_000),
    /** The turn of one direction of that proof. */
    PROOF_TURN_TICKS(30_000, 5000, MILLISECOND),
    /** How many times the work of the other goes to whichever of shortening and the proof is favoured. */
    FAVOURED_SHARES(5, 1, 20);

    private final double standard;
    private final double least;
    private final double most;

    Parameter(double standard, double least, double most) {
        this.standard = standard;
        this.least = least;
        this.most = most;
    }

    public double standard() {
        return standard;
    }

    public double least() {
        return least;
    }

    public double most() {
        return most;
    }
}
