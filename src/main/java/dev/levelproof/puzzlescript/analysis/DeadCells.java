package dev.levelproof.puzzlescript.analysis;

import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.RuleCommand;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.Selector;
import dev.levelproof.puzzlescript.model.WinCondition;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.stream.IntStream;

/**
 * For each object, the cells from which it can never get to where a win condition needs it. A state with an object in
 * such a cell is lost, like a Sokoban position with a box in a corner.
 */
public final class DeadCells {
    public static final DeadCells NONE = new DeadCells(List.of());

    /** Objects that a condition needs all of, and the cells in which none of them may ever be. */
    public record Trap(WinCondition condition, ObjectSet objects, BitSet cells) {}

    private final List<Trap> traps;

    private DeadCells(List<Trap> traps) {
        this.traps = traps;
    }

    /** There are none in a game where a rule can win outright or bring back an earlier board. */
    public static DeadCells of(LevelScope scope, Scene level, WorkClock clock) {
        RuleBook game = scope.liveRules();
        if (game.uses(RuleCommand.WIN) || game.uses(RuleCommand.RESTART)) {
            return NONE;
        }
        List<Trap> traps = new ArrayList<>();
        for (WinCondition condition : game.winConditions()) {
            clock.tick(300L * level.cells().size());
            Selector on = condition.on();
            if (condition.quantifier() != WinCondition.Quantifier.ALL
                    || on == null
                    || on.all()
                    || condition.subject().all()) {
                continue;
            }
            Selector subject = condition.subject();
            if (isConserved(subject, scope) && isScenery(on, scope)) {
                traps.add(trap(condition, subject, on, scope, level, clock));
            } else if (isScenery(subject, scope) && isConserved(on, scope) && noneToSpare(on, subject, level)) {
                traps.add(trap(condition, on, subject, scope, level, clock));
            }
        }
        return new DeadCells(List.copyOf(traps));
    }

    public List<Trap> traps() {
        return traps;
    }

    private static boolean isConserved(Selector selector, LevelScope scope) {
        return !selector.objects().intersects(scope.made().union(scope.removable()));
    }

    private static boolean isScenery(Selector selector, LevelScope scope) {
        return isConserved(selector, scope) && !selector.objects().intersects(scope.arriving());
    }

    private static boolean noneToSpare(Selector travellers, Selector targets, Scene level) {
        int supply = level.cells().stream()
                .mapToInt(cell -> cell.intersection(travellers.objects()).size())
                .sum();
        return supply <= level.cellsWith(targets).count();
    }

    private static Trap trap(
            WinCondition condition,
            Selector travellers,
            Selector targets,
            LevelScope scope,
            Scene level,
            WorkClock clock) {
        char[] distances = new TravelMap(scope, level, travellers.objects(), clock)
                .distancesTo(level.cellsWith(targets).toArray());
        BitSet cells = new BitSet();
        IntStream.range(0, distances.length)
                .filter(cell -> distances[cell] == TravelMap.UNREACHABLE)
                .forEach(cells::set);
        return new Trap(condition, travellers.objects(), cells);
    }
}
