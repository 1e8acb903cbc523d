package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** The catalogue of pruning rules, in the order in which they are tried. */
public enum Pruning {
    DEAD_SQUARES,
    SMALL_GROUPS,
    FREEZE,
    PI_CORRAL,
    FROZEN_WALLS,
    PACKING_ORDER,
    KNOWN_PATTERNS,
    SEALED_CORRALS,
    LOST_CORES;

    public static final Set<Pruning> ALL = Collections.unmodifiableSet(EnumSet.allOf(Pruning.class));

    /** The rules that cost no more than a single step does. The others repay their cost only on macro moves. */
    public static final Set<Pruning> CHEAP =
            Collections.unmodifiableSet(EnumSet.of(DEAD_SQUARES, SMALL_GROUPS, FREEZE, PI_CORRAL));

    /** All but those that start a search at every position. */
    public static final Set<Pruning> WITHOUT_SEARCHES =
            Collections.unmodifiableSet(EnumSet.range(DEAD_SQUARES, KNOWN_PATTERNS));

    PruningRule create(Problem problem, Work work, PrunerFactory others) {
        return switch (this) {
            case DEAD_SQUARES -> new DeadSquares(problem);
            case SMALL_GROUPS -> new SmallGroups(problem, work, others.shared());
            case FREEZE -> new Freeze(problem, work, others.stuckBoxes());
            case PI_CORRAL -> new PiCorral(problem, work);
            case FROZEN_WALLS -> new FrozenWalls(problem, work, others.stuckBoxes());
            case PACKING_ORDER -> new PackingOrder(problem, work, others.stuckBoxes());
            case KNOWN_PATTERNS -> new KnownPatterns(problem.board(), work, others.shared());
            case SEALED_CORRALS ->
                new SealedCorrals(problem, work, others.pruner(CHEAP, Guarantee.SOLVABILITY), others.patterns());
            case LOST_CORES -> new LostCores(others);
        };
    }
}
