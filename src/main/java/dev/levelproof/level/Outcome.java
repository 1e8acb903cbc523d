package dev.levelproof.level;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a game makes of a level's content. It holds nothing of the level's title or place, so it can be cached.
 *
 * @param solution present exactly when the verdict is {@link Verdict#SOLVED}
 * @param bestSpot of a bomb map, the legal first bomb with the most kills
 * @param progress of an {@link Verdict#UNKNOWN} level, how far its search got
 * @param parBounds of a solved level, what was found in each unit that its par names
 * @param guides of an {@link Verdict#UNKNOWN} level, a hash of the old solutions that its search had; 0 for none
 */
public record Outcome(
        Verdict verdict,
        List<Finding> findings,
        @Nullable Solution solution,
        @Nullable Spot bestSpot,
        @Nullable Difficulty difficulty,
        @Nullable Explanation explanation,
        @Nullable SearchProgress progress,
        List<LengthBounds> parBounds,
        int guides) {

    public Outcome {
        findings = List.copyOf(findings);
        parBounds = List.copyOf(parBounds);
        if ((verdict == Verdict.SOLVED) != (solution != null)) {
            throw new IllegalArgumentException("A solution goes with SOLVED and only with it, not with " + verdict);
        }
    }

    /** An outcome that says nothing of its search. */
    public Outcome(
            Verdict verdict,
            List<Finding> findings,
            @Nullable Solution solution,
            @Nullable Spot bestSpot,
            @Nullable Difficulty difficulty,
            @Nullable Explanation explanation) {
        this(verdict, findings, solution, bestSpot, difficulty, explanation, null, List.of(), 0);
    }

    /** An outcome without a solution. */
    public static Outcome of(Verdict verdict, List<Finding> findings) {
        return new Outcome(verdict, findings, null, null, null, null);
    }

    public static Outcome solved(Solution solution, List<Finding> findings) {
        return new Outcome(Verdict.SOLVED, findings, solution, null, null, null);
    }

    public Outcome withBestSpot(@Nullable Spot spot) {
        return new Outcome(verdict, findings, solution, spot, difficulty, explanation, progress, parBounds, guides);
    }

    public Outcome withDifficulty(@Nullable Difficulty rating) {
        return new Outcome(verdict, findings, solution, bestSpot, rating, explanation, progress, parBounds, guides);
    }

    public Outcome withExplanation(@Nullable Explanation reason) {
        return new Outcome(verdict, findings, solution, bestSpot, difficulty, reason, progress, parBounds, guides);
    }

    public Outcome withProgress(@Nullable SearchProgress made) {
        return new Outcome(verdict, findings, solution, bestSpot, difficulty, explanation, made, parBounds, guides);
    }

    public Outcome withParBounds(List<LengthBounds> found) {
        return new Outcome(verdict, findings, solution, bestSpot, difficulty, explanation, progress, found, guides);
    }

    public Outcome withGuides(int hash) {
        return new Outcome(verdict, findings, solution, bestSpot, difficulty, explanation, progress, parBounds, hash);
    }
}
