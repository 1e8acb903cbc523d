package dev.levelproof.pack.parse.value;

/**
 * The next thing that a parser has met.
 *
 * @param literal its line, and the text of a key, string or word
 * @param start as in {@link Value#start()}
 * @param end as in {@link Value#end()}
 */
public record ValueEvent(Kind kind, Literal literal, long start, long end) {
    private static final int CHARS_A_VALUE = 40;

    public enum Kind {
        LIST,
        MAP,
        /** Opens the arguments of a call in source code. */
        CALL,
        CLOSE,
        /** Names the next value. */
        KEY,
        STRING,
        /** A number, a name or a constant. JSON's null is an empty word. */
        WORD,
        /** Says that the innermost brackets of source code hold statements, and are no literal. */
        STATEMENT,
        /** Ends a document. */
        END
    }

    /** What it costs to hold, in values. */
    int weight() {
        return 1 + literal.text().length() / CHARS_A_VALUE;
    }

    public boolean opens() {
        return kind == Kind.LIST || kind == Kind.MAP || kind == Kind.CALL;
    }
}
