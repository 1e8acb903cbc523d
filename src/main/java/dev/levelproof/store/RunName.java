package dev.levelproof.store;

import org.jspecify.annotations.Nullable;

/** How a user names a stored run: by its id, by its label, or as {@code latest}. */
public record RunName(String text) {
    /** Tells a run from a path, where either may stand. Elsewhere it may be left out. */
    public static final String PREFIX = "run:";

    public static final RunName LATEST = new RunName("latest");

    private static final int LONGEST_LABEL = 200;

    public static RunName parse(String argument) {
        return new RunName(argument.startsWith(PREFIX) ? argument.substring(PREFIX.length()) : argument);
    }

    /**
     * The name, if a run can be given it as its label.
     *
     * @throws IllegalArgumentException if it could not be typed again, or would name another run
     */
    public static String checkLabel(String label) {
        if (label.isBlank()
                || label.length() > LONGEST_LABEL
                || !label.equals(label.strip())
                || label.chars().anyMatch(Character::isISOControl)) {
            throw new IllegalArgumentException(
                    "a label is one line of 1 to " + LONGEST_LABEL + " characters, with no space at either end");
        }
        RunName name = parse(label);
        if (name.id() != null) {
            throw new IllegalArgumentException(
                    "'" + label + "' would be taken for a run's id; write it as in build-" + name.text());
        }
        if (name.isLatest() || label.startsWith(PREFIX)) {
            throw new IllegalArgumentException("'" + label + "' already has a meaning; choose another label");
        }
        return label;
    }

    boolean isLatest() {
        return text.equalsIgnoreCase(LATEST.text);
    }

    @Nullable
    Long id() {
        return text.matches("[0-9]{1,18}") ? Long.valueOf(text) : null;
    }
}
