package dev.levelproof.store;

import org.jspecify.annotations.Nullable;

/**
 * What tells a run from the others, to a person. It has no bearing on the results.
 *
 * @param label given by the user; several runs may share one
 * @param commit of the git repository that held the levels
 */
public record RunOrigin(
        @Nullable String label,
        @Nullable String commit,
        @Nullable String branch) {
    public static final RunOrigin NONE = new RunOrigin(null, null, null);

    public RunOrigin withLabel(@Nullable String changed) {
        return new RunOrigin(changed, commit, branch);
    }
}
