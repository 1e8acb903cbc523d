package dev.levelproof.level;

import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The names in the JSON Lines of {@code export}, on which their writer and their reader must agree. */
public final class ExportedFields {
    /** The fields that every line has. Any other came from the level's own record, and is passed on. */
    public static final Set<String> OWN = Stream.concat(
                    Stream.of(
                            "source",
                            "title",
                            "id",
                            "game",
                            "board",
                            "fingerprint",
                            "verdict",
                            "difficulty",
                            "band",
                            "solution",
                            "optimal",
                            "notes",
                            "storedSolutions"),
                    Stream.of(Unit.values()).map(Unit::id))
            .collect(Collectors.toUnmodifiableSet());

    private ExportedFields() {}
}
