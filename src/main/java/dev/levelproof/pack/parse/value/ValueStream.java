package dev.levelproof.pack.parse.value;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.parse.value.ValueEvent.Kind;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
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

    private final Deque<ValueEvent> parsed = new ArrayDeque<>();
    private int depth;

    ValueStream() {}

    /** Parses a little further and emits what it meets, or gives false at the end. */
    abstract boolean step() throws IOException;

    /** The line that parsing has reached, from 1. */
    public abstract int line();

    final void emit(Kind kind, Literal literal, long start, long end) {
        ValueEvent event = new ValueEvent(kind, literal, start, end);
        depth = kind == Kind.END ? 0 : event.opens() ? depth + 1 : kind == Kind.CLOSE ? Math.max(depth - 1, 0) : depth;
        parsed.add(event);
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
        boolean more = true;
        while (parsed.isEmpty() && more) {
            more = step();
        }
        return parsed.poll();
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
                return new Value.Scalar(text, first.kind() == Kind.STRING, line, first.start(), first.end());
            }
            if (nesting >= Limits.NESTING_DEPTH) {
                throw new LimitExceeded("lists and objects may nest " + Limits.NESTING_DEPTH + " deep at most");
            }
            List<Value> items = new ArrayList<>();
            Map<String, Value> fields = new LinkedHashMap<>();
            String key = null;
            ValueEvent event = next();
            for (; event != null && event.kind() != Kind.CLOSE && event.kind() != Kind.END; event = next()) {
                if (event.kind() == Kind.KEY && skipped.contains(event.literal().text())) {
                    skipValue();
                } else if (event.kind() == Kind.KEY) {
                    key = keep(event);
                } else {
                    items.add(valueOf(event, nesting + 1));
                    if (key != null && !key.isEmpty()) {
                        fields.put(key, items.get(items.size() - 1));
                    }
                    key = null;
                }
            }
            long end = event == null ? Value.NO_OFFSET : event.end();
            keep(first);
            return new Value.Group(
                    first.kind() != Kind.MAP,
                    List.copyOf(items),
                    fields.isEmpty() ? Map.of() : fields,
                    line,
                    first.start(),
                    end);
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

        private void skipValue() throws IOException {
            int open = 0;
            do {
                ValueEvent event = next();
                open = event == null ? 0 : open + (event.opens() ? 1 : event.kind() == Kind.CLOSE ? -1 : 0);
            } while (open > 0);
        }
    }
}
