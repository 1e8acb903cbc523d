package dev.levelproof.config;

import dev.levelproof.judge.policy.Rules;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.pack.PackRules;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Every rule that a run can report: those of reading and those of judging. */
public final class Catalogue {
    private Catalogue() {}

    /** Errors first, and then by name. */
    public static List<Rule> rules() {
        return Stream.concat(PackRules.ALL.stream(), Rules.all().stream())
                .distinct()
                .sorted(Comparator.comparing(Rule::severity).reversed().thenComparing(Rule::id))
                .toList();
    }

    public static List<String> ids() {
        return rules().stream().map(Rule::id).toList();
    }
}
