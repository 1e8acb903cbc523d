package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The boxes of a search's position that can never move. Several rules ask for them in turn.
 *
 * <p>A move adds to them only if the box that moved is one of them, and those that were stuck before it are on targets,
 * or the search would not have gone on. So if that box is not stuck, only the boxes on targets are looked at, and
 * those seldom change. Leaving boxes out can only miss some that are stuck.
 */
final class StuckBoxes {
    private final Problem problem;
    private final Board board;
    private final Work work;
    private final FreezeDetector ofAll;
    private final FreezeDetector ofPlaced;

    // The last question, and the detector that has its answer. A flood may be abandoned, and then none has.
    private final long[] lastBoxes;
    private int lastPlayer;
    private int lastMoved;
    private @Nullable FreezeDetector answering;

    // The same for the boxes on targets.
    private final long[] placed;
    private final long[] regionOfPlaced;
    private boolean knowsPlaced;

    StuckBoxes(Problem problem, Work work) {
        this.problem = problem;
        this.work = work;
        board = problem.board();
        ofAll = new FreezeDetector(problem);
        ofPlaced = new FreezeDetector(problem);
        lastBoxes = board.newSet();
        placed = board.newSet();
        regionOfPlaced = board.newSet();
    }

    /** The stuck boxes, in a set that the next call overwrites. Do not write to it. */
    long[] of(Position position) {
        if (answering == null
                || position.moved() != lastMoved
                || position.player() != lastPlayer
                || !Arrays.equals(position.boxes, lastBoxes)) {
            answering = null;
            lastMoved = position.moved();
            lastPlayer = position.player();
            Bits.copy(position.boxes, lastBoxes);
            answering = mayHaveNewOnes(position) ? ofAll : amongPlaced(position);
        }
        return answering.stuck();
    }

    /** After {@link #of}: everywhere that the player might ever get to. */
    long[] floor() {
        FreezeDetector detector = Objects.requireNonNull(answering);
        return Bits.isEmpty(detector.stuck()) ? board.floor() : detector.widestRegion();
    }

    private boolean mayHaveNewOnes(Position position) {
        int moved = position.moved();
        if (moved == Bits.NONE) {
            detect(ofAll, position.boxes, position.region);
            return true;
        }
        if (canMove(position, moved)) {
            return false;
        }
        boolean isStuck = ofAll.isStuck(moved, position.boxes, position.region);
        work.spend(Cost.FREEZE_ROUND, (long) ofAll.rounds() * board.words());
        return isStuck;
    }

    private boolean canMove(Position position, int box) {
        int reached = board.sidesIn(position.region, box);
        int directions =
                board.sidesIn(problem.live(), box) & (problem.isForward() ? Board.opposites(reached) : reached);
        for (; directions != 0; directions &= directions - 1) {
            int step = board.step(Integer.numberOfTrailingZeros(directions));
            if (Bits.has(position.free, problem.motion().room(box, step))) {
                return true;
            }
        }
        return false;
    }

    private FreezeDetector amongPlaced(Position position) {
        long[] targets = problem.targets();
        long changed = 0;
        for (int w = 0; w < placed.length; w++) {
            changed |= placed[w] ^ (position.boxes[w] & targets[w]);
            placed[w] = position.boxes[w] & targets[w];
        }
        if (changed != 0 || !knowsPlaced || !Bits.has(regionOfPlaced, position.player())) {
            knowsPlaced = false;
            Bits.copy(position.region, regionOfPlaced);
            problem.flood().grow(placed, regionOfPlaced);
            work.spend(Cost.FREEZE_ROUND, placed.length);
            detect(ofPlaced, placed, regionOfPlaced);
            knowsPlaced = true;
        }
        return ofPlaced;
    }

    private void detect(FreezeDetector detector, long[] boxes, long[] region) {
        detector.stuckBoxes(boxes, region);
        work.spend(Cost.FREEZE_ROUND, (long) detector.rounds() * board.words());
    }
}
