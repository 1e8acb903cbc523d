package dev.levelproof.sokoban.search.graph;

import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.deadlock.SharedDeadlocks;
import java.util.Set;

/** What the searches that run in one direction share. The graph is that of both directions. */
public record SearchContext(Problem problem, Work work, SearchGraph graph, PrunerFactory pruners) {
    public SearchContext(Problem problem, Work work, SearchGraph graph, SharedDeadlocks deadlocks) {
        this(problem, work, graph, new PrunerFactory(problem, work, deadlocks));
    }

    public Pruner pruner(Set<Pruning> wanted) {
        return pruners.pruner(wanted, Guarantee.SOLVABILITY);
    }
}
