package dev.levelproof.puzzlescript.search;

import dev.levelproof.level.SearchProgress;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.puzzlescript.analysis.Obstruction;

/** What a search makes of a level. */
public sealed interface SceneAnswer {

    Verdict verdict();

    /**
     * A solution that the plain interpreter has replayed.
     *
     * @param moves in {@code udlrx}; empty if the level wins itself as it starts
     * @param atLeast no solution has fewer moves than this
     */
    record Solved(String moves, int atLeast, SearchMeasures measures) implements SceneAnswer {
        public boolean isOptimal() {
            return moves.length() == atLeast;
        }

        @Override
        public Verdict verdict() {
            return Verdict.SOLVED;
        }
    }

    /** Every state that can be reached was seen, and no move wins. */
    record Unsolvable(SearchMeasures measures) implements SceneAnswer {
        @Override
        public Verdict verdict() {
            return Verdict.UNSOLVABLE;
        }
    }

    /** The level is lost before the first move. */
    record DeadStart(Obstruction obstruction) implements SceneAnswer {
        @Override
        public Verdict verdict() {
            return Verdict.DEAD_START;
        }
    }

    /**
     * The budget ran out. A search that is cancelled ends as if its time had.
     *
     * @param atLeast no solution has fewer moves than this
     */
    record Unknown(Meter.Limit limit, SearchProgress progress, int atLeast, SearchMeasures measures)
            implements SceneAnswer {
        @Override
        public Verdict verdict() {
            return Verdict.UNKNOWN;
        }
    }
}
