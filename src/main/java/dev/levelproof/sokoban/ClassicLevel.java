package dev.levelproof.sokoban;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Explanation;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.difficulty.Rater;
import dev.levelproof.sokoban.explain.Explainer;
import dev.levelproof.sokoban.rules.Checks;
import dev.levelproof.sokoban.search.Answer;
import dev.levelproof.sokoban.search.Solver;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A level of the classic game, whose outer wall may be the edge of the grid. */
final class ClassicLevel implements PlayableLevel {
    /** Rating is charged no effort. Its solution counts only under a budget that could have paid for it. */
    private static final long EFFORT_OF_A_RATING = 20_000;

    private final Level level;
    private final Drawing drawing;
    private final Problem problem;
    private final Work work;
    private @Nullable String foundInRating;

    ClassicLevel(Level level, Drawing drawing, Work work) {
        this.level = level;
        this.drawing = drawing;
        this.work = work;
        problem = Problem.forward(Board.of(drawing), Deadline.of(work.meter()));
    }

    @Override
    public Problem problem() {
        return problem;
    }

    @Override
    public List<Finding> deadStarts() {
        return Checks.deadStarts(drawing, problem, work);
    }

    @Override
    public Optional<Difficulty> rate() {
        Optional<Rater.Rating> rating = Rater.rateInTime(problem.board(), work.meter());
        foundInRating = rating.map(Rater.Rating::solution).orElse(null);
        return rating.map(Rater.Rating::difficulty);
    }

    @Override
    public Answer solve(SolveOptions options) {
        boolean paidFor =
                options.budget().effort() >= EFFORT_OF_A_RATING && !work.meter().isOutOfTime();
        if (foundInRating != null && paidFor) {
            return new Answer.Solved(foundInRating, "rating");
        }
        return Solver.solve(
                problem, work, options.spareCores(), EarlierSolutions.guide(level, problem.board()), options.seed());
    }

    @Override
    public Solution.Moves shorten(String solution, Optimize optimize) {
        return Solver.shorten(problem, work, solution, optimize);
    }

    @Override
    public Finding unsolvable() {
        return SharedRules.UNSOLVABLE.finding("no sequence of pushes brings every box to a goal");
    }

    @Override
    public @Nullable Explanation explain(Outcome lost) {
        return drawing.ruleset().edgeIsWall()
                ? explainWalled(lost)
                : Explainer.explain(level.rows(), lost, work.meter());
    }

    /** A repair must leave the level enclosed, so none removes a wall that stands for the edge. */
    private @Nullable Explanation explainWalled(Outcome lost) {
        List<Finding> findings = lost.findings().stream()
                .map(finding -> SharedRules.UNSOLVABLE.finding(finding.message(), shifted(finding.cells(), 1)))
                .toList();
        Outcome inside = Outcome.of(lost.verdict(), findings).withExplanation(shifted(lost.explanation(), 1));
        return shifted(Explainer.explain(drawing.walledRows(), inside, work.meter()), -1);
    }

    private static @Nullable Explanation shifted(@Nullable Explanation explanation, int by) {
        if (explanation == null) {
            return null;
        }
        Explanation.Repair repair = explanation.repair();
        if (repair != null) {
            Cell to = repair.to();
            repair = new Explanation.Repair(
                    repair.edit(), shifted(repair.cell(), by), to == null ? null : shifted(to, by), repair.solution());
        }
        return new Explanation(
                shifted(explanation.lostBoxes(), by),
                explanation.minimal(),
                repair,
                shifted(explanation.lostGoals(), by),
                shifted(explanation.lostRoom(), by));
    }

    private static List<Cell> shifted(List<Cell> cells, int by) {
        return cells.stream().map(cell -> shifted(cell, by)).toList();
    }

    private static Cell shifted(Cell cell, int by) {
        return new Cell(cell.row() + by, cell.col() + by);
    }
}
