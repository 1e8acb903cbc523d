package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.geometry.Walks;
import dev.levelproof.sokoban.board.moves.MacroMove;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A* for the fewest pushes or moves, below the length of a solution that is known already. A position that is reached
 * again by a shorter way is searched again, so the bound need only never be too high.
 */
final class ShortestSearch {
    private final Board board;
    private final Work work;
    private final boolean countsWalking;
    private final PushBound bound;
    private final Pruner pruner;
    private final Itinerary itinerary;
    private final Walks walks;
    private final VariantPosition parent;
    private final VariantPosition child;

    /** A node's tag is the length of the shortest known way to it. */
    private final VariantGraph graph;

    /** Each entry is a length above a node. */
    private final BucketQueue open;

    private int lengthToBeat;
    private @Nullable String shorter;

    ShortestSearch(VariantProblem variant, Set<Pruning> rules, Guarantee fewest, int lengthToBeat, Work work) {
        this.work = work;
        this.lengthToBeat = lengthToBeat;
        board = variant.board();
        countsWalking = fewest == Guarantee.FEWEST_MOVES;
        bound = new PushBound(variant, work);
        pruner = new PrunerFactory(variant.problem(), work, variant.assumptions()).pruner(rules, fewest);
        itinerary = new Itinerary(variant);
        walks = new Walks(board);
        parent = new VariantPosition(variant);
        child = new VariantPosition(variant);
        graph = new VariantGraph(variant, work);
        open = new BucketQueue(work);
        reach(0, 0);
    }

    /** The shortest solution so far, or {@code null} while none has beaten the known one. */
    @Nullable
    String shorter() {
        return shorter;
    }

    /** Whether it is proved that no solution is shorter than the best one known. */
    boolean isDone() {
        return open.isEmpty() || open.lowestKey() >= lengthToBeat;
    }

    /** No solution is shorter than this. */
    int provedBound() {
        return isDone() ? lengthToBeat : open.lowestKey();
    }

    /** Expands one position. The search must not be done. */
    void advance() {
        long entry = open.poll();
        int node = (int) entry;
        int length = (int) (entry >>> Integer.SIZE);
        if (length > graph.tag(node)) {
            return;
        }
        work.countNode();
        graph.load(node, parent);
        work.spend(Cost.EXACT_STEP, board.words());
        if (pruner.prunes(parent.view)) {
            return;
        }
        if (countsWalking) {
            work.spend(Cost.WALK, walks.measure(parent.view.player(), parent.view.boxes, Bits.NONE));
        }
        for (int box = Bits.first(parent.boxes); box != Bits.NONE; box = Bits.next(parent.boxes, box)) {
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                if (parent.canPush(box, direction)) {
                    int step = board.step(direction);
                    long move = MacroMove.of(node, box, box + step, direction);
                    graph.play(move, child);
                    reach(move, length + 1 + (countsWalking ? walks.lengthTo(box - step) : 0));
                }
            }
        }
    }

    private void reach(long move, int length) {
        int known = graph.size();
        int node = graph.intern(child, countsWalking ? child.view.player() : child.view.regionId());
        if (node != known && length >= graph.tag(node)) {
            return;
        }
        graph.link(node, move, length);
        if (child.isWon()) {
            finish(node, length);
        }
        // Even from a position that is won but for a walk, a push may shorten that walk.
        int left = bound.of(child);
        if (left != PushBound.LOST && length + Math.max(left, 1) < lengthToBeat) {
            open.add(length + Math.max(left, 1), (long) length << Integer.SIZE | node);
        }
    }

    private void finish(int node, int length) {
        int total = length + (countsWalking ? itinerary.lastWalk(child) : 0);
        if (total < lengthToBeat) {
            shorter = countsWalking ? itinerary.whole(graph.pathTo(node)) : itinerary.untilWon(graph.pathTo(node));
            lengthToBeat = total;
        }
        work.spend(Cost.WALK, countsWalking ? Bits.count(child.view.region) : 0);
    }
}
