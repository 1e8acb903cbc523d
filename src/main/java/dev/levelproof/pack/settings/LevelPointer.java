package dev.levelproof.pack.settings;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;

/** A JSON Pointer (RFC 6901) to the levels of a file, in which {@code *} is every member of a list or map. */
public record LevelPointer(List<String> steps) {
    public static final String EVERY = "*";

    public LevelPointer {
        steps = List.copyOf(steps);
    }

    /**
     * Reads a pointer as the user writes it.
     *
     * @throws IllegalArgumentException with a message for the user, if the text is no pointer
     */
    public static LevelPointer parse(String text) {
        if (text.isEmpty()) {
            return new LevelPointer(List.of());
        }
        if (!text.startsWith("/") || text.endsWith("/") || text.matches(".*~(?![01]).*")) {
            throw new IllegalArgumentException("'" + text + "' is no JSON Pointer; write the keys that lead to a level,"
                    + " each after a / and with * for every member, as in \"/worlds/*/stages/*\", or \"\" for a file"
                    + " that is one level");
        }
        return new LevelPointer(Arrays.stream(text.substring(1).split("/", -1))
                .map(step -> step.replace("~1", "/").replace("~0", "~"))
                .toList());
    }

    /** Whether the step at this depth, from 0, takes a member with this key or index. */
    public boolean takes(int depth, String key) {
        return steps.get(depth).equals(EVERY) || steps.get(depth).equals(key);
    }

    /** Text that {@link #parse} reads as this pointer. */
    @Override
    public String toString() {
        return steps.stream()
                .map(step -> "/" + step.replace("~", "~0").replace("/", "~1"))
                .collect(Collectors.joining());
    }
}
