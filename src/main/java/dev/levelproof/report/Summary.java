package dev.levelproof.report;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import java.util.ArrayList;
import java.util.List;

/** The totals of a run, gathered as its results pass. */
public final class Summary {
    private final FailOn failOn;
    private final long startNanos = System.nanoTime();
    private final long[] byVerdict = new long[Verdict.values().length];
    private final long[] bySeverity = new long[Severity.values().length];
    private final long[] byExcuse = new long[Finding.Excuse.values().length];
    private final List<String> faults = new ArrayList<>();
    private long levels;
    private long cached;
    private long failing;
    private int filesRead;
    private int filesPassedOver;

    public Summary(FailOn failOn) {
        this.failOn = failOn;
    }

    @SuppressWarnings("EnumOrdinal")
    public void add(Result result) {
        levels++;
        cached += result.cached() ? 1 : 0;
        byVerdict[result.verdict().ordinal()]++;
        boolean fails = false;
        for (Finding finding : result.findings()) {
            byExcuse[finding.excuse().ordinal()]++;
            bySeverity[finding.severity().ordinal()] += finding.excuse() == Finding.Excuse.NONE ? 1 : 0;
            fails |= failOn.isReachedBy(finding);
        }
        failing += fails ? 1 : 0;
    }

    /** Records a level that has no verdict because Levelproof failed on it. */
    public void addFault(String message) {
        faults.add(message);
    }

    public void setFiles(int read, int passedOver) {
        filesRead = read;
        filesPassedOver = passedOver;
    }

    /** The levels that have a verdict. */
    public long levels() {
        return levels;
    }

    /** The levels with a finding that fails the run. */
    public long failing() {
        return failing;
    }

    public List<String> faults() {
        return List.copyOf(faults);
    }

    @SuppressWarnings("EnumOrdinal")
    long count(Verdict verdict) {
        return byVerdict[verdict.ordinal()];
    }

    /** Findings that are excused do not count. */
    @SuppressWarnings("EnumOrdinal")
    long count(Severity severity) {
        return bySeverity[severity.ordinal()];
    }

    @SuppressWarnings("EnumOrdinal")
    long count(Finding.Excuse excuse) {
        return byExcuse[excuse.ordinal()];
    }

    long cached() {
        return cached;
    }

    int filesRead() {
        return filesRead;
    }

    int filesPassedOver() {
        return filesPassedOver;
    }

    double seconds() {
        return (System.nanoTime() - startNanos) / 1e9;
    }
}
