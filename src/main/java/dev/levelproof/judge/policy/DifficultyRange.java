package dev.levelproof.judge.policy;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import java.math.BigDecimal;
import java.util.Optional;

/** The difficulties that a team allows in a pack, both ends included. */
public record DifficultyRange(double min, double max) {
    static final Rule RULE = new Rule(
            "difficulty-out-of-range",
            Severity.ERROR,
            "The level's difficulty is outside the range that levelproof.toml sets for its pack.",
            "Move the level to another pack, change it, or widen the range.");

    public DifficultyRange {
        if (!(0 <= min && min <= max && max <= 100)) {
            throw new IllegalArgumentException("a difficulty range runs upwards, within 0 to 100");
        }
    }

    public boolean holds(Difficulty difficulty) {
        return min <= difficulty.score() && difficulty.score() <= max;
    }

    Optional<Finding> check(Difficulty difficulty) {
        return holds(difficulty)
                ? Optional.empty()
                : Optional.of(RULE.finding("difficulty is " + difficulty.score() + ", but this pack allows "
                        + plain(min) + " to " + plain(max)));
    }

    private static String plain(double figure) {
        return BigDecimal.valueOf(figure).stripTrailingZeros().toPlainString();
    }
}
