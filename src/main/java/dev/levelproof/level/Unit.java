package dev.levelproof.level;

import java.util.Locale;

/** What the length of a solution is counted in. */
public enum Unit {
    PUSHES("push"),
    MOVES("move"),
    BOMBS("bomb");

    private final String singular;

    Unit(String singular) {
        this.singular = singular;
    }

    /** As in "1 push" and "2 pushes". */
    public String count(int number) {
        return number + " " + (number == 1 ? singular : id());
    }

    /** The name used in notes and output. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
