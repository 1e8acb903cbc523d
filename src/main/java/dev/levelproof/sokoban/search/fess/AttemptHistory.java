package dev.levelproof.sokoban.search.fess;

import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import org.jspecify.annotations.Nullable;

/** What the attempts in one direction keep from one to the next. */
final class AttemptHistory {
    private final SearchContext context;
    private @Nullable Hotspots hotspots;
    private int farthest = SearchGraph.NO_NODE;

    AttemptHistory(SearchContext context) {
        this.context = context;
    }

    SearchContext context() {
        return context;
    }

    Problem problem() {
        return context.problem();
    }

    /** The best position of the last attempt, or {@link SearchGraph#NO_NODE}. */
    int farthest() {
        return farthest;
    }

    void setFarthest(int node) {
        farthest = node;
    }

    Hotspots hotspots() {
        if (hotspots == null) {
            hotspots = new Hotspots(context.problem(), context.work());
        }
        return hotspots;
    }
}
