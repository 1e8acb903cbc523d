package dev.levelproof.judge.compare;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.similarity.AreaIndex;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Source;
import dev.levelproof.level.engine.PlayingArea;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Remembers every board that it is shown, and tells where it saw one that was nearly the same. It is not to be shown
 * what {@link Duplicates} knows already. Only one thread may use it.
 */
public final class NearDuplicates {
    public static final Rule RULE = new Rule(
            "near-duplicate",
            Severity.NOTE,
            "After a rotation, reflection or shift, only a few cells differ from an earlier level.",
            "Remove one of the two or make them differ more, unless the second is meant as a twist on the first.",
            OptIn.REVIEW);

    private final Map<Game, AreaIndex<Source>> byGame = new EnumMap<>(Game.class);

    NearDuplicates() {}

    /**
     * Empty if no earlier level is close, or this one is not playable.
     *
     * @throws LevelFault if Levelproof itself fails
     */
    Optional<Repeat> closestTo(Level level) {
        try {
            Optional<PlayingArea> area =
                    level.faults().isEmpty() ? Engines.of(level.game()).playingArea(level) : Optional.empty();
            AreaIndex<Source> index = byGame.computeIfAbsent(level.game(), game -> new AreaIndex<>());
            return area.flatMap(own -> index.add(own, level.source())
                    .map(likeness -> new Repeat(likeness.earlier(), finding(likeness, own))));
        } catch (RuntimeException e) {
            throw new LevelFault(level, e);
        }
    }

    private static Finding finding(AreaIndex.Likeness<Source> likeness, PlayingArea area) {
        String earlier = Duplicates.name(likeness.earlier());
        int count = likeness.differences();
        if (count == 0) {
            return likeness.sameStart()
                    ? RULE.finding("only the rules differ from " + earlier)
                    : RULE.finding("the board, but not the start, is that of " + earlier, List.of(area.start()));
        }
        String cells = count == 1 ? "1 cell" : count + " cells";
        String verb = !likeness.sameStart() ? " and the start differ" : count == 1 ? " differs" : " differ";
        return RULE.finding("only " + cells + verb + " from " + earlier, likeness.cells());
    }
}
