package dev.levelproof.puzzlescript.analysis;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.RuleBlock;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.Selector;
import dev.levelproof.puzzlescript.model.WinCondition;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The part of a game that a search plays: some of its rules, on some of its layers, with some objects taken for others.
 *
 * <p>What is left out only decorates. No rule that is kept looks at it, so it cannot change what is kept, with two
 * exceptions. A change of decoration lets {@code again} fire, and decoration that never comes to rest makes a move
 * endless. The fast interpreter watches for the first, and the replay of a solution shows the second.
 *
 * @param standIns for an object that nothing tells from another, such as a player who only faces another way, that one
 * @param whole whether nothing that can change was left out
 */
public record GameSlice(RuleBook rules, Set<Integer> layers, Map<Integer, Integer> standIns, boolean whole) {
    private static final int TICKS_PER_CELL = 1_500;

    /** All of a game. */
    public static GameSlice whole(RuleBook game) {
        Set<Integer> layers =
                IntStream.range(0, game.cast().layers().size()).boxed().collect(Collectors.toSet());
        return new GameSlice(game, layers, Map.of(), true);
    }

    /** What bears on the player, the win, the commands, or the effects of the rules on the watched lines. */
    public static GameSlice essential(LevelScope scope, Set<Integer> watchedLines, WorkClock clock) {
        RuleBook game = scope.liveRules();
        Cast cast = game.cast();
        List<Rewrite> rules = game.rules().toList();
        // Any change counts if a watched rule makes it, or if it sends a loop round again, which uses up its repeats.
        Set<Integer> exactLines = new HashSet<>(watchedLines);
        Stream.concat(game.early().stream(), game.late().stream())
                .filter(RuleBlock::loop)
                .flatMap(RuleBlock::rules)
                .forEach(rule -> exactLines.add(rule.line()));
        BitSet exact = new BitSet();
        BitSet layers = new BitSet();
        decisiveNames(game).forEach(name -> cast.layersOf(name.objects()).forEach(layers::set));
        List<BitSet> changes = new ArrayList<>();
        for (Rewrite rule : rules) {
            clock.tick((long) TICKS_PER_CELL * rule.cells().size());
            changes.add(RuleEffects.changedLayers(cast, rule));
            if (exactLines.contains(rule.line())) {
                exact.or(changes.get(changes.size() - 1));
            }
            rule.cells().forEach(cell -> cell.rigidLayers().forEach(layers::set));
        }
        layers.or(exact);
        Set<Rewrite> kept = Collections.newSetFromMap(new IdentityHashMap<>());
        for (int before = -1; before != layers.cardinality(); ) {
            before = layers.cardinality();
            clock.tick(50L * rules.size());
            for (int at = 0; at < rules.size(); at++) {
                Rewrite rule = rules.get(at);
                if ((!rule.commands().isEmpty() || layers.intersects(changes.get(at))) && kept.add(rule)) {
                    layers.or(RuleEffects.readLayers(cast, rule));
                }
            }
        }
        RuleBook essential = game.keeping(kept::contains);
        ObjectSet mergeable = ObjectSet.of(scope.possible().stream()
                .filter(object -> layers.get(cast.layerOf(object)) && !exact.get(cast.layerOf(object))));
        Map<Integer, Integer> standIns = standIns(essential, mergeable, clock);
        boolean allLayers = changes.stream().flatMapToInt(BitSet::stream).allMatch(layers::get);
        return new GameSlice(
                essential,
                layers.stream().boxed().collect(Collectors.toSet()),
                standIns,
                allLayers && standIns.isEmpty());
    }

    private static Stream<Selector> decisiveNames(RuleBook game) {
        return Stream.concat(
                Stream.of(game.cast().player()), game.winConditions().stream().flatMap(WinCondition::names));
    }

    /** Objects of one layer are twins if every set that play depends on has all of them or none. */
    private static Map<Integer, Integer> standIns(RuleBook game, ObjectSet objects, WorkClock clock) {
        Set<ObjectSet> sets = new LinkedHashSet<>();
        decisiveNames(game).forEach(name -> sets.add(name.objects()));
        game.rules().flatMap(rule -> rule.cells().stream()).forEach(cell -> {
            sets.add(cell.forbidden());
            sets.add(cell.removed());
            cell.required().forEach(occupant -> sets.add(occupant.anyOf()));
        });
        Map<List<Object>, Integer> firstOfItsKind = new HashMap<>();
        Map<Integer, Integer> standIns = new HashMap<>();
        for (int object : objects.stream().toArray()) {
            clock.tick(20L * sets.size());
            BitSet memberships = new BitSet();
            int index = 0;
            for (ObjectSet set : sets) {
                memberships.set(index++, set.contains(object));
            }
            Integer twin = firstOfItsKind.putIfAbsent(List.of(game.cast().layerOf(object), memberships), object);
            if (twin != null) {
                standIns.put(object, twin);
            }
        }
        return standIns;
    }
}
