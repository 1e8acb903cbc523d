package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Solution;
import dev.levelproof.level.StoredSolution;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.sokoban.board.Ruleset;
import dev.levelproof.sokoban.board.solution.Replay;
import java.util.ArrayList;
import java.util.List;

/** The level was edited after its solution was recorded. */
public final class StaleSolution {
    private StaleSolution() {}

    /** Moves that win and then go on to fail are stale, but their beginning still proves the level solvable. */
    public static GameEngine.StoredReplay inspect(Level level) {
        List<Solution> working = new ArrayList<>();
        List<Finding> findings = new ArrayList<>();
        for (StoredSolution stored : level.solutions()) {
            Replay replay = Replay.of(level.rows(), Ruleset.of(level), stored.moves());
            if (replay.solution() != null) {
                working.add(new Solution.Moves(replay.solution(), null));
            }
            if (replay.fault() != null) {
                findings.add(SharedRules.STALE_SOLUTION.findingAtLine(stored.line(), describe(replay)));
            }
        }
        return new GameEngine.StoredReplay(working, findings);
    }

    private static String describe(Replay replay) {
        String fault = replay.fault() + (replay.faultCell() == null ? "" : " at " + replay.faultCell());
        return replay.solution() == null
                ? "the stored solution fails: " + fault
                : "the stored solution wins at step " + replay.solution().length() + " but goes on: " + fault;
    }
}
