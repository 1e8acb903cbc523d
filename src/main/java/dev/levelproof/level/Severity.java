package dev.levelproof.level;

import java.util.Locale;

/** How much a finding matters, least first. */
public enum Severity {
    NOTE,
    WARNING,
    ERROR;

    /** The name used in flags and output. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
