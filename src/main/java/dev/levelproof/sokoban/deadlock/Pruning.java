package dev.levelproof.sokoban.deadlock;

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
    SEALED_CORRALS;

    public static final Set<Pruning> ALL = from(DEAD_SQUARES, SEALED_CORRALS);

    /** The rules that cost no more than a single step does. The others repay their cost only on macro moves. */
    public static final Set<Pruning> CHEAP = from(DEAD_SQUARES, PI_CORRAL);

    private static Set<Pruning> from(Pruning first, Pruning last) {
        return Collections.unmodifiableSet(EnumSet.range(first, last));
    }
}
