package dev.levelproof.level;

import java.util.List;

/**
 * One kind of finding, declared by the class that detects it or else by a catalogue such as {@link SharedRules}.
 *
 * @param summary what is wrong, in one sentence
 * @param remedy what a designer can do about it
 */
public record Rule(String id, Severity severity, String summary, String remedy) {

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
