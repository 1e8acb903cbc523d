package dev.levelproof.pack.parse.value;

import dev.levelproof.level.Source;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A value of any format, and its place in the file. What a value lacks reads as {@link Scalar#NONE}. */
public sealed interface Value {
    /** The offset of a value whose parser gives none. */
    long NO_OFFSET = -1;

    /** The line on which it starts, from 1. */
    int line();

    /**
     * The offset of its first character, a quote or bracket included, in the text that its parser was given. JSON
     * counts chars and YAML counts code points. Source code, XML and what a YAML alias
     * repeats give {@link #NO_OFFSET}.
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

    /** The key of one of the {@link #items}; empty if it has none. */
    default String keyOf(int index) {
        return "";
    }

    /** Whether this is null, in any language's word for it. */
    default boolean isNull() {
        return false;
    }

    /** Whether this is null, a blank string, or a group with nothing else in it. */
    default boolean isBlank() {
        return isNull() || (text().isBlank() && items().stream().allMatch(Value::isBlank));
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

    /**
     * A string, number or name.
     *
     * @param margin as in {@link Literal}, and so is {@code spansLines}
     */
    record Scalar(String text, boolean isString, int line, long start, long end, int margin, boolean spansLines)
            implements Value {
        public static final Scalar NONE = new Scalar("", false, 0, NO_OFFSET, NO_OFFSET);

        private static final Set<String> NULLS =
                Set.of("", "~", "null", "Null", "NULL", "None", "nil", "nullptr", "undefined");

        public Scalar(String text, boolean isString, int line, long start, long end) {
            this(text, isString, line, start, end, Source.ENCODED, false);
        }

        @Override
        public boolean isNull() {
            return !isString && NULLS.contains(text);
        }
    }

    /** What a pair of brackets is. */
    enum Shape {
        LIST,
        MAP,
        /** The arguments of a call in source code. */
        CALL,
        /** Statements of source code, in which a key is a variable. */
        BLOCK
    }

    /**
     * A list or a map. In source code, one pair of brackets may hold values with keys and without.
     *
     * @param keys one for each item, or none at all
     */
    record Group(
            Shape shape,
            List<String> keys,
            List<Value> items,
            Map<String, Value> fields,
            int line,
            long start,
            long end)
            implements Value {
        public Group(boolean isList, List<Value> items, Map<String, Value> fields, int line, long start, long end) {
            this(isList ? Shape.LIST : Shape.MAP, List.of(), items, fields, line, start, end);
        }

        /** A group of items with these keys, which are empty where there is none. A list with keys is a map. */
        public static Group of(Shape shape, List<String> keys, List<Value> items, int line, long start, long end) {
            Map<String, Value> fields = new LinkedHashMap<>();
            for (int i = 0; i < keys.size(); i++) {
                if (!keys.get(i).isEmpty()) {
                    fields.put(keys.get(i), items.get(i));
                }
            }
            return fields.isEmpty()
                    ? new Group(shape, List.of(), List.copyOf(items), Map.of(), line, start, end)
                    : new Group(
                            shape == Shape.LIST ? Shape.MAP : shape,
                            List.copyOf(keys),
                            List.copyOf(items),
                            fields,
                            line,
                            start,
                            end);
        }

        /** A list that the file does not write as one. It must have an item. */
        public static Group listOf(List<Value> items) {
            return of(Shape.LIST, List.of(), items, items.get(0).line(), NO_OFFSET, NO_OFFSET);
        }

        @Override
        public boolean isList() {
            return (shape == Shape.LIST || shape == Shape.CALL) && fields.isEmpty();
        }

        @Override
        public String keyOf(int index) {
            return keys.isEmpty() ? "" : keys.get(index);
        }
    }

    /** Stands for a value that could not be parsed or held. */
    record Damaged(IOException cause, int line) implements Value {
        @Override
        public long start() {
            return NO_OFFSET;
        }

        @Override
        public long end() {
            return NO_OFFSET;
        }

        @Override
        public boolean isBlank() {
            return false;
        }
    }
}
