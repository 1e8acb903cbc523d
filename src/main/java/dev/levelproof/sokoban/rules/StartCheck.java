package dev.levelproof.sokoban.rules;

import dev.levelproof.sokoban.board.problem.Assumption;
import java.util.Set;

/** A reason for which a level is lost before the first move. */
interface StartCheck extends Check<Start> {
    /** What must be true of the game for its finding to be a proof. */
    Set<Assumption> assumes();
}
