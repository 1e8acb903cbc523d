package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.variant.VariantProblem;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The catalogue of Sokoban's rules, in the order in which they are reported. */
public final class Checks {
    /** Until these pass, the pieces and the rules are in doubt, and any other finding might only follow from that. */
    private static final List<Check<Drawing>> LEGIBILITY = List.of(new UnknownSymbol(), new BadWinNote());

    private static final List<Check<Drawing>> VALIDITY =
            List.of(new NoPlayer(), new SeveralPlayers(), new NoBoxes(), new CountMismatch(), new OpenWall());

    /** The checks that always finish come first, as the searches rely on them: those see only the player's area. */
    private static final List<StartCheck> DEAD_STARTS = List.of(
            new UnreachableBox(),
            new UnreachableTarget(),
            new DeadSquare(),
            new FrozenBox(),
            new NoPush(),
            new SealedCorral(),
            new NoMatching(),
            new TooFewBoxes());

    private Checks() {}

    /** The rules that no other game reports. */
    public static List<Rule> rules() {
        Set<Rule> rules = new LinkedHashSet<>();
        VALIDITY.forEach(check -> rules.add(check.rule));
        DEAD_STARTS.forEach(check -> rules.add(check.rule));

        SharedRules.ALL.forEach(rules::remove);
        return List.copyOf(rules);
    }

    /** Why a drawing is not a playable level; empty if it is one. */
    public static List<Finding> validity(Drawing drawing) {
        for (Check<Drawing> check : LEGIBILITY) {
            Optional<Finding> finding = check.inspect(drawing);
            if (finding.isPresent()) {
                return List.of(finding.get());
            }
        }
        List<Finding> findings = new ArrayList<>();
        for (Check<Drawing> check : VALIDITY) {
            check.inspect(drawing).ifPresent(findings::add);
        }
        return findings;
    }

    /** Why a playable level that is not solved yet is lost before the first move, as far as the budget allows. */
    public static List<Finding> deadStarts(Drawing drawing, Problem problem, Work work) {

        return deadStarts(new Start(drawing, problem, null, work), Assumption.CLASSIC);
    }

    /** The same for a level that does not play as a classic one. */
    public static List<Finding> deadStarts(Drawing drawing, VariantProblem variant, Work work) {
        return deadStarts(new Start(drawing, variant.problem(), variant, work), variant.assumptions());
    }

    private static List<Finding> deadStarts(Start start, Set<Assumption> holding) {
        List<Finding> findings = new ArrayList<>();
        try {
            for (StartCheck check : DEAD_STARTS) {
                if (holding.containsAll(check.assumes)) {
                    check.inspect(start).ifPresent(findings::add);
                }
            }
        } catch (Work.Spent spent) {
            start.work().meter().stop(spent.limit());
        }
        return findings;
    }
}
