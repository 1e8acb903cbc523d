package dev.levelproof.level.rule;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One kind of finding, declared by the class that detects it or else by a catalogue such as {@link SharedRules}.
 *
 * @param summary what is wrong, in one sentence
 * @param remedy what a designer can do about it
 * @param optIn the flag that turns the rule on, or null if it is on from the start
 */
public record Rule(
        String id,
        Severity severity,
        String summary,
        String remedy,
        @Nullable OptIn optIn) {

    /** A rule that is on from the start. */
    public Rule(String id, Severity severity, String summary, String remedy) {
        this(id, severity, summary, remedy, null);
    }

    /** A finding about the level as a whole. */
    public Finding finding(String message) {
        return finding(message, List.of());
    }

    /** A finding about some cells of the board. */
    public Finding finding(String message, List<Cell> cells) {
        return new Finding(id, severity, message, cells, Finding.AT_BOARD, Finding.Excuse.NONE);
    }

    /** A finding about a line of the file outside the board, such as a note. */
    public Finding findingAtLine(int line, String message) {
        return new Finding(id, severity, message, List.of(), line, Finding.Excuse.NONE);
    }
}
