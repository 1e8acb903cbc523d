package dev.levelproof.sokoban.deadlock;

import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Work;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The rules of one course. Each is made when it is first wanted, and all searches share what it learns. */
public final class Rulebook {
    private final Course course;
    private final Work work;
    private final Map<Pruning, PruningRule> rules = new EnumMap<>(Pruning.class);

    public Rulebook(Course course, Work work) {
        this.course = course;
        this.work = work;
    }

    /** Those of the wanted rules that preserve what a search has to prove. */
    public Pruner pruner(Set<Pruning> wanted, Guarantee guarantee) {
        List<PruningRule> safe = new ArrayList<>();
        for (Pruning kind : wanted) {
            if (!rules.containsKey(kind)) {
                rules.put(kind, create(kind));
            }
            PruningRule rule = Objects.requireNonNull(rules.get(kind));
            if (rule.preserves(guarantee)) {
                safe.add(rule);
            }
        }
        return new Pruner(safe);
    }

    private PruningRule create(Pruning kind) {
        return switch (kind) {
            case DEAD_SQUARES -> new DeadSquares(course);
            case SMALL_GROUPS -> new SmallGroups(course, work);
            case FREEZE -> new Freeze(course, work);
            case PI_CORRAL -> new PiCorral(course, work);
            case FROZEN_WALLS -> new FrozenWalls(course, work);
            case SEALED_CORRALS -> new SealedCorrals(course, work, pruner(Pruning.CHEAP, Guarantee.SOLVABILITY));
        };
    }
}
