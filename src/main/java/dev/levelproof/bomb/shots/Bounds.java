package dev.levelproof.bomb.shots;

import dev.levelproof.bomb.map.BombMap;

/** The best plan so far and the best lower bound, which every part of the planner works to bring together. */
public final class Bounds {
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
    public Bounds(int[] plan, int lower, int limit, boolean seekFewest) {
        this.plan = plan;
        this.lower = lower;
        this.limit = limit;
        this.seekFewest = seekFewest;
    }

    /** Cells that win when bombed in this order. They may be more than the limit allows. */
    public int[] plan() {
        return plan;
    }

    public int upper() {
        return plan.length;
    }

    public int lower() {
        return lower;
    }

    /** Takes the cells of a winning plan if they are fewer. */
    public void offer(int[] cells) {
        plan = cells.length < plan.length ? cells : plan;
    }

    /** Takes a proved bound if it is higher. */
    public void raise(int bound) {
        lower = Math.max(lower, bound);
    }

    /** Whether more search could change nothing that was asked for. */
    public boolean isSettled() {
        return wouldSettle(plan.length);
    }

    /** Whether {@link #isSettled()} would hold with a plan of so many bombs. */
    public boolean wouldSettle(int bombs) {
        return lower >= bombs || lower > limit || (!seekFewest && bombs <= limit);
    }

    public boolean isWithinLimit() {
        return plan.length <= limit;
    }
}
