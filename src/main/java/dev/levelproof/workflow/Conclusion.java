package dev.levelproof.workflow;

/** How a workflow that ran to its end came out. */
public enum Conclusion {
    PASSED,
    /** A finding fails the run. */
    FAILED,
    /** Levelproof itself failed on a level. */
    INCOMPLETE;

    public static Conclusion failedIf(boolean failed) {
        return failed ? FAILED : PASSED;
    }
}
