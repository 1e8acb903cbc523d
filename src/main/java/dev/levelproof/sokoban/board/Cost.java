package dev.levelproof.sokoban.board;

import dev.levelproof.search.Price;

/**
 * The price list that defines {@code --effort}: what each operation is charged, as a fixed number of ticks and so many
 * for each unit of its size. A tick should take about a nanosecond, and a <i>word</i> is 64 squares of a set.
 *
 * <p>To calibrate, run {@code SolverBenchmark} twice on an idle core. Under Flight Recorder, it gives the time that a
 * tick takes and a profile; with {@code -Dlevelproof.calibrate=true}, each cost's share of the ticks. Scale a cost
 * until that share is the one that its code has in the profile. A pack of small boards and one of large tell the fixed
 * part from the other. Prices also share out the turns of the strategies, so a new price changes results: it needs a
 * new bench signature and a new engine version.
 */
public enum Cost implements Price {
    /** The distances to one target, by stance. */
    DISTANCE_COLUMN(0, 10),
    /** A search for shortest walks, by square reached. */
    WALK(0, 12),
    /** Taking in a position, by target. */
    MATCHING_UPDATE(0, 8),
    /** The bound after one step, by target. */
    MATCHING_BOUND(20, 1),
    /** One step of an augmenting path, by unsettled target. */
    MATCHING_PATH_STEP(10, 3),
    /** Taking away the boxes that can move, by round and word. */
    FREEZE_ROUND(0, 12),
    /** One sweep of where loose boxes can go, by word. */
    FREEZE_REACH(0, 20),
    /** The tables for a floor with new frozen walls, by square. */
    FROZEN_FLOOR(0, 90),
    /** The matching on such a floor, by box. */
    FROZEN_MATCHING(40, 15),
    /** Finding where a PI-corral may be, by word. */
    CORRAL_ENTRANCES(0, 15),
    /** Adding an area to a PI-corral, by word. */
    CORRAL_AREA(0, 10),
    /** The pushes of one box of its fence. */
    CORRAL_BOX(25, 0),
    /** Finding an area and its fence, by word. */
    CORRAL_FENCE(0, 70),
    /** Starting the search of a fence. */
    FENCE_SEARCH(300, 0),
    /** One step of that search, by word. */
    FENCE_STEP(160, 80),
    /** Taking away the loose boxes, by round and word. */
    LOOSE_ROUND(10, 25),
    /** Looking a core or a set of frozen boxes up, by word. */
    CORE_LOOKUP(60, 8),
    /** Starting the search of a core. */
    CORE_STAGE(150, 0),
    /** One step of that search, by word. */
    CORE_STEP(180, 80),
    /** Comparing a position with layouts, by layout. */
    LAYOUT_TEST(0, 10),
    /** Looking for learned patterns, by box. */
    PATTERN_BOX(0, 11),
    /** The same, by pattern. */
    PATTERN_TEST(0, 2),
    /** Looking for a lost pair or triple of one box, by word. */
    GROUP_LOOKUP(5, 8),
    /** Playing one group backwards by a step. */
    GROUP_STATE(240, 0),
    /** The player's region beside a group, by word. */
    GROUP_FLOOD(0, 30),
    /** Entering pairs in the table, by pair. */
    PAIR_ENTRY(0, 20),
    /** Entering triples in the table, by triple. */
    TRIPLE_ENTRY(0, 30),
    /** Playing a step and looking the position up, by word. */
    GREEDY_STEP(160, 80),
    /** Counting the areas out of reach, by area and word. */
    GREEDY_CORRALS(0, 6),
    /** Playing a step of A* and looking the position up, by word. */
    EXACT_STEP(100, 30),
    /** The clusters of a position's walls and boxes, by box. */
    OBSTACLES(25, 95),
    /** The search of one box's moves, by stop. */
    BOX_STOP(80, 25),
    /** Counting the regions of a position, by region and word. */
    CONNECTIVITY(300, 25),
    /** Playing a macro move and looking the position up, by word. */
    MACRO_MOVE(150, 50),
    /** Queueing a move in its cell. */
    FRONTIER_ADD(35, 0),
    /** Taking the best move of a cell. */
    FRONTIER_TAKE(200, 0),
    /** What a box on one square hinders, by square of the board. */
    HOTSPOT_SQUARE(0, 45),
    /** Starting a planner, by square. */
    PLANNER_SETUP(30_000, 60),
    /** Scoring the moves of a box for a plan, by stop. */
    PLANNER_STOP(0, 25),
    /** Starting a feature search. */
    SEARCH_SETUP(50_000, 0),
    /** Measuring a position less one box against the plan, by the plan's stage. */
    PLAN_STAGE(0, 8),
    /** Scoring the moves of that box, by stop. */
    SCORE_STOP(0, 75),
    /** What the model of moves needs to know of a position, by word. */
    MODEL_POSITION(50, 70),
    /** Its opinion of one move. */
    MODEL_MOVE(25, 0),
    /** Growing a window by a square. */
    WINDOW_SQUARE(100, 0),
    /** Making a window's relaxation and looking it up, by word. */
    PROJECTION(300, 10),
    /** Starting the search of a relaxation, by square. */
    RELAXATION_SETUP(3000, 15),
    /** One step of that search, by word. */
    RELAXATION_STEP(150, 60),
    /** Looking for the position less one box, by box. */
    SUBSUMPTION(20, 5),
    /** Looking for a lemma that covers a position, by node of the index. */
    INDEX_NODE(20, 4),
    /** Writing a lemma, by character. */
    LEMMA_TEXT(300, 10),

    /** Making the problem of crossing a gap, by square. */
    GAP_PROBLEM(1000, 25),
    /** Comparing the two sides of a gap, by word. */
    GAP_COMPARISON(100, 30),
    /** Playing a step of a window's search and looking the position up, by word. */
    WINDOW_STEP(150, 60),
    /** Starting the search of a window. */
    WINDOW_SEARCH(3000, 0),
    /** One ring of boxes in measuring a depth, by word. */
    DEPTH_RING(0, 50),

    /** Measuring walks a ring at a time, by ring and word. */
    WALK_RING(15, 4),
    /** Taking a position from a queue of the two-sided search, by word. */
    TWO_SIDED_NODE(300, 40),
    /** Entering a position that follows from it, by word. */
    TWO_SIDED_STEP(120, 5),
    /** Trying one more push in another order. */
    REORDER_PUSH(8, 0),
    /** Not charged: what the search for other routes is expected to cost for each layout, by word. */
    ROUTE_LAYOUT(600, 150),
    /** One mirror image of a position, by box moved. */
    MIRROR_IMAGE(0, 5),
    /** Parting one box's pushes from the others, by push. */
    REROUTE_PUSH(0, 10),
    /** The distances to where that box ends, by square. */
    REROUTE_DISTANCES(0, 15),
    /** One state of the search for its route, by word. */
    REROUTE_STATE(80, 25),
    /** Preparing a vicinity, by square, word of its filter or displacement listed. */
    VICINITY_SETUP(0, 3),
    /** Entering the layouts with one box displaced, by displacement of a second. */
    VICINITY_LAYOUTS(6, 4),
    /** Playing a step in a vicinity and looking the position up, by word. */
    VICINITY_STEP(130, 35),
    /** Finding the steps that stay in it, by word. */
    VICINITY_NODE(200, 65),
    /** Starting to add the walks to a solution, by square. */
    LURD_SETUP(0, 8),
    /** Adding them, by push. */
    LURD_PUSH(0, 200);

    private final long fixed;
    private final long each;

    Cost(long fixed, long each) {
        this.fixed = fixed;
        this.each = each;
    }

    @Override
    public long ticks(long size) {
        return fixed + each * size;
    }
}
