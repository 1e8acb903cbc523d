package dev.levelproof.report.html;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import java.util.Locale;

/** How much of a designer's attention a finding or a level asks for, least first. */
enum Urgency {
    NONE,
    /** Reported, but expected by a note or accepted by the baseline. */
    EXCUSED,
    NOTE,
    WARNING,
    ERROR;

    static Urgency of(Finding finding) {
        if (finding.excuse() != Finding.Excuse.NONE) {
            return EXCUSED;
        }
        return switch (finding.severity()) {
            case NOTE -> NOTE;
            case WARNING -> WARNING;
            case ERROR -> ERROR;
        };
    }

    /** That of the level's gravest finding. */
    static Urgency of(Result result) {
        Urgency gravest = NONE;
        for (Finding finding : result.findings()) {
            Urgency urgency = of(finding);
            gravest = urgency.compareTo(gravest) > 0 ? urgency : gravest;
        }
        return gravest;
    }

    boolean needsAttention() {
        return compareTo(NOTE) >= 0;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
