package dev.levelproof.bomb;

import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import java.util.List;
import java.util.function.Predicate;

/** Maps drawn as text, and ways to judge them that repeat on any machine. */
public final class Maps {
    /** The Bomberman map of the book Aha! Algorithms, in the article's legend. */
    public static final Level ARTICLE = of("""
            #############
            #$$*$$$#$$$*#
            ###*#$#$#$#$#
            #*******#**$#
            #$#*###*#$#$#
            #$$*$$$*#*$$#
            #$#*#$#*#*#*#
            ##$***$*****#
            #$#*#$###*#$#
            #***$#$$$*$$#
            #$#*#$#$#*#$#
            #$$*$$$#$*$$#
            #############
            Start: 3,3
            """);

    public static final Budget AMPLE = Budget.ofEffort(20_000_000);

    private Maps() {}

    /** Lines with a colon are notes, and the others are rows. */
    public static Level of(String text) {
        Predicate<String> isNote = line -> line.contains(":");
        List<String> rows = text.lines().filter(isNote.negate()).toList();
        return RandomMaps.level(rows, text.lines().filter(isNote).toArray(String[]::new));
    }

    static Outcome solve(Level level) {
        return solve(level, AMPLE);
    }

    static Outcome solve(Level level, Budget budget) {
        return new BombEngine().solve(level, SolveOptions.of(budget, Optimize.AUTO));
    }

    static Solution.Plan plan(Outcome outcome) {
        return (Solution.Plan) outcome.solution();
    }
}
