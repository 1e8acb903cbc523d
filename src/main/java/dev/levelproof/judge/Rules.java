package dev.levelproof.judge;

import dev.levelproof.level.Game;
import dev.levelproof.level.Rule;
import dev.levelproof.level.SharedRules;
import java.util.ArrayList;
import java.util.List;

/** The catalogue of the rules that judging can report. */
public final class Rules {
    private Rules() {}

    /** The rules of all games, then each game's own, then those about notes and packs. */
    public static List<Rule> all() {
        List<Rule> rules = new ArrayList<>(SharedRules.ALL);
        for (Game game : Game.values()) {
            rules.addAll(Judge.engineOf(game).rules());
        }
        rules.addAll(List.of(
                AmbiguousGame.RULE,
                Expectation.RULE,
                WrongPar.RULE,
                Duplicates.RULE,
                DifficultySpike.RULE,
                DifficultyRange.RULE));
        return List.copyOf(rules);
    }
}
