package dev.levelproof.puzzlescript.analysis;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.CellRule;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.Selector;
import dev.levelproof.puzzlescript.model.WinCondition;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which objects play which part in a game whose rules are exactly Sokoban's. All others only decorate.
 *
 * @param walls everything else in the layer of the player and the boxes
 */
public record SokobanRoles(ObjectSet player, ObjectSet boxes, ObjectSet goals, ObjectSet walls) {

    /**
     * The roles, if the only rules with an effect are one push in each direction and the only win condition pairs
     * boxes with goals. The test is on the expanded rules, so their spelling does not matter.
     */
    public static Optional<SokobanRoles> of(RuleBook game) {
        Cast cast = game.cast();

        if (game.winConditions().size() != 1 || cast.player().objects().size() != 1) {
            return Optional.empty();
        }
        WinCondition win = game.winConditions().get(0);
        Selector on = win.on();
        if (win.quantifier() != WinCondition.Quantifier.ALL
                || on == null
                || on.all()
                || win.subject().all()) {
            return Optional.empty();
        }
        RuleBook active = game.keeping(rule -> !rule.commands().isEmpty()
                || !RuleEffects.changedLayers(cast, rule).isEmpty());
        return of(active, win.subject().objects(), on.objects())
                .or(() -> of(active, on.objects(), win.subject().objects()));
    }

    private static Optional<SokobanRoles> of(RuleBook game, ObjectSet boxes, ObjectSet goals) {
        Cast cast = game.cast();
        ObjectSet player = cast.player().objects();
        ObjectSet solid = cast.layers().get(cast.layerOf(player.first()));
        if (!solid.minus(player).containsAll(boxes)
                || solid.intersects(goals)
                || !game.late().isEmpty()) {
            return Optional.empty();
        }
        Map<Movement, ObjectSet> pushed = new EnumMap<>(Movement.class);
        for (Rewrite rule : game.rules().toList()) {
            if (!notePush(rule, cast, pushed)) {
                return Optional.empty();
            }
        }
        return Movement.DIRECTIONS.stream().allMatch(direction -> boxes.equals(pushed.get(direction)))
                ? Optional.of(new SokobanRoles(
                        player, boxes, goals, solid.minus(player).minus(boxes)))
                : Optional.empty();
    }

    /** Records what a rule pushes, and tells whether it is {@code [ > Player | X ] -> [ > Player | > X ]}. */
    private static boolean notePush(Rewrite rule, Cast cast, Map<Movement, ObjectSet> pushed) {
        List<CellRule> cells = rule.cells();
        if (!rule.commands().isEmpty()
                || rule.brackets().size() != 1
                || rule.brackets().get(0).runs().size() != 1
                || cells.size() != 2) {
            return false;
        }
        ObjectSet player = cast.player().objects();
        int layer = cast.layerOf(player.first());
        boolean mirrored = !cells.get(0).wanted().equals(player);
        Movement direction = mirrored ? rule.direction().opposite() : rule.direction();
        List<CellRule.LayerMovement> forward = List.of(new CellRule.LayerMovement(layer, direction));
        CellRule box = cells.get(mirrored ? 0 : 1);
        pushed.merge(direction, box.wanted(), ObjectSet::union);
        return cells.get(mirrored ? 1 : 0).equals(moving(layer, player, forward, forward))
                && (box.equals(moving(layer, box.wanted(), List.of(), forward))
                        || box.equals(moving(
                                layer,
                                box.wanted(),
                                List.of(new CellRule.LayerMovement(layer, Movement.STATIONARY)),
                                forward)));
    }

    /** The cell of a rule that names one thing on both sides, and nothing else. */
    private static CellRule moving(
            int layer, ObjectSet thing, List<CellRule.LayerMovement> before, List<CellRule.LayerMovement> after) {
        ObjectSet restated = thing.size() == 1 ? thing : ObjectSet.EMPTY;
        return new CellRule(
                List.of(new CellRule.Occupant(layer, thing)),
                ObjectSet.EMPTY,
                before,
                ObjectSet.EMPTY,
                restated,
                after,
                List.of());
    }
}
