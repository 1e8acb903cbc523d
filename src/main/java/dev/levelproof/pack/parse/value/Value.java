package dev.levelproof.pack.parse.value;

import java.util.List;
import java.util.Map;

/** A value of any format, and its place in the file. What a value lacks reads as {@link Scalar#NONE}. */
public sealed interface Value {
    /** The offset of a value whose parser gives none. */
    long NO_OFFSET = -1;

    /** The line on which it starts, from 1. */
    int line();

    /**
     * The offset of its first character, a quote or bracket included, in the text that its parser was given. JSON
     * counts chars and YAML counts code points. Source code and XML give {@link #NO_OFFSET}.
     */
    long start();

    /** The offset that follows its last character. */
    long end();

    /** The text of a scalar, as it is written if it is a number. */
    default String text() {
        return "";
    }

    default boolean isString() {
        return false;
    }

    default boolean isList() {
        return false;
    }

    /** All that a group holds, with a key or without, in the order of the file. */
    default List<Value> items() {
        return List.of();
    }

    /** What a group holds behind keys. Of two values with one key, this has the last. */
    default Map<String, Value> fields() {
        return Map.of();
    }

    default boolean has(String key) {
        return fields().containsKey(key);
    }

    default Value get(String key) {
        return fields().getOrDefault(key, Scalar.NONE);
    }

    default Value get(int index) {
        return isList() && index < items().size() ? items().get(index) : Scalar.NONE;
    }

    default String text(String key) {
        return get(key).text();
    }

    /** A number, be it written as one or as text; 0 if it is none. */
    default double number() {
        try {
            return text().isEmpty() ? 0 : Double.parseDouble(text());
        } catch (NumberFormatException e) {
            return 0;
        }
    }

    default double number(String key) {
        return get(key).number();
    }

    /** The line of the first scalar that stands behind this key at any depth, alone or in a list; 0 if none does. */
    default int lineOf(String key) {
        int line = (get(key).isList() ? get(key).get(0) : get(key)) instanceof Scalar first ? first.line() : 0;
        for (int i = 0; line == 0 && i < items().size(); i++) {
            line = items().get(i).lineOf(key);
        }
        return line;
    }

    /** A string, number or name. */
    record Scalar(String text, boolean isString, int line, long start, long end) implements Value {
        public static final Scalar NONE = new Scalar("", false, 0, NO_OFFSET, NO_OFFSET);
    }

    /** A list or a map. In source code, one pair of brackets may hold values with keys and without. */
    record Group(boolean isList, List<Value> items, Map<String, Value> fields, int line, long start, long end)
            implements Value {}
}
