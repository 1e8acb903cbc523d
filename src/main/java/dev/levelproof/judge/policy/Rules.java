package dev.levelproof.judge.policy;

import dev.levelproof.judge.NoLongerSolved;
import dev.levelproof.judge.compare.DifficultyOutlier;
import dev.levelproof.judge.compare.DuplicateIds;
import dev.levelproof.judge.compare.Duplicates;
import dev.levelproof.judge.compare.EasierWorld;
import dev.levelproof.judge.compare.NearDuplicates;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.notes.Expectation;
import dev.levelproof.judge.notes.MisspeltNote;
import dev.levelproof.judge.notes.ParCheck;
import dev.levelproof.level.Game;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.level.rule.SharedRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The catalogue of the rules that judging can report. */
public final class Rules {
    /** The rules that hold a level's difficulty against that of others, and so need the levels after it. */
    public static final List<Rule> OF_CURVES =
            List.of(DifficultyOutlier.SPIKE, DifficultyOutlier.DIP, EasierWorld.RULE);

    private static final Map<String, Rule> BY_ID =
            all().stream().distinct().collect(Collectors.toMap(Rule::id, rule -> rule));

    private Rules() {}

    /** The flag that turns on the rule with this id, or null if it needs none. */
    public static @Nullable OptIn optInOf(String id) {
        Rule rule = BY_ID.get(id);
        return rule == null ? null : rule.optIn();
    }

    /** The rules of all games, then each game's own, then those about notes and packs. */
    public static List<Rule> all() {
        List<Rule> rules = new ArrayList<>(SharedRules.ALL);
        for (Game game : Game.values()) {
            rules.addAll(Engines.of(game).rules());
        }
        rules.addAll(List.of(
                Expectation.RULE,
                MisspeltNote.RULE,
                NoLongerSolved.RULE,
                ParCheck.IMPOSSIBLE,
                ParCheck.WRONG,
                ParCheck.UNVERIFIED,
                Duplicates.RULE,
                DuplicateIds.RULE,
                NearDuplicates.RULE,
                DifficultyOutlier.SPIKE,
                DifficultyOutlier.DIP,
                EasierWorld.RULE,
                DifficultyRange.RULE,
                Unconfirmed.RULE));
        return List.copyOf(rules);
    }
}
