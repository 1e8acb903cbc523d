package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.variant.VariantProblem;
import java.util.Optional;
import java.util.Set;

/** {@link NoMatching} from the other side, for rulesets under which the goals or pits need the boxes. */
interface TargetCheck extends StartCheck {
    Optional<Finding> inspect(Start start, VariantProblem variant);

    @Override
    default Optional<Finding> inspect(Start start) {
        VariantProblem variant = start.variant();
        return variant == null ? Optional.empty() : inspect(start, variant);
    }

    @Override
    default Rule rule() {
        return NoMatching.RULE;
    }

    @Override
    default Set<Assumption> assumes() {
        return Set.of();
    }
}
