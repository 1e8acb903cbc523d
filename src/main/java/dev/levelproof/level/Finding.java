package dev.levelproof.level;

import dev.levelproof.level.rule.Rule;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that a designer should know about a level or a file.
 *
 * @param rule the id of a {@link Rule}
 * @param cells the cells at fault, if any
 * @param line the line of the file at fault, or {@link #AT_BOARD}. Findings of an {@link Outcome} are always at the
 *     board, so that they stay true when the level moves.
 * @param excuse why the finding does not fail the run, if there is a reason
 * @param solution in LURD, where the finding is that these moves win
 */
public record Finding(
        String rule,
        Severity severity,
        String message,
        List<Cell> cells,
        int line,
        Excuse excuse,
        @Nullable String solution) {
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

    public Finding(String rule, Severity severity, String message, List<Cell> cells, int line, Excuse excuse) {
        this(rule, severity, message, cells, line, excuse, null);
    }

    public Finding withSeverity(Severity changed) {
        return new Finding(rule, changed, message, cells, line, excuse, solution);
    }

    public Finding withMessage(String changed) {
        return new Finding(rule, severity, changed, cells, line, excuse, solution);
    }

    public Finding withExcuse(Excuse changed) {
        return new Finding(rule, severity, message, cells, line, changed, solution);
    }

    public Finding withSolution(String lurd) {
        return new Finding(rule, severity, message, cells, line, excuse, lurd);
    }
}
