package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Set;

/**
 * Boxes that can never move again must be on targets, and are then as good as walls: every other box still needs a way
 * to a target, and every empty target a way from a box.
 */
final class Freeze implements PruningRule {
    private final Problem problem;
    private final Board board;
    private final StuckBoxes stuckBoxes;
    private final long[] loose;
    private final long[] wanted;
    private final BoxReach fromLoose;

    /** It starts from the targets on the floor that is left, so it holds for as long as that floor does. */
    private final BoxReach toWanted;

    Freeze(Problem problem, Work work, StuckBoxes stuckBoxes) {
        this.problem = problem;
        this.stuckBoxes = stuckBoxes;
        board = problem.board();
        loose = board.newSet();
        wanted = board.newSet();
        fromLoose = new BoxReach(board, problem.motion(), work);
        toWanted = new BoxReach(board, problem.motion().reversed(), work);
    }

    @Override
    public Set<Assumption> assumes() {
        return Assumption.A_GOAL_FOR_EACH_BOX;
    }

    @Override
    public boolean preserves(Guarantee guarantee) {
        return true;
    }

    @Override
    public boolean prunes(Position position) {
        long[] stuck = stuckBoxes.of(position);
        if (Bits.isEmpty(stuck)) {
            return false;
        }
        long[] floor = stuckBoxes.floor();
        if (!Bits.isSubset(stuck, problem.targets()) || !(problem.isForward() || Bits.has(floor, board.player()))) {
            return true;
        }
        Bits.andNot(position.boxes, stuck, loose);
        Bits.andNot(problem.targets(), stuck, wanted);
        return !everyBoxHasAWay(floor) || (position.fillsEveryTarget() && !everyTargetHasAWay(floor));
    }

    private boolean everyBoxHasAWay(long[] floor) {
        if (!toWanted.hasFloor(floor)) {
            toWanted.setFloor(floor);
            toWanted.startFrom(wanted);
        }
        return toWanted.covers(loose);
    }

    private boolean everyTargetHasAWay(long[] floor) {
        if (!fromLoose.hasFloor(floor)) {
            fromLoose.setFloor(floor);
        }
        fromLoose.startFrom(loose);
        return fromLoose.covers(wanted);
    }
}
