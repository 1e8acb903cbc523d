package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;

/**
 * A lower bound on the pushes left, and a proof of loss where there is no way at all. It is built from the ruleset, so
 * it assumes nothing. Each target that must be filled needs a box of its own; so does each further pit that lies across
 * the player's way; and where every box must be used, each needs a target of its own. Only the {@link UsableBoxes}
 * count.
 */
public final class PushBound {
    static final int LOST = Assignment.IMPOSSIBLE;

    private final VariantProblem variant;
    private final Board board;
    private final Work work;
    private final TargetDistances distances;
    private final Crossings crossings;
    private final UsableBoxes boxes;
    private final Assignment assignment;
    private final long[] nothing;

    /** The targets that every solution fills. */
    private final long[] required;

    private final long[] open;
    private final long[] wanted;

    /** The player has to get to these. A goal that has its box asks for no visit, as the box may stay there. */
    private final long[] unfilled;

    private final int[] stances;
    private int looseBoxes;
    private int wasted;

    public PushBound(VariantProblem variant, Work work) {
        this.variant = variant;
        this.work = work;
        board = variant.board();
        distances = new TargetDistances(variant, work);
        crossings = new Crossings(variant, work);
        boxes = new UsableBoxes(variant, work);
        stances = new int[Bits.count(board.boxes())];
        assignment = new Assignment(Math.max(stances.length, Bits.count(variant.targets())), work);
        nothing = board.newSet();
        open = board.newSet();
        wanted = board.newSet();
        unfilled = board.newSet();
        required = variant.fillsGoals() ? variant.goals().clone() : board.newSet();
        Bits.or(required, variant.fillsPits() ? variant.pits() : unavoidablePits(), required);
    }

    /** The pits that, as a wall, would cut the player off from the exits, an empty goal to fill or a box to move. */
    private long[] unavoidablePits() {
        long[] visited = variant.usesEveryBox() ? Bits.minus(board.boxes(), variant.goals()) : board.newSet();
        Bits.or(visited, Bits.minus(required, board.boxes()), visited);
        long[] unavoidable = board.newSet();
        long[] wall = board.newSet();
        boolean anyWay = crossings.pits(board.player(), nothing, nothing, visited) != LOST;
        for (int pit : Bits.squares(variant.pits())) {
            Bits.add(wall, pit);
            if (anyWay && crossings.pits(board.player(), nothing, wall, visited) == LOST) {
                Bits.add(unavoidable, pit);
            }
            Bits.remove(wall, pit);
        }
        return unavoidable;
    }

    long[] usefulSquares() {
        return boxes.usefulSquares();
    }

    TargetDistances distances() {
        return distances;
    }

    /** Targets that must be filled and that one box too few can reach at the start; empty if there are none. */
    public long[] targetsShortOfBoxes() {
        takeStances(board.boxes(), board.player());
        Bits.copy(required, wanted);
        long[] crowded = board.newSet();
        if (boxesForTargets(0, nothing) == LOST) {
            int[] targets = Bits.squares(wanted);
            for (int row = 0; row < targets.length; row++) {
                if (assignment.isCrowded(row)) {
                    Bits.add(crowded, targets[row]);
                }
            }
        }
        return crowded;
    }

    /** No fewer of these open pits must still be filled. */
    int pitsToFill(int player, long[] placed, long[] pits) {
        if (variant.fillsPits() || Bits.isEmpty(pits)) {
            return Bits.count(pits);
        }
        Bits.andNot(required, placed, unfilled);
        return Math.max(Bits.countCommon(pits, required), crossings.pits(player, pits, nothing, unfilled));
    }

    /** The bound, or {@link #LOST}. */
    int of(VariantPosition position) {
        boxes.sort(position);
        long[] stuck = boxes.stuck();
        wasted = Bits.count(position.boxes)
                - Bits.count(boxes.usable())
                - Bits.countCommon(stuck, variant.goals())
                + (boxes.mustWasteOne() ? 1 : 0);
        if (variant.usesEveryBox() && wasted > 0) {
            return LOST;
        }
        for (int w = 0; w < open.length; w++) {
            open[w] = (variant.goals()[w] & ~stuck[w]) | position.pits[w];
            wanted[w] = open[w] & required[w];
            unfilled[w] = wanted[w] & ~position.boxes[w];
        }
        int player = position.view.player();
        int crossed = crossings.pits(player, position.pits, stuck, unfilled);
        if (crossed == LOST) {
            return LOST;
        }
        takeStances(boxes.usable(), player);
        int morePits = Math.max(0, crossed - Bits.countCommon(wanted, position.pits));
        if (boxes.mustWasteOne() && looseBoxes <= Bits.count(wanted) + morePits) {
            return LOST;
        }
        int bound = boxesForTargets(morePits, position.pits);
        boolean allMatched = looseBoxes == Bits.count(wanted);
        return bound == LOST || allMatched || !variant.usesEveryBox() ? bound : Math.max(bound, targetsForBoxes());
    }

    /** No fewer boxes of the position that was last bounded will end on no target. */
    int wasted() {
        return wasted;
    }

    private void takeStances(long[] loose, int player) {
        looseBoxes = 0;
        for (int box = Bits.first(loose); box != Bits.NONE; box = Bits.next(loose, box)) {
            stances[looseBoxes++] = distances.stance(box, player);
        }
    }

    /** Gives a box to each wanted target, and to so many more of the pits. */
    private int boxesForTargets(int morePits, long[] pits) {
        int named = Bits.count(wanted);
        assignment.reset(named + morePits, looseBoxes);
        int row = 0;
        for (int target = Bits.first(wanted); target != Bits.NONE; target = Bits.next(wanted, target)) {
            for (int box = 0; box < looseBoxes; box++) {
                assignment.set(row, box, distances.pushes(stances[box], target));
            }
            row++;
        }
        for (int box = 0; box < looseBoxes && morePits > 0; box++) {
            int nearest = LOST;
            for (int pit = Bits.first(pits); pit != Bits.NONE; pit = Bits.next(pits, pit)) {
                nearest = Math.min(nearest, distances.pushes(stances[box], pit));
            }
            work.spend(Cost.MATCHING_UPDATE, Bits.count(pits));
            for (int more = 0; more < morePits; more++) {
                assignment.set(named + more, box, nearest);
            }
        }
        return assignment.solve();
    }

    private int targetsForBoxes() {
        assignment.reset(looseBoxes, Bits.count(open));
        int column = 0;
        for (int target = Bits.first(open); target != Bits.NONE; target = Bits.next(open, target)) {
            for (int box = 0; box < looseBoxes; box++) {
                assignment.set(box, column, distances.pushes(stances[box], target));
            }
            column++;
        }
        return assignment.solve();
    }
}
