package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.CellRule;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what a cell of a rule asks and does, from its two sides. Equal cells are made once and shared. */
final class CellCompiler {

    /** A term without ambiguity. Unless it is negated, its objects share a layer. */
    record Concrete(
            ObjectSet objects, boolean negated, @Nullable Movement movement) {}

    private record Sides(List<Concrete> left, List<Concrete> right, boolean replaces, boolean late, boolean rigid) {}

    /** How many compiled cells are remembered by their sides, which take far more memory than they do. */
    private static final int REMEMBERED = 5_000;

    private final Cast cast;
    private final Map<Sides, Optional<CellRule>> made = new HashMap<>();

    private final Map<Object, Object> shared = new HashMap<>();

    CellCompiler(Cast cast) {
        this.cast = cast;
    }

    /** The cell, or nothing if no cell can match its left side. */
    Optional<CellRule> compile(List<Concrete> left, List<Concrete> right, WrittenRule rule) {
        if (made.size() > REMEMBERED) {
            made.clear();
        }
        return made.computeIfAbsent(
                new Sides(left, right, rule.replaces(), rule.late(), rule.rigid()),
                unused -> make(left, right, rule).map(this::shareParts));
    }

    private CellRule shareParts(CellRule cell) {
        return share(new CellRule(
                share(cell.required().stream().map(this::share).toList()),
                share(cell.forbidden()),
                share(cell.movements()),
                share(cell.removed()),
                share(cell.created()),
                share(cell.newMovements().stream().map(this::share).toList()),
                share(cell.rigidLayers())));
    }

    /** The one instance of all that are equal to this. */
    @SuppressWarnings("unchecked")
    private <T> T share(T value) {
        return (T) shared.computeIfAbsent(value, same -> same);
    }

    private Optional<CellRule> make(List<Concrete> left, List<Concrete> right, WrittenRule rule) {
        Map<Integer, Concrete> before = byLayer(left);
        ObjectSet forbidden = negated(left);
        if (before.size() < positive(left).count()
                || before.values().stream().anyMatch(term -> forbidden.containsAll(term.objects()))) {
            return Optional.empty();
        }
        List<CellRule.Occupant> required = new ArrayList<>();
        List<CellRule.LayerMovement> movements = new ArrayList<>();
        before.forEach((layer, term) -> {
            required.add(new CellRule.Occupant(layer, term.objects()));
            if (term.movement() != null) {
                movements.add(new CellRule.LayerMovement(layer, term.movement()));
            }
        });
        if (!rule.replaces()) {
            return Optional.of(new CellRule(
                    List.copyOf(required),
                    forbidden,
                    List.copyOf(movements),
                    ObjectSet.EMPTY,
                    ObjectSet.EMPTY,
                    List.of(),
                    List.of()));
        }
        Map<Integer, Concrete> after = byLayer(right);
        if (after.size() < positive(right).count()) {
            throw ScriptRefusal.invalid(
                    rule.line(), "this rule puts two objects of one layer into a cell", "put them in different layers");
        }
        ObjectSet removed = negated(right);
        for (int layer : before.keySet()) {
            removed = after.containsKey(layer)
                    ? removed
                    : removed.union(cast.layers().get(layer));
        }
        ObjectSet created = positive(right)
                .map(Concrete::objects)
                .filter(objects -> objects.size() == 1)
                .reduce(ObjectSet.EMPTY, ObjectSet::union);
        List<CellRule.LayerMovement> given = rule.late() ? List.of() : newMovements(before, forbidden, after);
        // A movement that is merely left out on the right is not rigid.
        List<Integer> rigidLayers = given.stream()
                .map(CellRule.LayerMovement::layer)
                .filter(layer -> rule.rigid() && !(before.containsKey(layer) && isBare(after.get(layer))))
                .toList();
        return Optional.of(new CellRule(
                List.copyOf(required),
                forbidden,
                List.copyOf(movements),
                removed.minus(created),
                created,
                given,
                rigidLayers));
    }

    /**
     * A layer keeps its movement only if both sides speak of it and neither says how it moves. On the left, even
     * {@code no} speaks of a layer.
     */
    private List<CellRule.LayerMovement> newMovements(
            Map<Integer, Concrete> before, ObjectSet forbidden, Map<Integer, Concrete> after) {
        Set<Integer> layers = new TreeSet<>(before.keySet());
        layers.addAll(after.keySet());
        List<CellRule.LayerMovement> movements = new ArrayList<>();
        for (int layer : layers) {
            Concrete was = before.get(layer);
            Concrete becomes = after.get(layer);
            boolean unsaid = was == null ? forbidden.intersects(cast.layers().get(layer)) : was.movement() == null;
            if (becomes != null && becomes.movement() != null) {
                movements.add(new CellRule.LayerMovement(layer, becomes.movement()));
            } else if (becomes == null || !unsaid) {
                movements.add(new CellRule.LayerMovement(layer, Movement.STATIONARY));
            }
        }
        return List.copyOf(movements);
    }

    private Map<Integer, Concrete> byLayer(List<Concrete> terms) {
        Map<Integer, Concrete> layers = new TreeMap<>();
        positive(terms).forEach(term -> layers.put(cast.layerOf(term.objects().first()), term));
        return layers;
    }

    private static boolean isBare(@Nullable Concrete term) {
        return term != null && term.movement() == null;
    }

    private static Stream<Concrete> positive(List<Concrete> terms) {
        return terms.stream().filter(term -> !term.negated());
    }

    private static ObjectSet negated(List<Concrete> terms) {
        return terms.stream()
                .filter(Concrete::negated)
                .map(Concrete::objects)
                .reduce(ObjectSet.EMPTY, ObjectSet::union);
    }
}
