package dev.levelproof.puzzlescript.analysis;

import dev.levelproof.puzzlescript.model.Bracket;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.CellRule;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.RuleBlock;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What can ever happen in a level: which rules can fire, and which objects can appear, vanish or move. It errs only
 * towards "can", so proofs may rest on what it rules out.
 */
public final class LevelScope {
    private static final int TICKS_PER_TEST = 100;
    private static final int TICKS_PER_CELL = 1_500;

    private final Cast cast;
    private final RuleBook liveRules;
    private final Set<CellRule.LayerMovement> movements = new HashSet<>();
    private ObjectSet possible;
    private ObjectSet made = ObjectSet.EMPTY;
    private ObjectSet removable = ObjectSet.EMPTY;
    private ObjectSet movable;
    private ObjectSet adrift = ObjectSet.EMPTY;

    public LevelScope(RuleBook game, Scene level, WorkClock clock) {
        this.cast = game.cast();
        this.possible = level.objects();
        this.movable = cast.player().objects();
        cast.layersOf(movable)
                .forEach(layer ->
                        game.inputs().forEach(input -> movements.add(new CellRule.LayerMovement(layer, input))));
        List<Rewrite> waiting = game.rules().toList();
        for (int before = -1; before != waiting.size(); ) {
            before = waiting.size();
            waiting = fireWhatCan(waiting, clock);
        }
        this.liveRules = game.keeping(this::canFire);
        liveRules.late().stream().flatMap(RuleBlock::rules).forEach(rule -> noteEffects(rule, clock));
        // Nothing is moving while the late rules run.
        adrift = ObjectSet.EMPTY;
        liveRules.early().stream().flatMap(RuleBlock::rules).forEach(rule -> noteEffects(rule, clock));
        // A new object inherits the movement of its layer.
        for (CellRule.LayerMovement moving : movements) {
            if (moving.movement().isDirection()) {
                movable = movable.union(made.intersection(cast.layers().get(moving.layer())));
            }
        }
    }

    /** The game without the rules that can never fire in this level. */
    public RuleBook liveRules() {
        return liveRules;
    }

    /** The objects that can ever be on the board. */
    public ObjectSet possible() {
        return possible;
    }

    /** The objects that a rule can put where they were not. */
    public ObjectSet made() {
        return made;
    }

    /** The objects that a rule can take away or replace. */
    public ObjectSet removable() {
        return removable;
    }

    /** The objects that stay wherever the level has them. */
    public ObjectSet pinned() {
        return possible.minus(removable).minus(movable);
    }

    /** The objects that can come to be in a cell where the level does not have them. */
    public ObjectSet arriving() {
        return made.union(movable).intersection(possible);
    }

    /** The objects in whose layer a movement can outlast its object, and pass to the next that enters the cell. */
    ObjectSet adrift() {
        return adrift;
    }

    private List<Rewrite> fireWhatCan(List<Rewrite> rules, WorkClock clock) {
        List<Rewrite> waiting = new ArrayList<>();
        for (Rewrite rule : rules) {
            clock.tick((long) TICKS_PER_TEST * rule.cells().size());
            if (!canFire(rule)) {
                waiting.add(rule);
                continue;
            }
            for (CellRule cell : rule.cells()) {
                possible = possible.union(cell.created());
                movements.addAll(cell.newMovements());
            }
        }
        return waiting;
    }

    private boolean canFire(Rewrite rule) {
        for (CellRule cell : rule.cells()) {
            for (CellRule.Occupant occupant : cell.required()) {
                if (!occupant.anyOf().intersects(possible)) {
                    return false;
                }
            }
            for (CellRule.LayerMovement wanted : cell.movements()) {
                if (wanted.movement() != Movement.STATIONARY && !movements.contains(wanted)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Two brackets can match in one place. The later one then works on what the earlier has left there. */
    private void noteEffects(Rewrite rule, WorkClock clock) {
        List<CellRule> earlier = new ArrayList<>();
        for (Bracket bracket : rule.brackets()) {
            for (CellRule cell : bracket.cells()) {
                clock.tick((long) TICKS_PER_CELL * (1 + earlier.size()));
                noteEffects(
                        cell,
                        earlier.stream()
                                .filter(other -> RuleEffects.canCoincide(cast, cell, other))
                                .toList());
            }
            earlier.addAll(bracket.cells());
        }
    }

    private void noteEffects(CellRule cell, List<CellRule> coinciding) {
        IntStream moved = cell.newMovements().stream().mapToInt(CellRule.LayerMovement::layer);
        for (int layer : IntStream.concat(cast.layersOf(cell.created().union(cell.removed())), moved)
                .distinct()
                .toArray()) {
            ObjectSet members = cast.layers().get(layer);
            ObjectSet held = RuleEffects.candidates(cast, cell, layer);
            boolean changes = RuleEffects.changesObject(cast, cell, layer);
            for (CellRule other : coinciding) {
                held = held.union(other.created().intersection(members));
                changes |= RuleEffects.changesObject(cast, other, layer);
            }
            ObjectSet created = cell.created().intersection(members);
            made = changes ? made.union(created) : made;
            removable = removable.union(created.isEmpty() ? held.intersection(cell.removed()) : held.minus(created));
            if (changes
                    && created.isEmpty()
                    && !cell.newMovements().contains(new CellRule.LayerMovement(layer, Movement.STATIONARY))) {
                adrift = adrift.union(members);
            }
            if (cell.newMovements().stream()
                    .anyMatch(
                            given -> given.layer() == layer && given.movement().isDirection())) {
                movable = movable.union(created.isEmpty() ? held : created);
            }
        }
    }
}
