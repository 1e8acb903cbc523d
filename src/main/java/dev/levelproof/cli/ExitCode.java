package dev.levelproof.cli;

import dev.levelproof.workflow.Conclusion;

/** The exit codes. The set is closed: scripts depend on it. After a signal the JVM itself gives 130 or 143. */
final class ExitCode {
    static final int PASSED = 0;
    /** A finding has reached {@code --fail-on}. */
    static final int FAILED = 1;
    /** Bad usage, a path that cannot be read or written, no level at all, a database in use. */
    static final int USAGE = 2;
    /** A fault of Levelproof's own. */
    static final int FAULT = 3;

    private ExitCode() {}

    static int of(Conclusion conclusion) {
        return switch (conclusion) {
            case PASSED -> PASSED;
            case FAILED -> FAILED;
            case INCOMPLETE -> FAULT;
        };
    }
}
