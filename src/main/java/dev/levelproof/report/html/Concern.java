package dev.levelproof.report.html;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Result;
import java.util.Locale;

/** How much of a designer's attention a finding or a level asks for, least first. */
enum Concern {
    NONE,
    /** Reported, but expected by a note or accepted by the baseline. */
    EXCUSED,
    NOTE,
    WARNING,
    ERROR;

    static Concern of(Finding finding) {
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
    static Concern of(Result result) {
        Concern gravest = NONE;
        for (Finding finding : result.findings()) {
            Concern concern = of(finding);
            gravest = concern.compareTo(gravest) > 0 ? concern : gravest;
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
