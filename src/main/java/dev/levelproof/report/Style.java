package dev.levelproof.report;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;

/** The terminal's colours. Meaning never rests on colour alone, so the plain style loses nothing. */
public enum Style {
    PLAIN,
    COLOURED;

    public String bold(String text) {
        return paint("1", text);
    }

    public String dim(String text) {
        return paint("2", text);
    }

    public String red(String text) {
        return paint("1;31", text);
    }

    public String green(String text) {
        return paint("1;32", text);
    }

    public String yellow(String text) {
        return paint("1;33", text);
    }

    public String cyan(String text) {
        return paint("1;36", text);
    }

    String of(Verdict verdict, String text) {
        return switch (verdict) {
            case SOLVED -> green(text);
            case UNKNOWN -> yellow(text);
            case DEAD_START, UNSOLVABLE, INVALID -> red(text);
        };
    }

    String of(Finding finding, String text) {
        return finding.excuse() == Finding.Excuse.NONE ? of(finding.severity(), text) : bold(text);
    }

    String of(Severity severity, String text) {
        return switch (severity) {
            case ERROR -> red(text);
            case WARNING -> yellow(text);
            case NOTE -> cyan(text);
        };
    }

    private String paint(String code, String text) {
        return this == PLAIN || text.isEmpty() ? text : "\033[" + code + "m" + text + "\033[0m";
    }
}
