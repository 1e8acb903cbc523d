package dev.levelproof.sokoban;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.difficulty.Rater;
import dev.levelproof.sokoban.rules.Checks;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.sokoban.variant.VariantProblem;
import dev.levelproof.sokoban.variant.VariantSolver;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A level with pits, exits, or boxes or goals to spare. */
final class VariantLevel implements PlayableLevel {
    private final Drawing drawing;
    private final VariantProblem variant;
    private final Work work;

    VariantLevel(Drawing drawing, Work work) {
        this.drawing = drawing;
        this.work = work;
        variant = new VariantProblem(drawing, Deadline.of(work.meter()));
    }

    @Override
    public Problem problem() {
        return variant.problem();
    }

    @Override
    public List<Finding> deadStarts() {
        return Checks.deadStarts(drawing, variant, work);
    }

    @Override
    public Optional<Difficulty> rate() {
        return Rater.rateVariant(drawing, work.meter());
    }

    @Override
    public Answer solve(SolveOptions options) {
        return VariantSolver.solve(variant, work);
    }

    @Override
    public Solution.Moves shorten(String solution, Optimize optimize) {
        return VariantSolver.shorten(variant, work, solution, optimize);
    }

    @Override
    public Finding unsolvable() {
        return variant.needsExit() && Bits.isEmpty(variant.exits())
                ? SharedRules.UNSOLVABLE.finding(
                        "every exit is walled off from the player", drawing.find(Drawing.EXITS))
                : SharedRules.UNSOLVABLE.finding(
                        "no sequence of moves meets \"" + drawing.ruleset().winNote() + "\"");
    }

    /** Explanations take boxes away to find those at fault, which proves nothing where a box may be needed. */
    @Override
    public @Nullable Explanation explain(Outcome lost) {
        return null;
    }
}
