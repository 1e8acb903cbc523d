package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.MacroMove;
import dev.levelproof.sokoban.deadlock.StallChecks;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import java.util.ArrayList;
import java.util.List;

/**
 * The positions that a {@link FeatureSearch} has expanded, numbered from 0, and the best of those that are not lost.
 */
final class Expansions {
    static final long NO_MOVE = -1;

    private static final int NONE = -1;
    private static final int BYTES_OF_ONE = 64;

    private final SearchGraph graph;
    private final Work work;
    private final AttemptSettings settings;
    private final int perRegion;
    private final List<Expansion> all = new ArrayList<>();
    private int best = NONE;
    private long bestScore = Long.MAX_VALUE;
    private int lastGain = NONE;
    private long bestCell = Long.MAX_VALUE;
    private int sinceGain;

    /**
     * One of the positions.
     *
     * @param move the one that led to it, or {@link #NO_MOVE}
     * @param cell the one that its moves wait in
     * @param entryScore that of the position with which its line entered that cell
     * @param depth the moves since then
     */
    record Expansion(int node, long move, long score, long cell, long entryScore, int depth) {}

    /** @param perRegion in choosing the best position, how many half steps of the plan a region less is worth */
    Expansions(SearchContext context, AttemptSettings settings, int perRegion) {
        graph = context.graph();
        work = context.work();
        this.settings = settings;
        this.perRegion = perRegion;
    }

    /** Adds the position that a move has led to, and returns its number. */
    int add(int node, long move, long score) {
        Expansion parent = move == NO_MOVE ? null : get(MacroMove.node(move));
        long cell = settings.cell(score);
        boolean stays = parent != null && (settings.demotes() ? cell == parent.cell() : cell >= parent.cell());
        work.claim(BYTES_OF_ONE);
        all.add(
                parent != null && stays
                        ? new Expansion(node, move, score, parent.cell(), parent.entryScore(), parent.depth() + 1)
                        : new Expansion(node, move, score, cell, score, 0));
        sinceGain = cell < bestCell ? 0 : sinceGain + 1;
        rank(all.size() - 1);
        return all.size() - 1;
    }

    private void rank(int number) {
        long score = get(number).score();
        if (settings.cell(score) < bestCell) {
            bestCell = settings.cell(score);
            lastGain = number;
        }
        long weighed = score + SearchFeatures.TO_DO.field(perRegion * SearchFeatures.REGIONS.of(score) / 2);
        if (weighed < bestScore) {
            bestScore = weighed;
            best = number;
        }
    }

    Expansion get(int number) {
        return all.get(number);
    }

    /** The node of the best position, or {@link SearchGraph#NO_NODE}. */
    int bestNode() {
        return best == NONE ? SearchGraph.NO_NODE : get(best).node();
    }

    long bestCell() {
        return bestCell;
    }

    /** The number of the position that first reached the best cell. */
    int lastGain() {
        return lastGain;
    }

    /** How many have been expanded since a better cell was last reached. */
    int sinceGain() {
        return sinceGain;
    }

    /**
     * Marks all that the last check has proved lost. The search has then been stalled for a reason, and gets more time.
     */
    void discard(StallChecks checks, long[] scratch) {
        best = NONE;
        bestScore = Long.MAX_VALUE;
        lastGain = NONE;
        bestCell = Long.MAX_VALUE;
        sinceGain /= 2;
        for (int number = 0; number < all.size(); number++) {
            int node = get(number).node();
            graph.loadBoxes(node, scratch);
            if (checks.areLostToo(scratch, graph.player(node))) {
                graph.markLost(node);
            } else if (!graph.isLost(node)) {
                rank(number);
            }
        }
        work.spend(Cost.LAYOUT_TEST, 2L * all.size());
    }

    /** Gives the memory back to the budget. */
    void drop() {
        work.release((long) BYTES_OF_ONE * all.size());
    }
}
