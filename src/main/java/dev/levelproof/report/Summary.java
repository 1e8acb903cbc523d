package dev.levelproof.report;

import dev.levelproof.level.FailOn;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.FindingCap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The totals of a run, gathered as its results pass. */
public final class Summary {
    private final FailOn failOn;
    private final long startNanos = System.nanoTime();
    private final Map<Enum<?>, Long> counts = new HashMap<>();
    private final List<String> faults = new ArrayList<>();
    private long levels;
    private long cached;
    private long failing;
    private long certified;
    private long uncertified;
    private int filesRead;
    private int filesPassedOver;

    public Summary(FailOn failOn) {
        this.failOn = failOn;
    }

    public void add(Result result) {
        levels++;
        cached += result.cached() ? 1 : 0;
        counts.merge(result.verdict(), 1L, Long::sum);
        certified += result.certificate() != null ? 1 : 0;
        uncertified += result.certification() != null && result.certificate() == null ? 1 : 0;
        boolean fails = false;
        for (Finding finding : result.findings()) {
            counts.merge(
                    finding.excuse() == Finding.Excuse.NONE ? finding.severity() : finding.excuse(),
                    (long) FindingCap.countOf(finding),
                    Long::sum);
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

    long count(Verdict verdict) {
        return counts.getOrDefault(verdict, 0L);
    }

    /** Findings that are excused do not count. */
    long count(Severity severity) {
        return counts.getOrDefault(severity, 0L);
    }

    long count(Finding.Excuse excuse) {
        return counts.getOrDefault(excuse, 0L);
    }

    long cached() {
        return cached;
    }

    long certified() {
        return certified;
    }

    /** The lost levels that were to get a certificate, and did not. */
    long uncertified() {
        return uncertified;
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
