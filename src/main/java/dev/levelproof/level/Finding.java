package dev.levelproof.level;

import java.util.List;

/**
 * Something that a designer should know about a level or a file.
 *
 * @param rule the id of a {@link Rule}
 * @param cells the cells at fault, if any
 * @param line the line of the file at fault, or {@link #AT_BOARD}. Findings of an {@link Outcome} are always at the
 *     board, so that they stay true when the level moves.
 * @param excuse why the finding does not fail the run, if there is a reason
 */
public record Finding(String rule, Severity severity, String message, List<Cell> cells, int line, Excuse excuse) {
    public static final int AT_BOARD = 0;

    /** Why a finding is reported but fails nothing. */
    public enum Excuse {
        NONE,
        /** The level meets its {@code Expect:} note. */
        EXPECTED,
        /** The team's baseline accepts it. */
        BASELINE
    }

    public Finding {
        cells = List.copyOf(cells);
    }

    public Finding withSeverity(Severity changed) {
        return new Finding(rule, changed, message, cells, line, excuse);
    }

    public Finding withExcuse(Excuse changed) {
        return new Finding(rule, severity, message, cells, line, changed);
    }
}
