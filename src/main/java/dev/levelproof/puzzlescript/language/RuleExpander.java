package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Bracket;
import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.CellRule;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.ScriptLimits;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** Expands written rules by direction, then by movement word, then by property. That order shows in play. */
final class RuleExpander {
    private final Cast cast;
    private final CellCompiler cells;
    private long rules;
    private long terms;

    RuleExpander(Cast cast) {
        this.cast = cast;
        this.cells = new CellCompiler(cast);
    }

    List<Rewrite> expand(WrittenRule rule) {
        RuleChoices choices = new RuleChoices(rule, cast);
        boolean spansCells = rule.cells().count() > rule.brackets().size();
        List<Movement> directions = directions(rule, spansCells);
        count(rule, directions.size(), choices);
        ObjectSet named = rule.terms().map(term -> term.meaning().objects()).reduce(ObjectSet.EMPTY, ObjectSet::union);
        boolean hasEllipsis = rule.brackets().stream().anyMatch(runs -> runs.size() > 1);
        Map<List<Object>, Rewrite> expanded = new LinkedHashMap<>();
        for (Movement direction : directions) {
            // Such a rule is turned round, so that it scans the board as its opposite does.
            boolean mirrored = !hasEllipsis && (direction == Movement.UP || direction == Movement.LEFT);
            Movement scan = mirrored ? direction.opposite() : direction;
            int[] picked = new int[choices.all().size()];
            do {
                brackets(rule, choices, direction, picked, mirrored).ifPresent(brackets -> {
                    // Of equal rules the last is kept.
                    List<Object> key = List.of(spansCells ? scan : Movement.STATIONARY, brackets);
                    expanded.remove(key);
                    expanded.put(key, new Rewrite(rule.line(), scan, brackets, rule.commands(), named));
                });
            } while (advance(picked, choices));
        }
        return List.copyOf(expanded.values());
    }

    /** A rule that is the same in every direction is made for one only. */
    private static List<Movement> directions(WrittenRule rule, boolean spansCells) {
        List<Movement> directions = rule.directions().isEmpty() ? Movement.DIRECTIONS : rule.directions();
        boolean turns =
                rule.terms().map(WrittenRule.Term::movement).anyMatch(word -> word != null && word.isRelative());
        return spansCells || turns ? directions : directions.subList(0, 1);
    }

    /** Refuses a rule that is too large before any work goes into it. */
    private void count(WrittenRule rule, int directions, RuleChoices choices) {
        long variants = directions;
        for (RuleChoices.Choice choice : choices.all()) {
            variants = Math.min(variants * choice.options(), Integer.MAX_VALUE);
        }
        rules += variants;
        terms += variants * (rule.cells().count() + rule.terms().count());
        String remedy = "use fewer properties and words such as 'moving' in one rule";
        if (rules > ScriptLimits.RULES) {
            throw ScriptRefusal.tooLarge(
                    rule.line(), "the game", ScriptLimits.RULES, "rules once they are expanded", remedy);
        }
        if (terms > ScriptLimits.RULE_TERMS) {
            throw ScriptRefusal.tooLarge(
                    rule.line(), "the game", ScriptLimits.RULE_TERMS, "cells and names in its expanded rules", remedy);
        }
    }

    private static boolean advance(int[] picked, RuleChoices choices) {
        for (int at = picked.length - 1; at >= 0; at--) {
            picked[at] = (picked[at] + 1) % choices.all().get(at).options();
            if (picked[at] > 0) {
                return true;
            }
        }
        return false;
    }

    /** The brackets of one variant, or nothing if it can never match. */
    private Optional<List<Bracket>> brackets(
            WrittenRule rule, RuleChoices choices, Movement direction, int[] picked, boolean mirrored) {
        Function<List<WrittenRule.Term>, List<CellCompiler.Concrete>> concrete = side -> side.stream()
                .map(term -> new CellCompiler.Concrete(
                        choices.objects(term, picked), term.negated(), choices.movement(term, direction, picked)))
                .toList();
        List<Bracket> brackets = new ArrayList<>();
        for (List<List<WrittenRule.CellPair>> written : rule.brackets()) {
            List<List<CellRule>> runs = new ArrayList<>();
            for (List<WrittenRule.CellPair> pairs : written) {
                List<CellRule> run = new ArrayList<>();
                for (WrittenRule.CellPair pair : pairs) {
                    cells.compile(concrete.apply(pair.left()), concrete.apply(pair.right()), rule)
                            .ifPresent(cell -> run.add(mirrored ? 0 : run.size(), cell));
                }
                if (run.size() < pairs.size()) {
                    return Optional.empty();
                }
                runs.add(List.copyOf(run));
            }
            brackets.add(new Bracket(List.copyOf(runs)));
        }
        return Optional.of(List.copyOf(brackets));
    }
}
