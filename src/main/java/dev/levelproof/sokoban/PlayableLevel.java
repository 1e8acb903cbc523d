package dev.levelproof.sokoban;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.search.Answer;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The steps of judging a valid level that depend on its ruleset. All of them draw on the level's one budget. */
sealed interface PlayableLevel permits ClassicLevel, VariantLevel {
    static PlayableLevel of(Level level, Drawing drawing, Work work) {
        return drawing.playsAsClassic() ? new ClassicLevel(level, drawing, work) : new VariantLevel(drawing, work);
    }

    /** The player's area, and where in it a box must not go. */
    Problem problem();

    /** Why it is lost before the first move; empty if that is not plain. */
    List<Finding> deadStarts();

    /** Empty if time runs out first. */
    Optional<Difficulty> rate();

    /** To be called only if there are no {@link #deadStarts()}. */
    Answer solve(SolveOptions options);

    Solution.Moves shorten(String solution, Optimize optimize);

    /** What a search that has refuted the level has proved. */
    Finding unsolvable();

    /** More on why the level is lost, where that can be said truly. */
    @Nullable
    Explanation explain(Outcome lost);
}
