package dev.levelproof.judge.policy;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Game;
import dev.levelproof.level.Level;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * The games' own rules of {@code --review}. They need searches of their own, so they are checked on the judging
 * threads, and only where the policy would report them.
 */
public final class DesignReview {
    private final Policy policy;
    private final Map<Game, List<Rule>> rulesByGame = new EnumMap<>(Game.class);

    public DesignReview(Policy policy) {
        this.policy = policy;
        for (Game game : Game.values()) {
            rulesByGame.put(
                    game,
                    Engines.of(game).rules().stream()
                            .filter(rule -> rule.optIn() == OptIn.REVIEW && policy.mayBeOn(rule))
                            .toList());
        }
    }

    /** The ids of the rules to check. A level that is broken has no design to speak of. */
    public List<String> rulesFor(Level level, Verdict verdict) {
        List<Rule> rules = rulesByGame.getOrDefault(level.game(), List.of());
        if (rules.isEmpty() || verdict == Verdict.INVALID || verdict.isLost()) {
            return List.of();
        }
        return rules.stream()
                .filter(rule -> policy.isOn(rule, level))
                .map(Rule::id)
                .toList();
    }
}
