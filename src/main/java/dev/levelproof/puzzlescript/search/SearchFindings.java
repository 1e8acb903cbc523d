package dev.levelproof.puzzlescript.search;

import dev.levelproof.level.SearchProgress;
import org.jspecify.annotations.Nullable;

/** What the searches of one level have found so far, which outlasts their graphs and their running out of budget. */
final class SearchFindings {

    /** The shortest solution so far, not yet replayed. */
    @Nullable
    String solution;

    boolean lost;

    /** No solution has fewer moves. */
    int atLeast;

    int unmetAtStart;
    int fewestUnmet;
    long states;
    long statesToSolve;
    int events;

    boolean isDecided() {
        return solution != null || lost;
    }

    boolean isOptimal() {
        return solution != null && solution.length() <= atLeast;
    }

    /** Keeps a solution if it is the shortest so far, and tells whether it is. */
    boolean offer(String moves) {
        boolean shorter = solution == null || moves.length() < solution.length();
        solution = shorter ? moves : solution;
        return shorter;
    }

    /** Takes over the verdict of another search of the same level, if it has one. */
    void adopt(SearchFindings other) {
        lost |= other.lost;
        if (other.solution != null && offer(other.solution)) {
            events = other.events;
            statesToSolve = other.statesToSolve;
        }
    }

    SearchMeasures measures(long effort) {
        return new SearchMeasures(effort, states, statesToSolve, events);
    }

    SearchProgress progress(long effort) {
        return new SearchProgress(effort, unmetAtStart - fewestUnmet, unmetAtStart, "goals met");
    }
}
