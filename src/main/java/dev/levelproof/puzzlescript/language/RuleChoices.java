package dev.levelproof.puzzlescript.language;

import dev.levelproof.puzzlescript.model.Cast;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.ObjectSet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The ambiguous words of a written rule. Each that stands on the left is a choice, and each on the right follows one
 * of those. Choices are listed from the one that varies slowest to the one that varies fastest as the rule expands.
 */
final class RuleChoices {

    /** A choice of a term's movement, or of which object its property means. */
    record Choice(WrittenRule.Term term, boolean ofMovement) {
        int options() {
            MovementWord word = term.movement();
            return ofMovement && word != null
                    ? word.movements(Movement.UP).size()
                    : term.meaning().members().size();
        }
    }

    private final WrittenRule rule;
    private final List<WrittenRule.Term> left;
    private final List<Choice> choices = new ArrayList<>();

    // Equal terms in different cells are different choices.
    private final IdentityHashMap<WrittenRule.Term, Integer> movementChoice = new IdentityHashMap<>();
    private final IdentityHashMap<WrittenRule.Term, Integer> objectChoice = new IdentityHashMap<>();

    RuleChoices(WrittenRule rule, Cast cast) {
        this.rule = rule;
        this.left = rule.cells().flatMap(cell -> cell.left().stream()).toList();
        List<WrittenRule.CellPair> cells = rule.cells().toList();
        for (int at = cells.size() - 1; at >= 0; at--) {
            cells.get(at).left().stream().filter(RuleChoices::movesAmbiguously).forEach(term -> add(term, true));
        }
        Set<String> carried = new HashSet<>();
        for (WrittenRule.CellPair cell : cells) {
            cell.right().stream()
                    .filter(term -> isProperty(term)
                            && only(cell.left(), sameProperty(term)).isEmpty())
                    .forEach(term -> carried.add(term.name()));
        }
        // A property of one layer can be matched as it is, unless it is carried to another cell.
        left.stream()
                .filter(RuleChoices::isProperty)
                .filter(term -> carried.contains(term.name())
                        || cast.layersOf(term.meaning().objects()).count() > 1)
                .forEach(term -> add(term, false));
        cells.forEach(cell -> cell.right().forEach(term -> bind(term, cell.left())));
    }

    List<Choice> all() {
        return choices;
    }

    /** The term's movement in a rule of this direction once these options are picked, or null if it has none. */
    @Nullable
    Movement movement(WrittenRule.Term term, Movement direction, int[] picked) {
        MovementWord word = term.movement();
        Integer choice = movementChoice.get(term);
        return word == null ? null : word.movements(direction).get(choice == null ? 0 : picked[choice]);
    }

    /** The objects that the term means once these options are picked. */
    ObjectSet objects(WrittenRule.Term term, int[] picked) {
        Integer choice = objectChoice.get(term);
        return choice == null
                ? term.meaning().objects()
                : ObjectSet.of(term.meaning().members().get(picked[choice]));
    }

    private void add(WrittenRule.Term term, boolean ofMovement) {
        (ofMovement ? movementChoice : objectChoice).put(term, choices.size());
        choices.add(new Choice(term, ofMovement));
    }

    /** A word on the right follows its twin in the same cell, or else its only one on the left. */
    private void bind(WrittenRule.Term term, List<WrittenRule.Term> sameCell) {
        if (isProperty(term)) {
            WrittenRule.Term source = only(sameCell, sameProperty(term))
                    .or(() -> only(left, sameProperty(term)))
                    .orElseThrow(() -> unbound(term.name()));
            if (objectChoice.containsKey(source)) {
                objectChoice.put(term, objectChoice.get(source));
            }
        }
        MovementWord word = term.movement();
        if (word != null && word.isAmbiguous()) {
            Predicate<WrittenRule.Term> sameWord = other -> other.movement() == word;
            Predicate<WrittenRule.Term> twin =
                    sameWord.and(other -> other.name().equals(term.name()));
            WrittenRule.Term source = only(sameCell, twin)
                    .or(() -> only(left, sameWord))
                    .or(() -> only(left, twin))
                    .orElseThrow(() -> unbound(word.spelling()));
            movementChoice.put(term, movementChoice.get(source));
        }
    }

    private ScriptRefusal unbound(String word) {
        return ScriptRefusal.invalid(
                rule.line(),
                "the left side does not tell what " + ScriptRefusal.quote(word) + " means on the right",
                "use it in the same cell on the left, or exactly once there");
    }

    private static Optional<WrittenRule.Term> only(List<WrittenRule.Term> terms, Predicate<WrittenRule.Term> test) {
        List<WrittenRule.Term> found = terms.stream().filter(test).toList();
        return found.size() == 1 ? Optional.of(found.get(0)) : Optional.empty();
    }

    private static Predicate<WrittenRule.Term> sameProperty(WrittenRule.Term term) {
        return other -> !other.negated() && other.name().equals(term.name());
    }

    private static boolean isProperty(WrittenRule.Term term) {
        return !term.negated() && term.meaning().isProperty();
    }

    private static boolean movesAmbiguously(WrittenRule.Term term) {
        MovementWord word = term.movement();
        return word != null && word.isAmbiguous();
    }
}
