package dev.levelproof.bomb;

/** The best plan so far and the best lower bound, which every part of the planner works to bring together. */
final class Bounds {
    private final int limit;
    private final boolean seekFewest;
    private int[] plan;
    private int lower;

    /**
     * Starts from a first plan and a first bound.
     *
     * @param limit the bombs allowed, or {@link BombMap#NO_LIMIT}
     * @param seekFewest whether to go on once there is a plan within the limit
     */
    Bounds(int[] plan, int lower, int limit, boolean seekFewest) {
        this.plan = plan;
        this.lower = lower;
        this.limit = limit;
        this.seekFewest = seekFewest;
    }

    /** Cells that win when bombed in this order. They may be more than the limit allows. */
    int[] plan() {
        return plan;
    }

    int upper() {
        return plan.length;
    }

    int lower() {
        return lower;
    }

    /** Takes the cells of a winning plan if they are fewer. */
    void offer(int[] cells) {
        plan = cells.length < plan.length ? cells : plan;
    }

    /** Takes a proved bound if it is higher. */
    void raise(int bound) {
        lower = Math.max(lower, bound);
    }

    /** Whether more search could change nothing that was asked for. */
    boolean isSettled() {
        return wouldSettle(plan.length);
    }

    /** Whether {@link #isSettled()} would hold with a plan of so many bombs. */
    boolean wouldSettle(int bombs) {
        return lower >= bombs || lower > limit || (!seekFewest && bombs <= limit);
    }

    boolean isWithinLimit() {
        return plan.length <= limit;
    }
}
