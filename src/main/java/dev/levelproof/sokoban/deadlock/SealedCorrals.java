package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;

/** Asks of each area that the player cannot reach whether the boxes around it are lost, and learns from a yes. */
final class SealedCorrals implements PatternFinder {
    private final Problem problem;
    private final Board board;
    private final Work work;
    private final KnownPatterns patterns;
    private final FenceProver prover;
    private final List<Proof> proofs = new ArrayList<>();

    /** The fences that have been tried. Those that proved lost are among the patterns. */
    private final PositionTable tried;

    private final long[] untried;
    private final long[] corral;
    private final long[] fence;
    private final long[] neighbourhood;
    private final long[] region;

    /** What it takes to repeat the search that proved a pattern. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Proof(long[] boxes, int player, long[] neighbourhood) {}

    SealedCorrals(Problem problem, Work work, Pruner cheapRules, KnownPatterns patterns) {
        this.patterns = patterns;
        this.problem = problem;
        this.work = work;
        board = problem.board();
        prover = new FenceProver(problem, work, cheapRules);
        tried = new PositionTable(board.words(), work);
        untried = board.newSet();
        corral = board.newSet();
        fence = board.newSet();
        neighbourhood = board.newSet();
        region = board.newSet();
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
        return anyLost(position, position.boxes) || anyLost(position, position.region);
    }

    @Override
    public void forEachLost(Consumer<Position> action) {
        for (Proof proof : proofs) {
            if (prover.provesLost(proof.boxes(), proof.player(), proof.neighbourhood())) {
                prover.forEachSeen(action);
            }
        }
    }

    /** Areas bounded by the boxes are single corrals; those bounded by the player's region are their clusters. */
    private boolean anyLost(Position position, long[] bounds) {
        Bits.andNot(position.free, position.region, untried);
        for (int seed = Bits.first(untried); seed != Bits.NONE; seed = Bits.first(untried)) {
            problem.flood().fill(seed, bounds, corral);
            Bits.andNot(untried, corral, untried);
            work.spend(Cost.CORRAL_FENCE, board.words());
            if (findFence(position) && isNew(position, seed) && isLost(position.player())) {
                return true;
            }
        }
        return false;
    }

    /** The boxes around the corral and, while they are few, those that touch them. */
    private boolean findFence(Position position) {
        board.widen(corral, fence);
        Bits.and(fence, position.boxes, fence);
        board.widen(fence, neighbourhood);
        if (Bits.countCommon(neighbourhood, position.boxes) <= problem.tuning().count(Parameter.FENCE_MOST_BOXES)) {
            Bits.and(neighbourhood, position.boxes, fence);
            board.widen(fence, neighbourhood);
        }
        Bits.or(neighbourhood, corral, neighbourhood);
        return Bits.count(fence) <= problem.tuning().count(Parameter.FENCE_MOST_BOXES);
    }

    /** A fence without the box that moved was there before. */
    private boolean isNew(Position position, int firstSquare) {
        int known = tried.size();
        return (position.moved() == Bits.NONE || Bits.has(fence, position.moved()))
                && tried.intern(fence, firstSquare, 0) == known;
    }

    private boolean isLost(int player) {
        if (!prover.provesLost(fence, player, neighbourhood)) {
            return false;
        }
        for (int box = Bits.first(fence); box != Bits.NONE; box = Bits.next(fence, box)) {
            Bits.remove(fence, box);
            if (!prover.provesLost(fence, player, neighbourhood)) {
                Bits.add(fence, box);
            }
        }
        problem.flood().fill(player, fence, region);
        long[] boxes = fence.clone();
        proofs.add(new Proof(boxes, player, neighbourhood.clone()));
        patterns.learn(boxes, region);
        return true;
    }
}
