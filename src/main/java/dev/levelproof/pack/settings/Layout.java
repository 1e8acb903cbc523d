package dev.levelproof.pack.settings;

import dev.levelproof.level.notation.Notations;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Where a pack keeps its levels and what their fields mean, as far as the user has declared it.
 *
 * @param levels where the levels stand, or {@code null} to find them
 * @param fields for each of the {@link #roles}, the name of the field that has it
 * @param ignore the names of the fields that do not bear on a level; {@code *} stands for any characters
 * @param world the name of the world that the pack belongs to
 */
public record Layout(
        @Nullable LevelPointer levels,
        Map<String, String> fields,
        List<String> ignore,
        @Nullable CellAxes cells,
        @Nullable String world) {
    public static final Layout NONE = new Layout(null, Map.of(), List.of(), null, null);

    /** The roles of the fields that make up the board. */
    private static final List<String> BOARD_ROLES =
            List.of("board", "width", "height", "walls", "floors", "boxes", "goals", "player", "objects");

    /** Under a file of rules, a role that starts so puts the objects that it goes on to name on the field's cells. */
    public static final String OBJECT_ROLE = "object ";

    public Layout {
        fields = Map.copyOf(fields);
        ignore = List.copyOf(ignore);
    }

    /** Whether a field with this role is part of the board. */
    public static boolean isOfBoard(String role) {
        return BOARD_ROLES.contains(role) || role.startsWith(OBJECT_ROLE);
    }

    /** All that a field can mean: the keys of {@code fields}. */
    public static List<String> roles(Notations games) {
        Set<String> roles = new LinkedHashSet<>(BOARD_ROLES);
        roles.addAll(List.of("title", "author", "solution"));
        roles.addAll(games.judgingNotes().keySet());
        return List.copyOf(roles);
    }

    /** This layout, with whatever a later one says in its place. */
    public Layout overriddenBy(Layout later) {
        Map<String, String> allFields = new HashMap<>(fields);
        allFields.values().removeIf(name -> later.roleOf(name) != null);
        allFields.putAll(later.fields);
        List<String> allIgnored = new ArrayList<>(ignore);
        allIgnored.addAll(later.ignore);
        return new Layout(
                later.levels != null ? later.levels : levels,
                allFields,
                allIgnored,
                later.cells != null ? later.cells : cells,
                later.world != null ? later.world : world);
    }

    /** Whether the user has said where the levels or their boards are, so that a file without any is at fault. */
    public boolean expectsLevels() {
        return levels != null || fields.keySet().stream().anyMatch(Layout::isOfBoard);
    }

    /** The role that {@code fields} gives to the field of this name. */
    public @Nullable String roleOf(String name) {
        String normal = fields.isEmpty() ? "" : FieldName.normal(name);
        for (Map.Entry<String, String> field : fields.entrySet()) {
            if (FieldName.normal(field.getValue()).equals(normal)) {
                return field.getKey();
            }
        }
        return null;
    }

    /** Whether {@code fields} names something inside the field of this name. */
    public boolean declaresWithin(String name) {
        return !fields.isEmpty()
                && fields.values().stream()
                        .anyMatch(path -> FieldName.normal(path).startsWith(FieldName.normal(name) + "."));
    }

    /** Whether {@code ignore} names a field, by its path or by the last part of that. */
    public boolean ignores(String name) {
        if (ignore.isEmpty()) {
            return false;
        }
        String path = FieldName.normal(name);
        String last = path.substring(path.lastIndexOf('.') + 1);
        return ignore.stream()
                .map(FieldName::normal)
                .anyMatch(pattern -> matches(pattern, path) || matches(pattern, last));
    }

    private static boolean matches(String pattern, String name) {
        String[] parts = pattern.split("\\*", -1);
        if (parts.length == 1 || !name.startsWith(parts[0])) {
            return pattern.equals(name);
        }
        int at = parts[0].length();
        for (int i = 1; i < parts.length - 1 && at >= 0; i++) {
            int found = name.indexOf(parts[i], at);
            at = found < 0 ? -1 : found + parts[i].length();
        }
        return at >= 0 && name.substring(at).endsWith(parts[parts.length - 1]);
    }
}
