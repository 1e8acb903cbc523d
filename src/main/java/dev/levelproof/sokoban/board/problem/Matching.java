package dev.levelproof.sokoban.board.problem;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Cost;
import java.util.Arrays;

/**
 * The cheapest way to give each box a target of its own, by the distances of a lone box: a lower bound on the pushes
 * left, and a proof of deadlock when there is no way at all.
 *
 * <p>It keeps its answer between calls and repairs it for the boxes that differ, one shortest augmenting path each, so
 * nodes store nothing. Invariant: every assigned slot is on a target where {@code distance - price} is least.
 */
public final class Matching {
    public static final int IMPOSSIBLE = LoneBox.UNREACHABLE;

    private static final int FREE = -1;
    private static final int LOWEST_PRICE = -(1 << 26);

    private final LoneBox loneBox;
    private final Work work;
    private final int[] distances;
    private final int[] targetSquares;
    private final int size;

    // A slot holds a box or, where targets outnumber boxes, a blank that is happy anywhere.
    private final long[] heldBoxes;
    private final int[] slotOfSquare;
    private final int[] squareOfSlot;
    private final int[] rowOfSlot;
    private final int[] targetOfSlot;
    private final int[] slotOfTarget;
    private final int[] price;
    private final int boxCount;

    private final int[] pathCost;
    private final int[] cameFrom;
    private final int[] order;
    private final int[] vacated;
    private int total;

    /** For positions with as many boxes as the problem begins with, and no more than it has targets. */
    public Matching(Problem problem, Work work) {
        this(problem.loneBox(), problem.distanceTable(work), problem.targetSquares(), problem.origins(), work);
    }

    private Matching(LoneBox loneBox, int[] distances, int[] targetSquares, long[] boxes, Work work) {
        this.loneBox = loneBox;
        this.work = work;
        this.distances = distances;
        this.targetSquares = targetSquares;
        size = targetSquares.length;
        heldBoxes = boxes.clone();
        squareOfSlot = Bits.squares(heldBoxes);
        boxCount = squareOfSlot.length;
        slotOfSquare = new int[boxes.length * Long.SIZE];
        for (int slot = 0; slot < boxCount; slot++) {
            slotOfSquare[squareOfSlot[slot]] = slot;
        }
        rowOfSlot = new int[size];
        Arrays.fill(rowOfSlot, loneBox.stances() * size);
        targetOfSlot = new int[size];
        slotOfTarget = new int[size];
        price = new int[size];
        pathCost = new int[size];
        cameFrom = new int[size];
        order = new int[size];
        vacated = new int[size];
        forget();
    }

    private void forget() {
        Arrays.fill(targetOfSlot, FREE);
        Arrays.fill(slotOfTarget, FREE);
        Arrays.fill(price, 0);
    }

    /** The least total distance, or {@link #IMPOSSIBLE}. */
    public int cost(long[] boxes, int player) {
        moveSlots(boxes);
        for (int slot = 0; slot < boxCount; slot++) {
            int row = loneBox.stanceSeenFrom(squareOfSlot[slot], player) * size;
            if (row != rowOfSlot[slot] && targetOfSlot[slot] != FREE) {
                slotOfTarget[targetOfSlot[slot]] = FREE;
                targetOfSlot[slot] = FREE;
            }
            rowOfSlot[slot] = row;
        }
        work.spend(Cost.MATCHING_UPDATE, size);
        for (int slot = 0; slot < size; slot++) {
            if (targetOfSlot[slot] == FREE && !assign(slot)) {
                return IMPOSSIBLE;
            }
        }
        total = 0;
        int lowest = 0;
        for (int slot = 0; slot < size; slot++) {
            total += distances[rowOfSlot[slot] + targetOfSlot[slot]];
            lowest = Math.min(lowest, price[slot]);
        }
        if (lowest < LOWEST_PRICE) {
            // Prices only fall. Start afresh long before they could overflow.
            forget();
            return cost(boxes, player);
        }
        return total;
    }

    /** After {@link #cost} has succeeded: a lower bound on the cost once one box has taken another stance. */
    public int boundAfter(int box, int stance) {
        int slot = slotOfSquare[box];
        int row = stance * size;
        int best = IMPOSSIBLE;
        for (int target = 0; target < size; target++) {
            best = Math.min(best, distances[row + target] - price[target]);
        }
        work.spend(Cost.MATCHING_BOUND, size);
        int target = targetOfSlot[slot];
        return best >= IMPOSSIBLE ? IMPOSSIBLE : total + best - (distances[rowOfSlot[slot] + target] - price[target]);
    }

    /** After {@link #cost} has succeeded: writes the boxes that stand in an area or have their target in it. */
    public void boxesBoundUpWith(long[] area, long[] into) {
        Bits.and(heldBoxes, area, into);
        for (int slot = 0; slot < boxCount; slot++) {
            if (Bits.has(area, targetSquares[targetOfSlot[slot]])) {
                Bits.add(into, squareOfSlot[slot]);
            }
        }
    }

    /** After {@link #cost} has succeeded: a matching of some of those boxes, to the targets that they were given. */
    public Matching restrictedTo(long[] boxes) {
        int[] targets = Bits.squares(boxes);
        Arrays.setAll(targets, i -> targetOfSlot[slotOfSquare[targets[i]]]);
        int[] table = new int[(loneBox.stances() + 1) * targets.length];
        for (int stance = 0; stance < loneBox.stances(); stance++) {
            for (int i = 0; i < targets.length; i++) {
                table[stance * targets.length + i] = distances[stance * size + targets[i]];
            }
        }
        work.spend(Cost.MATCHING_BOUND, table.length);
        Arrays.setAll(targets, i -> targetSquares[targets[i]]);
        return new Matching(loneBox, table, targets, boxes, work);
    }

    /** After {@link #cost} has failed: boxes that can reach fewer targets between them than their number. */
    public long[] crowdedBoxes() {
        int unassigned = 0;
        while (targetOfSlot[unassigned] != FREE) {
            unassigned++;
        }
        long[] crowded = new long[heldBoxes.length];
        Bits.add(crowded, squareOfSlot[unassigned]);
        for (int target = 0; target < size; target++) {
            if (pathCost[target] < IMPOSSIBLE) {
                Bits.add(crowded, squareOfSlot[slotOfTarget[target]]);
            }
        }
        return crowded;
    }

    private void moveSlots(long[] boxes) {
        int count = 0;
        for (int w = 0; w < boxes.length; w++) {
            for (long gone = heldBoxes[w] & ~boxes[w]; gone != 0; gone &= gone - 1) {
                vacated[count++] = slotOfSquare[(w << 6) + Long.numberOfTrailingZeros(gone)];
            }
        }
        for (int w = 0; w < boxes.length; w++) {
            for (long come = boxes[w] & ~heldBoxes[w]; come != 0; come &= come - 1) {
                int square = (w << 6) + Long.numberOfTrailingZeros(come);
                int slot = vacated[--count];
                squareOfSlot[slot] = square;
                slotOfSquare[square] = slot;
            }
            heldBoxes[w] = boxes[w];
        }
    }

    /** Dijkstra over the targets, of which the first {@code settled} in {@link #order} are done. */
    private boolean assign(int newcomer) {
        for (int target = 0; target < size; target++) {
            order[target] = target;
            pathCost[target] = IMPOSSIBLE;
        }
        int slot = newcomer;
        int base = 0;
        for (int settled = 0; ; settled++) {
            int nearest = relax(slot, base, settled);
            int target = order[nearest];
            order[nearest] = order[settled];
            order[settled] = target;
            work.spend(Cost.MATCHING_PATH_STEP, size - settled);
            if (pathCost[target] >= IMPOSSIBLE) {
                return false;
            }
            if (slotOfTarget[target] == FREE) {
                augment(target, settled);
                return true;
            }
            slot = slotOfTarget[target];
            base = pathCost[target] - (distances[rowOfSlot[slot] + target] - price[target]);
        }
    }

    /** Offers the unsettled targets to a slot, and returns the place in {@link #order} of the nearest. */
    private int relax(int slot, int base, int settled) {
        int row = rowOfSlot[slot];
        int nearest = settled;
        int nearestRank = Integer.MAX_VALUE;
        for (int i = settled; i < size; i++) {
            int target = order[i];
            int distance = distances[row + target];
            int cost = base + distance - price[target];
            if (distance < IMPOSSIBLE && cost < pathCost[target]) {
                pathCost[target] = cost;
                cameFrom[target] = slot;
            }
            // Among equals a free target wins, as it ends the search.
            int rank = 2 * pathCost[target] + (slotOfTarget[target] >> 31);
            if (rank < nearestRank) {
                nearestRank = rank;
                nearest = i;
            }
        }
        return nearest;
    }

    private void augment(int freeTarget, int settled) {
        for (int i = 0; i < settled; i++) {
            price[order[i]] += pathCost[order[i]] - pathCost[freeTarget];
        }
        for (int target = freeTarget; target != FREE; ) {
            int slot = cameFrom[target];
            int left = targetOfSlot[slot];
            targetOfSlot[slot] = target;
            slotOfTarget[target] = slot;
            target = left;
        }
    }
}
