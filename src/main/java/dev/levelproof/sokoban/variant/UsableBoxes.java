package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.LoneBox;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.FreezeDetector;
import java.util.ArrayList;
import java.util.List;

/** Sorts the boxes of a position by whether they can still be brought to a target. Pits are taken to be floor. */
final class UsableBoxes {
    private final VariantProblem variant;
    private final Board board;
    private final Work work;
    private final int[] targets;
    private final FreezeDetector anyMove;
    private final FreezeDetector usefulMove;
    private final long[] useful;

    /** The floors that stuck boxes have left and, for each, the squares from which a lone box can reach a target. */
    private final PositionTable floors;

    private final List<long[]> usefulOnFloor = new ArrayList<>();
    private final long[] stuck;
    private final long[] usable;
    private final long[] kept;
    private final long[] region;
    private boolean mustWasteOne;

    UsableBoxes(VariantProblem variant, Work work) {
        this.variant = variant;
        this.work = work;
        board = variant.board();
        targets = Bits.squares(variant.targets());
        Problem toTargets = Problem.forward(
                board.withGoals(variant.targets()), variant.problem().deadline());
        useful = toTargets.live();
        anyMove = new FreezeDetector(variant.problem());
        usefulMove = new FreezeDetector(toTargets);
        floors = new PositionTable(board.words(), work);
        stuck = board.newSet();
        usable = board.newSet();
        kept = board.newSet();
        region = board.newSet();
    }

    /** The squares from which a lone box can reach a target on the empty floor. */
    long[] usefulSquares() {
        return useful;
    }

    void sort(VariantPosition position) {
        Bits.copy(anyMove.stuckBoxes(position.boxes, position.view.region), stuck);
        work.spend(Cost.FREEZE_ROUND, 2L * board.words());
        Bits.and(position.boxes, Bits.isEmpty(stuck) ? useful : usefulOn(anyMove.widestRegion()), usable);
        mustWasteOne = !variant.usesEveryBox() && isAnyHemmedIn(position.view.player());
    }

    /** The boxes that can never move. They are as good as walls. */
    long[] stuck() {
        return stuck;
    }

    /** Of the others, those that stand on a target or could reach one. */
    long[] usable() {
        return usable;
    }

    /** Whether it is proved that not all the usable boxes can end on targets. */
    boolean mustWasteOne() {
        return mustWasteOne;
    }

    private long[] usefulOn(long[] floor) {
        int number = floors.intern(floor, 0, 0);
        if (number == usefulOnFloor.size()) {
            work.claim((long) Long.BYTES * floor.length);
            work.spend(Cost.FROZEN_FLOOR, board.size());
            usefulOnFloor.add(new LoneBox(board, floor, Bits.first(floor)).squaresLeadingTo(Motion.PUSH, targets));
        }
        return usefulOnFloor.get(number);
    }

    /** Of boxes whose only pushes lead away from every target, either one is pushed or all stay where they are. */
    private boolean isAnyHemmedIn(int player) {
        Bits.or(stuck, usable, kept);
        variant.problem().flood().fill(player, kept, region);
        Bits.and(usefulMove.stuckBoxes(kept, region), usable, kept);
        work.spend(Cost.FREEZE_ROUND, 2L * board.words());
        return !Bits.isSubset(kept, variant.goals());
    }
}
