package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Tells which statements of a program stand for a level, although they have lost their board. */
final class LevelStatements {
    /** The keys of the levels that are handed to a call, as in {@code levels.push({...})}. */
    private final Set<Set<String>> passed = new HashSet<>();

    /** The variables that a list names together with one that holds a level. */
    private final Set<String> listed = new HashSet<>();

    /** {@code levels} are the indexes of the statements that hold a level. */
    LevelStatements(Value block, List<Integer> levels) {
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
