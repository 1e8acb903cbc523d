package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.locate.value.ValueKinds.Kind;
import dev.levelproof.pack.parse.value.Value;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells which statements of a program stand for a level, although they have lost their board, and which change one. */
final class LevelStatements {
    /** A subscript that is no number belongs to the play of a game. */
    private static final Pattern SET_PART = Pattern.compile("[^\\[]++(?:\\[\\d{1,9}]){1,4}");

    /** The keys of the levels that are handed to a call, as in {@code levels.push({...})}. */
    private final Set<Set<String>> passed = new HashSet<>();

    /** The variables that a list names together with one that holds a level. */
    private final Set<String> listed = new HashSet<>();

    private final Value block;

    /** By the name of a variable: the statements that assign to a part of it, as {@code level[1] = ...} does. */
    private final Map<String, List<Integer>> partsSet = new HashMap<>();

    /** {@code levels} are the indexes of the statements that hold a level. */
    LevelStatements(Value block, List<Integer> levels) {
        this.block = block;
        for (int i = 0; i < block.items().size(); i++) {
            String key = block.keyOf(i);
            for (int at = key.indexOf('['); at > 0 && SET_PART.matcher(key).matches(); at = key.indexOf('[', at + 1)) {
                partsSet.computeIfAbsent(key.substring(0, at), first -> new ArrayList<>())
                        .add(i);
            }
        }
        Set<String> variables = new HashSet<>();
        for (int index : levels) {
            Value level = Rows.unwrapped(block.items().get(index));
            if (!block.keyOf(index).isEmpty()) {
                variables.add(block.keyOf(index));
            } else if (level.fields().size() > 1) {
                passed.add(level.fields().keySet());
            }
        }
        for (Value statement : variables.isEmpty() ? List.<Value>of() : block.items()) {
            if (isListOfVariables(statement, block)
                    && statement.items().stream().anyMatch(name -> variables.contains(name.text()))) {
                statement.items().forEach(name -> listed.add(name.text()));
            }
        }
    }

    /** The first later statement that sets a part of the variable at this index to something that is no level. */
    @Nullable
    Unapplied changeTo(int index, ValueKinds kinds, int width) {
        String key = block.keyOf(index);
        // C declares a variable with its dimensions.
        String name = key.replaceFirst("\\[.*", "");
        boolean declares =
                partsSet.getOrDefault(name, List.of()).stream().findFirst().orElse(index) >= index;
        for (int later : partsSet.getOrDefault(declares ? name : key, List.of())) {
            Value part = block.items().get(later);
            boolean sibling = !key.equals(name) && !block.keyOf(later).startsWith(key + "[") && !Rows.isRow(part);
            if (later > index && !sibling && !part.isBlank() && kinds.of(part, width) == Kind.OTHER) {
                return new Unapplied(
                        new NamedValue(block.keyOf(later), part),
                        "changes '" + name + "' after its literal, and code is not run; make the change in the"
                                + " literal, or let the program print its levels as JSON Lines and pipe them in");
            }
        }
        return null;
    }

    private static boolean isListOfVariables(Value value, Value block) {
        return value instanceof Value.Group list
                && list.shape() == Value.Shape.LIST
                && list.items().stream().allMatch(name -> !name.isString() && isLevelShaped(block.get(name.text())));
    }

    private static boolean isLevelShaped(Value value) {
        return value.isString() || (value instanceof Value.Group group && group.shape() != Value.Shape.BLOCK);
    }

    /** Whether a statement that holds no board is written as those are that hold one. */
    boolean isSpoilt(String key, Value value) {
        return key.isEmpty()
                ? passed.contains(Rows.unwrapped(value).fields().keySet())
                : listed.contains(key) && (value.isBlank() || hasBlankField(value));
    }

    private static boolean hasBlankField(Value value) {
        return Rows.unwrapped(value).fields().values().stream().anyMatch(Value::isBlank);
    }
}
