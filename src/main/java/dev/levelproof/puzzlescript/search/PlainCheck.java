package dev.levelproof.puzzlescript.search;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.puzzlescript.model.MoveResult;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.WorkClock;
import dev.levelproof.puzzlescript.plain.PlainBreadthFirst;
import dev.levelproof.puzzlescript.plain.PlainInterpreter;
import java.time.Duration;
import java.util.Collections;
import java.util.Set;

/** Has the plain interpreter confirm what the fast one has found, before it is reported. */
final class PlainCheck {

    /** The effort of the second opinion. It settles small levels, and on others finds the shortest solutions. */
    private static final long OPINION_EFFORT = 10_000;

    /** A solution that is found as the budget ends is still replayed, for this much effort at least. */
    private static final long REPLAY_EFFORT = 2_000_000;

    private final RuleBook game;
    private final Scene level;
    private final Set<Integer> shunnedLines;
    private final SolveOptions options;

    PlainCheck(RuleBook game, Scene level, Set<Integer> shunnedLines, SolveOptions options) {
        this.game = game;
        this.level = level;
        this.shunnedLines = shunnedLines;
        this.options = options;
    }

    /** A meter for {@link #wins}. */
    Meter replayMeter() {
        Budget budget = options.budget();
        Duration time = budget.timeLimit();
        long allowed = time == null ? budget.effort() : Math.min(budget.effort(), time.toMillis() * 1_000);
        return new Meter(new Budget(null, Math.max(REPLAY_EFFORT, allowed), budget.memoryBytes()), options.cancelled());
    }

    /** Whether the last of these moves wins, and no earlier one, without an effect of a shunned rule. */
    boolean wins(String moves, WorkClock clock) {
        PlainInterpreter interpreter = new PlainInterpreter(game, level, clock);
        MoveResult result = interpreter.start();
        for (int at = 0; at < moves.length(); at++) {
            if (result != MoveResult.RESTING) {
                return false;
            }
            result = interpreter.move(Movement.ofLetter(moves.charAt(at)));
            if (!Collections.disjoint(interpreter.effectiveLines(), shunnedLines)) {
                return false;
            }
        }
        return result == MoveResult.WON;
    }

    /** Throws if a short plain search finds a solution of fewer moves than has been proved necessary. */
    void confirmNoneShorterThan(int moves) {
        int found = shortestFound(moves);
        if (found < moves) {
            throw new IllegalStateException("a plain search wins in " + found + " moves, which had been ruled out");
        }
    }

    private int shortestFound(int limit) {
        try {
            WorkClock clock = WorkClock.ofEffort(OPINION_EFFORT);
            PlainBreadthFirst search = new PlainBreadthFirst(
                    game, level, shunnedLines, clock, options.budget().memoryBytes());
            while (!search.isWon() && !search.isLost() && search.depth() + 1 < limit) {
                search.deepen();
            }
            return search.isWon() ? search.depth() : limit;
        } catch (WorkClock.Expired noOpinion) {
            return limit;
        }
    }
}
