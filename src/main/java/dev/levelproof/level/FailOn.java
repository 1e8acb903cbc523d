package dev.levelproof.level;

/** The least severity that fails a run. */
public enum FailOn {
    NOTE,
    WARNING,
    ERROR,
    NEVER;

    public boolean isReachedBy(Finding finding) {
        return finding.excuse() == Finding.Excuse.NONE
                && switch (this) {
                    case NOTE -> true;
                    case WARNING -> finding.severity() != Severity.NOTE;
                    case ERROR -> finding.severity() == Severity.ERROR;
                    case NEVER -> false;
                };
    }

    public boolean isReachedBy(Result result) {
        return result.findings().stream().anyMatch(this::isReachedBy);
    }
}
