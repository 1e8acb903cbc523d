package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Rule;
import dev.levelproof.level.SharedRules;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.Problem;
import dev.levelproof.sokoban.board.Work;
import java.util.ArrayList;
import java.util.List;

/** The catalogue of Sokoban's rules, in the order in which they are reported. */
public final class Checks {
    private static final List<Check<Drawing>> VALIDITY = List.of(
            new UnknownSymbol(),
            new NoPlayer(),
            new SeveralPlayers(),
            new NoBoxes(),
            new CountMismatch(),
            new OpenWall());

    /** The one check that can run out of effort or memory comes last. */
    private static final List<Check<Start>> DEAD_STARTS = List.of(
            new UnreachableBox(),
            new DeadSquare(),
            new FrozenBox(),
            new NoPush(),
            new SealedCorral(),
            new NoMatching());

    private Checks() {}

    /** The rules that no other game reports. */
    public static List<Rule> rules() {
        List<Rule> rules = new ArrayList<>();
        VALIDITY.forEach(check -> rules.add(check.rule()));
        DEAD_STARTS.forEach(check -> rules.add(check.rule()));
        rules.add(AlreadySolved.RULE);

        rules.removeAll(SharedRules.ALL);
        return List.copyOf(rules);
    }

    /** Why a drawing is not a playable level; empty if it is one. */
    public static List<Finding> validity(Drawing drawing) {
        List<Finding> findings = new ArrayList<>();
        for (Check<Drawing> check : VALIDITY) {
            check.inspect(drawing).ifPresent(findings::add);
        }
        return findings;
    }

    /** Why a playable level that is not solved yet is lost before the first move, as far as the budget allows. */
    public static List<Finding> deadStarts(Drawing drawing, Problem problem, Work work) {

        Start start = new Start(drawing, problem, work);
        List<Finding> findings = new ArrayList<>();
        try {
            for (Check<Start> check : DEAD_STARTS) {
                check.inspect(start).ifPresent(findings::add);
            }
        } catch (Work.Spent spent) {
            work.meter().stop(spent.limit());
        }
        return findings;
    }
}
