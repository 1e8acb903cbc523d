package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Puts the board of a variable into the level that names it, as {@code {name: "Dock", map: DOCK, par: 9}} does. */
final class NamedBoards {
    private static final Set<String> DESCRIBING = Set.of("title", "id", "par", "limit", "solution");

    private final PackSettings settings;
    private final BoardSigns signs;
    private final Value.Group block;
    private final Set<String> used = new HashSet<>();

    private NamedBoards(Value.Group block, PackSettings settings, BoardSigns signs) {
        this.block = block;
        this.settings = settings;
        this.signs = signs;
    }

    /** The statements, with each such board moved from its variable to its levels. */
    static Value.Group resolved(Value.Group block, PackSettings settings, BoardSigns signs) {
        NamedBoards boards = new NamedBoards(block, settings, signs);
        List<Value> items = block.items().stream().map(boards::resolve).collect(Collectors.toList());
        for (int i = 0; i < items.size(); i++) {
            if (boards.used.contains(block.keyOf(i))
                    && block.get(block.keyOf(i)) == block.items().get(i)) {
                items.set(i, new Value.Scalar("", false, items.get(i).line(), Value.NO_OFFSET, Value.NO_OFFSET));
            }
        }
        List<String> keys = block.keys().stream()
                .map(key -> boards.used.contains(key) ? "" : key)
                .toList();
        return boards.used.isEmpty()
                ? block
                : Value.Group.of(block.shape(), keys, items, block.line(), block.start(), block.end());
    }

    private Value resolve(Value value) {
        if (!(value instanceof Value.Group group)) {
            return value;
        }
        boolean described = group.shape() != Value.Shape.BLOCK
                && group.fields().keySet().stream()
                        .anyMatch(key -> DESCRIBING.contains(String.valueOf(FieldRoles.of(key, settings))));
        List<Value> items = new ArrayList<>();
        for (int i = 0; i < group.items().size(); i++) {
            Value item = group.items().get(i);
            boolean names = described
                    && !item.isString()
                    && block.has(item.text())
                    && "board".equals(FieldRoles.of(group.keyOf(i), settings))
                    && (used.contains(item.text())
                            || signs.isBoard(block.get(item.text()), (int) group.number("width")));
            if (names) {
                used.add(item.text());
            }
            items.add(names ? block.get(item.text()) : resolve(item));
        }
        return Value.Group.of(group.shape(), group.keys(), items, group.line(), group.start(), group.end());
    }
}
