package dev.levelproof.pack.parse.value;

/**
 * The next thing that a parser has met.
 *
 * @param literal its line, and the text of a key, string or word
 * @param start as in {@link Value#start()}
 * @param end as in {@link Value#end()}
 */
public record ValueEvent(Kind kind, Literal literal, long start, long end) {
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
        /** Ends a document, and closes whatever is still open. */
        END
    }

    boolean opens() {
        return kind == Kind.LIST || kind == Kind.MAP || kind == Kind.CALL;
    }
}
