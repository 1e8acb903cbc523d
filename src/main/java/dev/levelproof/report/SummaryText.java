package dev.levelproof.report;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import java.util.ArrayList;
import java.util.List;

/** The two lines that end a run: what was found, and whether that passes. */
final class SummaryText {
    private SummaryText() {}

    static String of(Summary summary, Style style) {
        return verdicts(summary, style) + "\n" + conclusion(summary, style) + "\n";
    }

    private static String verdicts(Summary summary, Style style) {
        List<String> counts = new ArrayList<>();
        for (Verdict verdict : Verdict.values()) {
            if (summary.count(verdict) > 0) {
                counts.add(Text.grouped(summary.count(verdict)) + " " + style.of(verdict, verdict.name()));
            }
        }
        List<String> asides = new ArrayList<>();
        if (summary.cached() > 0) {
            asides.add(Text.grouped(summary.cached()) + " cached");
        }
        if (summary.certified() > 0) {
            asides.add(Text.grouped(summary.certified()) + " certified");
        }
        if (summary.uncertified() > 0) {
            asides.add(Text.count(summary.uncertified(), "lost level") + " without a certificate");
        }
        if (summary.filesPassedOver() > 0) {
            asides.add(Text.count(summary.filesPassedOver(), "file") + " passed over");
        }
        asides.add(Text.duration(summary.seconds()));
        return Text.count(summary.levels(), "level")
                + (summary.filesRead() > 0 ? " in " + Text.count(summary.filesRead(), "file") : "")
                + (counts.isEmpty() ? "" : ": " + String.join(", ", counts))
                + style.dim(" (" + String.join(", ", asides) + ")");
    }

    private static String conclusion(Summary summary, Style style) {
        List<String> counts = new ArrayList<>();
        for (Severity severity : List.of(Severity.ERROR, Severity.WARNING, Severity.NOTE)) {
            if (summary.count(severity) > 0) {
                counts.add(Text.count(summary.count(severity), severity.id()));
            }
        }
        if (summary.count(Finding.Excuse.EXPECTED) > 0) {
            counts.add(Text.count(summary.count(Finding.Excuse.EXPECTED), "expected finding"));
        }
        if (summary.count(Finding.Excuse.BASELINE) > 0) {
            counts.add(Text.count(summary.count(Finding.Excuse.BASELINE), "finding") + " in the baseline");
        }
        String findings = counts.isEmpty() ? "no findings" : String.join(", ", counts);
        if (!summary.faults().isEmpty()) {
            return style.red("Incomplete:") + " an internal fault left "
                    + Text.count(summary.faults().size(), "level") + " without a verdict; otherwise " + findings;
        }
        return summary.failing() > 0
                ? style.red("Failed") + " on " + Text.count(summary.failing(), "level") + ": " + findings
                : style.green("Passed") + ": " + findings;
    }
}
