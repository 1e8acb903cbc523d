package dev.levelproof.puzzlescript.plain;

import dev.levelproof.puzzlescript.model.MoveResult;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A breadth-first search over whole boards that prunes nothing. It goes one move deeper at each call. */
public final class PlainBreadthFirst {
    private static final int BYTES_PER_ENTRY = 120;

    private final RuleBook game;
    private final PlainInterpreter interpreter;
    private final WorkClock clock;
    private final Set<Integer> shunnedLines;
    private final Set<PlainInterpreter.Situation> seen = new HashSet<>();
    private List<PlainInterpreter.Situation> frontier = new ArrayList<>();
    private long bytesLeft;
    private boolean won;
    private int depth;

    /** Starts a search that makes no move in which a rule on one of the shunned lines has an effect. */
    public PlainBreadthFirst(RuleBook game, Scene level, Set<Integer> shunnedLines, WorkClock clock, long memoryBytes) {
        this.game = game;
        this.interpreter = new PlainInterpreter(game, level, clock);
        this.clock = clock;
        this.shunnedLines = shunnedLines;
        this.bytesLeft = memoryBytes;
        record(interpreter.start());
        if (won) {
            seen.add(interpreter.situation());
        }
    }

    /** Tries every input on every board of the last depth, and stops at a win. */
    public void deepen() {
        List<PlainInterpreter.Situation> parents = frontier;
        frontier = new ArrayList<>();
        for (int at = 0; at < parents.size() && !won; at++) {
            for (Movement input : game.inputs()) {
                interpreter.restore(parents.get(at));
                MoveResult result = interpreter.move(input);
                if (Collections.disjoint(interpreter.effectiveLines(), shunnedLines)) {
                    record(result);
                }
            }
        }
        depth++;
    }

    private void record(MoveResult result) {
        won |= result == MoveResult.WON;
        PlainInterpreter.Situation situation = interpreter.situation();
        clock.tick(2L * situation.board().bytes());
        if (result == MoveResult.RESTING && seen.add(situation)) {
            frontier.add(situation);
            bytesLeft -= 2L * situation.board().bytes() + BYTES_PER_ENTRY;
            if (bytesLeft < 0) {
                throw clock.outOfMemory();
            }
        }
    }

    /** Whether there is a solution of {@link #depth} moves. There is none of fewer. */
    public boolean isWon() {
        return won;
    }

    /** Whether every board has been seen, and none wins. */
    public boolean isLost() {
        return !won && frontier.isEmpty();
    }

    public int depth() {
        return depth;
    }

    /** How many different boards lie within {@link #depth} moves. */
    public int states() {
        return seen.size();
    }
}
