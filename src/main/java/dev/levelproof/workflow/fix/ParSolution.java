package dev.levelproof.workflow.fix;

import dev.levelproof.judge.Judge;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.judge.notes.Limit;
import dev.levelproof.judge.notes.Par;
import dev.levelproof.level.Level;
import dev.levelproof.level.Optimize;
import dev.levelproof.level.Solution;
import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.GameEngine;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Chooses the solution that {@code fix} stores, so that it bears out the level's par. */
final class ParSolution {
    private ParSolution() {}

    /**
     * The solution that meets the most of some figures. An outcome keeps only the lengths that the searches for its
     * pars found, so such a search is made again where no solution at hand will do.
     *
     * @param reached figures that some solution is known to meet, though perhaps none meets all at once
     * @return empty if there are figures, and the budget ran out before any was met again
     */
    static Optional<Solution> choose(Level level, Solution found, List<Par> reached, Budget budget) {
        GameEngine engine = Engines.of(level.game());
        List<Solution> known = new ArrayList<>(List.of(found));
        known.addAll(engine.replayStored(level, budget).working());
        Comparator<Solution> byFiguresMet = Comparator.comparingLong(solution -> met(solution, reached));
        for (Unit unit : found.units()) {
            Solution best = Collections.max(known, byFiguresMet);
            if (reached.stream().anyMatch(par -> par.unit() == unit && best.length(unit) > par.length())) {
                Optimize goal = unit.goal();
                SolveOptions options = new SolveOptions(budget, goal, false, SpareCores.NONE, () -> false);
                Level guided = engine.withSolution(withoutTargets(level), found);
                Optional.ofNullable(Judge.solve(guided, options).solution()).ifPresent(known::add);
            }
        }
        return Optional.of(Collections.max(known, byFiguresMet))
                .filter(best -> reached.isEmpty() || met(best, reached) > 0);
    }

    private static Level withoutTargets(Level level) {
        return level.withNotes(level.notes().stream()
                .filter(note ->
                        !note.key().equalsIgnoreCase(Par.KEY) && !note.key().equalsIgnoreCase(Limit.KEY))
                .toList());
    }

    static long met(Solution solution, List<Par> pars) {
        return pars.stream()
                .filter(par -> solution.length(par.unit()) <= par.length())
                .count();
    }
}
