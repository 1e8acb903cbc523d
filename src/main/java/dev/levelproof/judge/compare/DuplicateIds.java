package dev.levelproof.judge.compare;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Source;
import dev.levelproof.level.rule.Rule;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/** Finds the levels whose {@code Id:} an earlier level of their pack has. Only one thread may use it. */
public final class DuplicateIds {
    public static final Rule RULE = new Rule(
            "duplicate-id",
            Severity.ERROR,
            "An earlier level of the same pack has this \"Id:\", so one would be taken for the other.",
            "Give each level an Id of its own.");

    private final Map<String, Source> firsts = new HashMap<>();
    private Source latest = new Source("", 0, 0, 0);

    public Optional<Finding> check(Level level) {
        Source source = level.source();
        if (!source.pack().equals(latest.pack()) || source.index() <= latest.index()) {
            firsts.clear();
        }
        latest = source;
        String id = level.id();
        Source first = id == null ? null : firsts.putIfAbsent(id, source);
        return Optional.ofNullable(first)
                .map(earlier -> RULE.findingAtLine(
                        Math.max(level.note("Id").orElseThrow().line(), Finding.AT_BOARD),
                        "the Id \"" + id + "\" already belongs to " + Duplicates.name(earlier)));
    }
}
