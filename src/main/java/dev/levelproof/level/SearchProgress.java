package dev.levelproof.level;

/**
 * How far a search got that ended without a verdict. It proves nothing: the nearest position may be a lost one.
 *
 * @param effort the units of work that were really done, which under a time limit depends on the machine's load
 * @param reached the best figure of any position that was seen
 * @param needed the figure of a won position
 * @param measure what the figures count, as in "boxes placed"
 */
public record SearchProgress(long effort, int reached, int needed, String measure) {

    /** False where a level is won by something that is not counted, as an arena is. */
    public boolean isMeasured() {
        return needed > 0;
    }

    /** As in "41 of 46 boxes placed". */
    public String nearness() {
        return reached + " of " + needed + " " + measure;
    }
}
