package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Asks a {@link CoreSearch} whether the boxes around the last move are lost, and learns a pattern from a yes. It keeps
 * to a share of the work, and lets positions pass unasked while that is used up.
 */
final class LostCores implements PatternFinder {
    /** A proof of fewer boxes may take twice the nodes of the first, and these. */
    private static final int SPARE_NODES = 8;
    /** A box that a proof needs is seldom more steps than this from one that it moves. */
    private static final int REACH_OF_A_PROOF = 3;

    private final Tuning tuning;
    private final Board board;
    private final Work work;
    private final KnownPatterns patterns;
    private final CoreSearch search;
    private final LooseBoxes looseBoxes;
    private final Position part;
    private final long[] boxes;
    /** By square, the floor near it. */
    private final long[] @Nullable [] near;

    private final List<Proof> proofs = new ArrayList<>();
    private final long[] lastRegion;
    private long[] lastLost;
    private long spent;

    /** What it takes to repeat the search that proved a pattern. */
    private record Proof(CoreSearch.Layout pattern, CoreSearch.Scope scope, int nodes) {}

    LostCores(PrunerFactory pruners) {
        Problem problem = pruners.problem();
        work = pruners.work();
        patterns = pruners.patterns();
        tuning = problem.tuning();
        board = problem.board();
        search = new CoreSearch(pruners, Pruning.CHEAP, patterns::prunes, Position::isFinal);
        looseBoxes = new LooseBoxes(board, work);
        part = new Position(problem);
        boxes = board.newSet();
        lastLost = board.floor();
        lastRegion = board.newSet();
        near = new long[board.size()][];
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
        int moved = position.moved();
        if (moved == Bits.NONE || position.isLoose(moved) || spent > tuning.get(Parameter.CORE_SHARE) * work.ticks()) {
            return false;
        }
        long began = work.ticks();
        boolean lost = Bits.has(coreOf(position), moved) && isLostNear(moved);
        spent += work.ticks() - began;
        return lost;
    }

    /** The core, in a set that the next call changes. */
    long[] coreOf(Position position) {
        part.copy(position);
        looseBoxes.removeFrom(part, search.whole().kept());
        return part.boxes;
    }

    /** A new deadlock holds the box that moved. Far boxes are left out, so that the same cores keep coming back. */
    private boolean isLostNear(int moved) {
        long[] area = near[moved];
        if (area == null) {
            area = board.newSet();
            Bits.add(area, moved);
            widen(area, tuning.count(Parameter.CORE_RADIUS));
            work.claim((long) Long.BYTES * area.length);
            near[moved] = area;
        }
        if (!Bits.isSubset(part.boxes, area)) {
            Bits.and(part.boxes, area, boxes);
            part.set(boxes, part.player());
            work.spend(Cost.CORE_STEP, boxes.length);
        }
        return provesLost(part, search.whole(), tuning.count(Parameter.CORE_MOST_NODES));
    }

    /** Searches the whole core of a position. */
    boolean provesLost(Position position, int mostNodes) {
        return provesLost(position, search.whole(), mostNodes);
    }

    /** Searches the boxes in a window, even the loose ones, until they leave it. */
    boolean provesLostIn(long[] window, Position position, int mostNodes) {
        Bits.and(position.boxes, window, boxes);
        part.set(boxes, position.player());
        return provesLost(
                part, new CoreSearch.Scope(window, true, search.whole().fixed()), mostNodes);
    }

    private boolean provesLost(Position position, CoreSearch.Scope scope, int mostNodes) {
        int player = position.player();
        if (!search.provesLost(position, scope, mostNodes)) {
            return false;
        }
        int nodes = 2 * (mostNodes - search.nodesLeft()) + SPARE_NODES;
        long[] lost = narrowed(player, scope, nodes);
        part.set(lost, player);
        if (!patterns.prunes(part)) {
            patterns.learn(lost, part.region);
            proofs.add(new Proof(new CoreSearch.Layout(lost, player), scope, nodes));
        }
        lastLost = lost;
        Bits.copy(part.region, lastRegion);
        return true;
    }

    /** Drops the boxes that the last proof can do without: the far ones all at once, and then each in turn. */
    private long[] narrowed(int player, CoreSearch.Scope scope, int nodes) {
        long[] lost = search.lostBoxes().clone();
        long[] fewer = search.touched().clone();
        widen(fewer, REACH_OF_A_PROOF);
        if (!Bits.isSubset(lost, fewer)) {
            Bits.and(lost, fewer, fewer);
            narrow(lost, fewer, player, scope, nodes);
        }
        for (int box = Bits.first(lost); box != Bits.NONE; box = Bits.next(lost, box)) {
            Bits.copy(lost, fewer);
            Bits.remove(fewer, box);
            narrow(lost, fewer, player, scope, nodes);
        }
        return lost;
    }

    private void narrow(long[] lost, long[] fewer, int player, CoreSearch.Scope scope, int nodes) {
        part.set(fewer, player);
        work.spend(Cost.CORE_STEP, fewer.length);
        if (search.provesLost(part, scope, nodes)) {
            Bits.copy(search.lostBoxes(), lost);
        }
    }

    /** Adds the floor within some steps. */
    private void widen(long[] area, int steps) {
        for (int i = 0; i < steps; i++) {
            board.widen(area, boxes);
            Bits.and(boxes, board.floor(), area);
        }
    }

    /** Whether some boxes, with the player on a square, hold the pattern of the last proof. */
    boolean holdsLastPattern(long[] others, int player) {
        return Bits.isSubset(lastLost, others) && Bits.has(lastRegion, player);
    }

    @Override
    public void forEachLost(Consumer<Position> action) {
        for (Proof proof : proofs) {
            List<CoreSearch.Layout> seen = new ArrayList<>(List.of(proof.pattern()));
            part.set(proof.pattern().boxes(), proof.pattern().player());
            boolean proved = search.provesLost(part, proof.scope(), proof.nodes(), seen);
            for (CoreSearch.Layout layout : proved ? seen : seen.subList(0, 1)) {
                part.set(layout.boxes(), layout.player());
                action.accept(part);
            }
        }
    }
}
