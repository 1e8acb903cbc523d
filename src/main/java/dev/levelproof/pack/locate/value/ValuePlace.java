package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.FieldName;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.LevelPointer;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a value stands in a file.
 *
 * @param steps the keys that lead to it, with {@link LevelPointer#EVERY} for an index or a numbered key
 * @param inherited the fields of the maps around it that bear on all levels in them, the outermost first
 */
public record ValuePlace(List<String> steps, List<NamedValue> inherited) {
    static final ValuePlace ROOT = new ValuePlace(List.of(), List.of());

    private static final int MOST_INHERITED = 100;

    ValuePlace enter(String step) {
        List<String> longer = new ArrayList<>(steps);
        longer.add(step);
        return new ValuePlace(longer, inherited);
    }

    /** This place, with what the map that stands there says of all the levels in it. */
    ValuePlace inheriting(Value map, PackSettings settings) {
        List<NamedValue> all = new ArrayList<>(inherited);
        addInherited("", map, settings, all);
        return all.size() == inherited.size() ? this : new ValuePlace(steps, all);
    }

    private static void addInherited(String path, Value map, PackSettings settings, List<NamedValue> all) {
        boolean variables = map instanceof Value.Group group && group.shape() == Value.Shape.BLOCK;
        map.fields().forEach((key, value) -> {
            String name = FieldName.within(path, key);
            String role = FieldRoles.of(name, settings);
            if (role == null
                    && !variables
                    && FieldRoles.isGroup(name)
                    && !settings.layout().ignores(name)) {
                addInherited(name, value, settings, all);
            } else if (role != null
                    && all.size() < MOST_INHERITED
                    && FieldRoles.isInherited(role, settings)
                    && (variables ? LevelParts.isSetting(name, value, settings) : isPlain(value))) {
                all.add(new NamedValue(name, value));
            } else if (!variables
                    && all.size() < MOST_INHERITED
                    && !value.isBlank()
                    && (isOfOneLevel(role) || listsCells(value) || runsBesideLevels(value, map))) {
                all.add(new NamedValue(name, value));
            }
        });
    }

    /** Whether a field with this role can only be a single level's. Beside several, it is reported. */
    static boolean isOfOneLevel(@Nullable String role) {
        return "par".equals(role) || "solution".equals(role);
    }

    private static boolean listsCells(Value value) {
        return value.get(0) instanceof Value.Group && ListedCell.areIn(value);
    }

    /** Whether a list of numbers or words, such as {@code pars}, has one for each member of a list beside it. */
    private static boolean runsBesideLevels(Value list, Value map) {
        return list.isList()
                && list.items().size() > 1
                && list.items().stream().allMatch(item -> item instanceof Value.Scalar && !Rows.isText(item))
                && map.items().stream()
                        .limit(MOST_INHERITED)
                        .anyMatch(other -> other.isList()
                                && other.items().size() == list.items().size()
                                && (other.get(0) instanceof Value.Group || Rows.isText(other.get(0))));
    }

    /** A map under a key such as {@code game} holds the game, and does not name it. */
    private static boolean isPlain(Value value) {
        return !value.isBlank()
                && value.fields().isEmpty()
                && !value.text().contains("\n")
                && value.items().stream().allMatch(item -> item instanceof Value.Scalar);
    }

    /** The width that the maps around give to all boards; 0 if they give none. */
    int width(PackSettings settings) {
        return LevelParts.widthIn(inherited, settings, 0);
    }

    /** The pointer that {@code levels} would need. */
    public LevelPointer pointer() {
        return new LevelPointer(steps);
    }
}
