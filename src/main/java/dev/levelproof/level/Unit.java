package dev.levelproof.level;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the length of a solution is counted in. */
public enum Unit {
    PUSHES("push"),
    MOVES("move"),
    BOMBS("bomb");

    private final String singular;

    Unit(String singular) {
        this.singular = singular;
    }

    /** A regular expression for the singular of any unit. */
    public static String anySingular() {
        return Arrays.stream(values()).map(unit -> unit.singular).collect(Collectors.joining("|", "(?:", ")"));
    }

    /** The unit with this singular or plural, in any case. */
    public static Optional<Unit> named(String word) {
        return Arrays.stream(values())
                .filter(unit -> word.equalsIgnoreCase(unit.singular) || word.equalsIgnoreCase(unit.id()))
                .findFirst();
    }

    /** What a search is asked for, to get the fewest of this unit. */
    public Optimize goal() {
        return switch (this) {
            case PUSHES, BOMBS -> Optimize.PUSHES;
            case MOVES -> Optimize.MOVES;
        };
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
