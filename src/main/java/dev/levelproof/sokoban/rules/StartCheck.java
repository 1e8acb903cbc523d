package dev.levelproof.sokoban.rules;

import dev.levelproof.level.rule.Rule;
import dev.levelproof.sokoban.board.problem.Assumption;
import java.util.Set;

/** A reason for which a level is lost before the first move. */
abstract class StartCheck extends Check<Start> {
    /** What must be true of the game for its finding to be a proof. */
    final Set<Assumption> assumes;

    StartCheck(Rule rule, Set<Assumption> assumes) {
        super(rule);
        this.assumes = assumes;
    }
}
