package dev.levelproof.level;

import dev.levelproof.level.budget.Budget;

/**
 * All the searches that a level's content has had, over the runs of one database.
 *
 * @param count how many; no search has had a seed as high as this
 * @param seconds the time that they took
 * @param effort the work that they really did. On a starved machine it is far less than their time stands for.
 */
public record Tries(int count, double seconds, long effort) {

    /** One search. Where its outcome does not tell its effort, its time stands in. */
    public static Tries of(Outcome outcome, double seconds) {
        SearchProgress progress = outcome.progress();
        return new Tries(1, seconds, progress == null ? Budget.effortIn(seconds) : progress.effort());
    }

    public Tries plus(Tries more) {
        return new Tries(count + more.count, seconds + more.seconds, effort + more.effort);
    }
}
