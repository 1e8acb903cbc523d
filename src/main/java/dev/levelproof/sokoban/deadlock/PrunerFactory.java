package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;

/** The rules of one problem. Each is made when it is first wanted, and all searches share what it learns. */
public final class PrunerFactory {
    private final Problem problem;
    private final Work work;
    private final SharedDeadlocks shared;
    private final Set<Assumption> holding;
    private final StuckBoxes stuckBoxes;
    private final Map<Pruning, PruningRule> rules = new EnumMap<>(Pruning.class);

    public PrunerFactory(Problem problem, Work work) {
        this(problem, work, new SharedDeadlocks());
    }

    /** For one of several threads, each with a problem of its own for the same level and direction. */
    public PrunerFactory(Problem problem, Work work, SharedDeadlocks shared) {
        this(problem, work, Assumption.holdingIn(problem), shared);
    }

    /** For a problem that is only part of a game, in which just so much holds. */
    public PrunerFactory(Problem problem, Work work, Set<Assumption> holding) {
        this(problem, work, holding, new SharedDeadlocks());
    }

    private PrunerFactory(Problem problem, Work work, Set<Assumption> holding, SharedDeadlocks shared) {
        this.shared = shared;
        this.holding = holding;
        this.problem = problem;
        this.work = work;
        stuckBoxes = new StuckBoxes(problem, work);
    }

    public Problem problem() {
        return problem;
    }

    public Work work() {
        return work;
    }

    SharedDeadlocks shared() {
        return shared;
    }

    StuckBoxes stuckBoxes() {
        return stuckBoxes;
    }

    KnownPatterns patterns() {
        return (KnownPatterns) rule(Pruning.KNOWN_PATTERNS);
    }

    LostCores lostCores() {
        return (LostCores) rule(Pruning.LOST_CORES);
    }

    private PruningRule rule(Pruning kind) {
        PruningRule rule = rules.get(kind);
        if (rule == null) {
            rule = kind.create(problem, work, this);
            rules.put(kind, rule);
        }
        return rule;
    }

    /** Gives back the memory that the rules have claimed in pruning. They must not be used again. */
    public void drop() {
        rules.values().forEach(PruningRule::drop);
    }

    /**
     * Hands over the patterns that it has learned itself, and the positions that lead on from them, which are all lost.
     */
    public void forEachLearned(Consumer<Position> action) {
        for (PruningRule rule : rules.values()) {
            if (rule instanceof PatternFinder finder) {
                finder.forEachLost(action);
            }
        }
    }

    /** Those of the wanted rules whose assumptions hold and that preserve what a search has to prove. */
    public Pruner pruner(Set<Pruning> wanted, Guarantee guarantee) {
        List<PruningRule> safe = new ArrayList<>();
        for (Pruning kind : wanted) {
            PruningRule rule = rule(kind);
            if (holding.containsAll(rule.assumes()) && rule.preserves(guarantee)) {
                safe.add(rule);
            }
        }
        return new Pruner(safe);
    }
}
