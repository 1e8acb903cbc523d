package dev.levelproof.pack.parse.value;

import dev.levelproof.pack.io.LimitExceeded;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The values that aliases may name. What is kept is bounded, and what aliases repeat is bounded by the file's size. */
final class YamlAnchors {
    private static final int MOST_KEPT = 200_000;
    private static final int FREE_REPEATS = 1_000_000;
    private static final int REPEATS_A_VALUE = 20;

    private static final class Anchor {
        final String name;
        final int depth;
        final List<ValueEvent> events = new ArrayList<>();
        long weight;

        Anchor(String name, int depth) {
            this.name = name;
            this.depth = depth;
        }
    }

    /** The one that was used longest ago comes first. */
    private final Map<String, Anchor> whole = new LinkedHashMap<>(16, 0.75f, /* accessOrder= */ true);

    /** The innermost comes first. */
    private final Deque<Anchor> open = new ArrayDeque<>();

    private long kept;
    private boolean forgot;
    private long repeatsLeft = FREE_REPEATS;

    /** Names the value that starts with the next event. {@code depth} is that of the values beside it. */
    void start(String name, int depth) {
        Anchor before = whole.remove(name);
        kept -= before == null ? 0 : before.weight;
        open.push(new Anchor(name, depth));
    }

    /** Counts a value that is written out in the file. */
    void earn() {
        repeatsLeft += REPEATS_A_VALUE;
    }

    /** Takes an event, after which so many lists and maps are open. */
    void record(ValueEvent event, int depth) {
        for (Anchor anchor : open) {
            anchor.events.add(event);
            anchor.weight += event.weight();
            kept += event.weight();
        }
        if (!open.isEmpty() && open.element().depth == depth) {
            Anchor ended = open.pop();
            Anchor before = whole.put(ended.name, ended);
            kept -= before == null ? 0 : before.weight;
        }
        while (kept > MOST_KEPT) {
            forgot = true;
            if (!open.isEmpty() && (whole.isEmpty() || open.getLast().weight > MOST_KEPT / 2)) {
                kept -= open.removeLast().weight;
            } else {
                Iterator<Anchor> oldest = whole.values().iterator();
                kept -= oldest.next().weight;
                oldest.remove();
            }
        }
    }

    /** The events of the value that an alias on this line names. */
    List<ValueEvent> repeat(String name, int line) throws LimitExceeded, SyntaxException {
        Anchor anchor = whole.get(name);
        if (anchor == null && !forgot) {
            throw new SyntaxException("YAML", line, "the alias *" + name + " follows no whole value of that name");
        }
        if (anchor == null) {
            throw new LimitExceeded("YAML anchors may hold " + MOST_KEPT + " values at a time, and *" + name
                    + " on line " + line + " names one beyond that");
        }
        repeatsLeft -= anchor.weight;
        if (repeatsLeft < 0) {
            throw new LimitExceeded("YAML aliases may repeat " + FREE_REPEATS + " values, plus " + REPEATS_A_VALUE
                    + " for each that is written out");
        }
        return anchor.events;
    }
}
