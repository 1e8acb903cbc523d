package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;

/**
 * Picks two out of the many macro moves of a box: the best that gets some of the work done, and the best that merely
 * puts the box out of the way. It only orders a search, and nothing is concluded from it.
 */
final class MoveAdvisor {
    // What counts against a move, each more than any likely sum of those below it.
    private static final long PER_TASK = 1L << 40;
    private static final long PER_REGION = 1L << 32;
    private static final long USELESS_SQUARE = 1L << 28;
    private static final long PER_NEIGHBOUR = 1L << 20;

    /** The best delivery of the box that was last looked at. */
    final Choice delivery = new Choice();

    /** Likewise, its best other move. */
    final Choice parking = new Choice();

    private final VariantProblem variant;
    private final Board board;
    private final PushBound bound;
    private final VariantPosition position;
    private final Deliveries deliveries;
    private final Deliveries.Visitor rater = this::rate;

    /** The squares from which a lone box can reach a target. */
    private final long[] useful;

    private final long[] pitsRated;
    private final long[] pitsWorthFilling;
    private final long[] otherPits;
    private final int tasksPerGoal;
    private int pitsToFill;
    private int box;

    /** The best move so far of one kind. */
    static final class Choice {
        private static final long NO_MOVE = Long.MAX_VALUE;

        int from;
        int to;
        int lastDirection;
        int moreRegions;
        long penalty = NO_MOVE;

        boolean exists() {
            return penalty != NO_MOVE;
        }

        void clear() {
            penalty = NO_MOVE;
        }

        void offer(int newFrom, int newTo, int newDirection, int newRegions, long newPenalty) {
            if (newPenalty < penalty) {
                from = newFrom;
                to = newTo;
                lastDirection = newDirection;
                moreRegions = newRegions;
                penalty = newPenalty;
            }
        }

        void offer(Choice other) {
            offer(other.from, other.to, other.lastDirection, other.moreRegions, other.penalty);
        }
    }

    /** Advises on whatever the position holds when {@link #begin} is called. */
    MoveAdvisor(VariantProblem variant, PushBound bound, VariantPosition position, Work work) {
        this.variant = variant;
        this.bound = bound;
        this.position = position;
        board = variant.board();
        deliveries = new Deliveries(variant, work);
        useful = bound.usefulSquares();
        pitsRated = board.newSet();
        pitsWorthFilling = board.newSet();
        otherPits = board.newSet();
        tasksPerGoal = (variant.usesEveryBox() ? 1 : 0) + (variant.fillsGoals() ? 1 : 0);
    }

    /** Takes in the position, and returns its <i>tasks</i>: the pits and goals to fill and the boxes to use. */
    int begin() {
        Bits.clear(pitsRated);
        Bits.clear(pitsWorthFilling);
        pitsToFill = bound.pitsToFill(position.view.player(), position.boxes, position.pits);
        return pitsToFill
                + (variant.usesEveryBox() ? Bits.count(position.boxes) : 0)
                + (variant.fillsGoals() ? Bits.count(variant.goals()) : 0)
                - tasksPerGoal * Bits.countCommon(position.boxes, variant.goals());
    }

    /** Fills {@link #delivery} and {@link #parking}. The position's moves must have been found. */
    void lookAt(int square) {
        box = square;
        delivery.clear();
        parking.clear();
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            if (position.canPush(box, direction)) {
                deliveries.visit(position, box, rater);
                return;
            }
        }
    }

    private void rate(int to, int lastDirection, int pushes, int moreRegions) {
        boolean pit = Bits.has(position.pits, to);
        int done = (pit ? tasksDoneIn(to) : tasksDoneOn(to)) - tasksDoneOn(box);
        long penalty = moreRegions * PER_REGION;
        if (done > 0) {
            // Goals are filled from the back of their room, which is where they are most enclosed.
            int enclosure = pit ? Board.DIRECTIONS : Board.DIRECTIONS - neighbours(to, position.view.free);
            penalty += -done * PER_TASK - enclosure * PER_NEIGHBOUR + pushes;
            delivery.offer(box, to, lastDirection, moreRegions, penalty);
        } else {
            boolean wasted = pit || (Bits.has(useful, box) && !Bits.has(useful, to));
            penalty += (wasted ? USELESS_SQUARE : 0) + (neighbours(to, position.boxes) - done) * PER_NEIGHBOUR + pushes;
            parking.offer(box, to, lastDirection, moreRegions, penalty);
        }
    }

    private int tasksDoneOn(int square) {
        return Bits.has(variant.goals(), square) ? tasksPerGoal : 0;
    }

    private int tasksDoneIn(int pit) {
        if (!Bits.has(pitsRated, pit)) {
            Bits.add(pitsRated, pit);
            Bits.copy(position.pits, otherPits);
            Bits.remove(otherPits, pit);
            if (bound.pitsToFill(position.view.player(), position.boxes, otherPits) < pitsToFill) {
                Bits.add(pitsWorthFilling, pit);
            }
        }
        return (variant.usesEveryBox() ? 1 : 0) + (Bits.has(pitsWorthFilling, pit) ? 1 : 0);
    }

    /** How many of a square's neighbours are in the set once the box has left its own square. */
    private int neighbours(int square, long[] set) {
        int count = 0;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int next = square + board.step(direction);
            count += Bits.has(set, next) != (next == box) ? 1 : 0;
        }
        return count;
    }
}
