package dev.levelproof.sokoban.search.meeting;

import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.search.graph.SearchGraph;

/**
 * A node that pushes have reached and one that pulls have. Whatever leads from the first to the second solves the
 * level.
 */
record Gap(int forward, int backward) {
    int side(Motion motion) {
        return motion == Motion.PUSH ? forward : backward;
    }

    /** The gap with one side moved to a node, unless that is {@link SearchGraph#NO_NODE}. */
    Gap with(Motion motion, int node) {
        if (node == SearchGraph.NO_NODE) {
            return this;
        }
        return motion == Motion.PUSH ? new Gap(node, backward) : new Gap(forward, node);
    }
}
