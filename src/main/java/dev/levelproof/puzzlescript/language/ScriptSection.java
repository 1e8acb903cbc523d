package dev.levelproof.puzzlescript.language;

import java.util.EnumSet;
import java.util.Optional;
import java.util.stream.Stream;

/** The parts of a game's text, in the order in which they must come. Each but the first is headed by its name. */
enum ScriptSection {
    PRELUDE,
    OBJECTS,
    LEGEND,
    SOUNDS,
    COLLISIONLAYERS,
    RULES,
    WINCONDITIONS,
    LEVELS;

    boolean follows(ScriptSection previous) {
        return compareTo(previous) > 0 && EnumSet.range(previous, this).size() == 2;
    }

    /** The section that a line opens, if it is a heading. */
    static Optional<ScriptSection> headedBy(String text) {
        return Stream.of(values())
                .filter(section -> section != PRELUDE && section.name().equalsIgnoreCase(text))
                .findFirst();
    }
}
