package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.sokoban.variant.VariantProblem;
import java.util.Optional;
import java.util.Set;

/** {@link NoMatching} from the other side, for rulesets under which the goals or pits need the boxes. */
abstract class TargetCheck extends StartCheck {
    TargetCheck() {
        super(NoMatching.RULE, Set.of());
    }

    abstract Optional<Finding> inspect(Start start, VariantProblem variant);

    @Override
    final Optional<Finding> inspect(Start start) {
        VariantProblem variant = start.variant();
        return variant == null ? Optional.empty() : inspect(start, variant);
    }
}
