package dev.levelproof.pack.parse.value;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.parse.value.ValueEvent.Kind;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The values of a file, whatever its syntax. They come as events, in memory that does not grow with the file, and any
 * one value of bounded size can be taken as a tree.
 */
public abstract class ValueStream {
    private static final int MOST_SHARED_TEXTS = 10_000;
    private static final String MERGE_KEY = "<<";

    /** The events from {@link #taken} on are parsed, and not yet taken. */
    private final List<ValueEvent> parsed = new ArrayList<>();

    private int taken;
    private boolean ended;

    /** Is thrown once the events before it are taken. */
    private @Nullable IOException failure;

    private int depth;

    ValueStream() {}

    /** Parses a little further and emits what it meets, or gives false at the end. */
    abstract boolean step() throws IOException;

    /** The line that parsing has reached, from 1. */
    public abstract int line();

    final ValueEvent emit(Kind kind, Literal literal, long start, long end) {
        ValueEvent event = new ValueEvent(kind, literal, start, end);
        depth = kind == Kind.END ? 0 : event.opens() ? depth + 1 : kind == Kind.CLOSE ? Math.max(depth - 1, 0) : depth;
        parsed.add(event);
        return event;
    }

    final void emit(Kind kind, Literal literal) {
        emit(kind, literal, Value.NO_OFFSET, Value.NO_OFFSET);
    }

    final void emit(Kind kind) {
        emit(kind, new Literal("", line()));
    }

    /** How many lists and maps have been emitted and are not closed. */
    final int depth() {
        return depth;
    }

    /** The next event, or {@code null} after the last. */
    public final @Nullable ValueEvent next() throws IOException {
        ValueEvent event = peek();
        if (event != null && ++taken * 2 > parsed.size()) {
            parsed.subList(0, taken).clear();
            taken = 0;
        }
        return event;
    }

    /** The event that {@link #next} will give. */
    public final @Nullable ValueEvent peek() throws IOException {
        ValueEvent event = ahead(0);
        if (event == null && failure != null) {
            throw failure;
        }
        return event;
    }

    private @Nullable ValueEvent ahead(int count) {
        try {
            while (taken + count >= parsed.size() && !ended) {
                ended = !step();
            }
        } catch (IOException e) {
            failure = e;
            ended = true;
        }
        return taken + count < parsed.size() ? parsed.get(taken + count) : null;
    }

    /** What it would cost to hold the next value, in values; -1 if that is more than so many, or it is not whole. */
    public final int weightOfNext(int most) {
        int weight = 0;
        int open = 0;
        for (int at = 0; at == 0 || open > 0; at++) {
            ValueEvent event = ahead(at);
            if (event == null || weight > most || open > Limits.NESTING_DEPTH) {
                return -1;
            }
            weight += event.weight();
            open += event.opens() ? 1 : event.kind() == Kind.CLOSE ? -1 : 0;
        }
        return weight;
    }

    /** Whether the next value is a list that starts with a map. */
    public final boolean isAtListOfMaps() {
        ValueEvent list = ahead(0);
        ValueEvent member = list != null && list.kind() == Kind.LIST ? ahead(1) : null;
        return member != null && member.kind() == Kind.MAP;
    }

    /** Moves past the next value. */
    public final void skipValue() throws IOException {
        int open = 0;
        do {
            ValueEvent event = next();
            open = event == null ? 0 : open + (event.opens() ? 1 : event.kind() == Kind.CLOSE ? -1 : 0);
        } while (open > 0);
    }

    /** The value that starts with the next event. */
    public final Value tree() throws IOException {
        return tree(next(), Set.of());
    }

    /** The value that starts with the event that was read last, without what stands behind the keys to skip. */
    public final Value tree(@Nullable ValueEvent first, Set<String> skipped) throws IOException {
        return first == null ? Value.Scalar.NONE : new TreeBuilder(skipped).valueOf(first, 0);
    }

    private final class TreeBuilder {
        private final Set<String> skipped;

        /** A map has many cells and few kinds of them, so equal texts are held once. */
        private final Map<String, String> texts = new HashMap<>();

        private int size;

        TreeBuilder(Set<String> skipped) {
            this.skipped = skipped;
        }

        Value valueOf(ValueEvent first, int nesting) throws IOException {
            String text = keep(first);
            int line = first.literal().line();
            if (!first.opens()) {
                return new Value.Scalar(
                        text,
                        first.kind() == Kind.STRING,
                        line,
                        first.start(),
                        first.end(),
                        first.literal().margin(),
                        first.literal().spansLines());
            }
            if (nesting >= Limits.NESTING_DEPTH) {
                throw new LimitExceeded("lists and objects may nest " + Limits.NESTING_DEPTH + " deep at most");
            }
            List<Value> items = new ArrayList<>();
            List<String> keys = new ArrayList<>();
            Value.Shape shape = Value.Shape.valueOf(first.kind().name());
            String key = "";
            ValueEvent event = next();
            for (; event != null && event.kind() != Kind.CLOSE && event.kind() != Kind.END; event = next()) {
                if (event.kind() == Kind.KEY && skipped.contains(event.literal().text())) {
                    skipValue();
                } else if (event.kind() == Kind.KEY) {
                    key = keep(event);
                } else if (event.kind() == Kind.STATEMENT) {
                    shape = Value.Shape.BLOCK;
                } else if (event.kind() == Kind.CALL && isBeforeInitialiser()) {
                    next();
                } else {
                    items.add(valueOf(event, nesting + 1));
                    keys.add(key);
                    key = "";
                }
            }
            long end = event == null ? Value.NO_OFFSET : event.end();
            keep(first);
            merge(keys, items);
            return Value.Group.of(shape, keys, items, line, first.start(), end);
        }

        /** Whether the call that has just opened is empty and leads into braces, as in {@code new Level() {...}}. */
        private boolean isBeforeInitialiser() {
            ValueEvent close = ahead(0);
            ValueEvent after = close != null && close.kind() == Kind.CLOSE ? ahead(1) : null;
            return after != null && after.kind() == Kind.LIST;
        }

        /** Counts an event towards the limit, and gives its text. */
        private String keep(ValueEvent event) throws LimitExceeded {
            String text = event.literal().text();
            size += event.kind() == Kind.STRING ? 1 + text.length() / Long.BYTES : 1;
            if (size > Limits.MAP_VALUES) {
                throw new LimitExceeded("a map may have " + Limits.MAP_VALUES + " values at most");
            }
            return texts.size() < MOST_SHARED_TEXTS
                    ? texts.computeIfAbsent(text, same -> same)
                    : texts.getOrDefault(text, text);
        }

        /** YAML's {@code <<} brings in the fields of other maps, where this one has none of the same name. */
        private void merge(List<String> keys, List<Value> items) {
            int at = keys.indexOf(MERGE_KEY);
            if (at < 0 || !(items.get(at) instanceof Value.Group merged)) {
                return;
            }
            keys.remove(at);
            items.remove(at);
            Set<String> own = new HashSet<>(keys);
            for (Value map : merged.isList() ? merged.items() : List.<Value>of(merged)) {
                map.fields().forEach((key, value) -> {
                    if (own.add(key)) {
                        keys.add(key);
                        items.add(value);
                    }
                });
            }
        }
    }
}
