package dev.levelproof.puzzlescript.search;

import dev.levelproof.puzzlescript.analysis.DeadCells;
import dev.levelproof.puzzlescript.analysis.GameSlice;
import dev.levelproof.puzzlescript.analysis.LevelScope;
import dev.levelproof.puzzlescript.fast.FastProgram;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.Selector;
import dev.levelproof.puzzlescript.model.WinCondition;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.List;
import java.util.Set;

/**
 * A level, compiled for searching. It is not changed once made, so threads can share it.
 *
 * @param guides old solutions
 */
record SearchTask(LevelScope scope, DeadCells deadCells, Scene level, FastProgram program, List<String> guides) {

    /** Compiles a slice of the level's game. No move is made in which a rule on a shunned line has an effect. */
    static SearchTask of(
            LevelScope scope,
            DeadCells deadCells,
            GameSlice slice,
            Scene level,
            Set<Integer> shunnedLines,
            List<String> guides,
            WorkClock clock) {
        List<Selector> observed = WinEstimate.aims(slice.rules()).stream()
                .flatMap(WinCondition::names)
                .toList();
        return new SearchTask(
                scope, deadCells, level, new FastProgram(slice, level, shunnedLines, observed, clock), guides);
    }
}
