package dev.levelproof.judge.compare;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Source;
import dev.levelproof.level.rule.Rule;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Finds the levels whose {@code Id:} an earlier level of their world has. Only one thread may use it. */
public final class DuplicateIds {
    public static final Rule RULE = new Rule(
            "duplicate-id",
            Severity.ERROR,
            "An earlier level of the same world has this \"Id:\", so one would be taken for the other.",
            "Give each level an Id of its own.");

    /** A world of several packs may go on anywhere in the input, so its Ids are kept to the end. */
    private final Seen inSharedWorlds = new Seen();

    private final TextIndex sharedWorlds = new TextIndex();

    /** A pack that is a world by itself is forgotten when the next begins. */
    private Seen inPack = new Seen();

    private Source latest = new Source("", 0, 0, 0);

    private static final class Seen {
        private final TextIndex keys = new TextIndex();
        private final List<Source> firsts = new ArrayList<>();

        Optional<Source> earlierWith(String key, Source source) {
            int number = keys.numberOf(Duplicates.shortened(key));
            if (number < firsts.size()) {
                return Optional.of(firsts.get(number));
            }
            firsts.add(source);
            return Optional.empty();
        }
    }

    public Optional<Finding> check(Level level) {
        String id = level.id();
        if (id == null) {
            return Optional.empty();
        }
        return earlierWith(id, level.source())
                .map(earlier -> RULE.findingAtLine(
                        Math.max(level.note("Id").orElseThrow().line(), Finding.AT_BOARD),
                        "the Id \"" + id + "\" already belongs to " + Duplicates.name(earlier)));
    }

    private Optional<Source> earlierWith(String id, Source source) {
        if (source.sharesWorld()) {
            return inSharedWorlds.earlierWith(sharedWorlds.numberOf(source.world()) + ":" + id, source);
        }
        if (!source.pack().equals(latest.pack()) || source.index() <= latest.index()) {
            inPack = new Seen();
        }
        latest = source;
        return inPack.earlierWith(id, source);
    }
}
