package dev.levelproof.config;

import dev.levelproof.judge.engine.Engines;
import dev.levelproof.pack.mechanics.MechanicsFile;
import dev.levelproof.pack.mechanics.ObjectTiles;
import dev.levelproof.pack.settings.CellAxes;
import dev.levelproof.pack.settings.FieldName;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.LevelPointer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Reads the keys of {@code [[packs]]} that declare a {@link Layout}. */
final class LayoutKeys {
    private enum Direction {
        DOWN,
        UP
    }

    private LayoutKeys() {}

    /** A key of {@code fields} may name objects of one of these files of rules. */
    static Layout read(ConfigTable packs, List<MechanicsFile> mechanics) {
        Layout layout = new Layout(
                packs.text("levels", LevelPointer::parse),
                fields(packs, mechanics),
                packs.texts("ignore", LayoutKeys::name),
                cells(packs),
                packs.text("world", LayoutKeys::name));
        for (String ignored : layout.ignore()) {
            if (layout.roleOf(ignored) != null) {
                throw packs.wrong("'" + ignored + "' is in both fields and ignore; keep one");
            }
        }
        return layout;
    }

    private static String name(String text) {
        if (text.isBlank()) {
            throw new IllegalArgumentException("a name cannot be empty");
        }
        return text.strip();
    }

    private static Map<String, String> fields(ConfigTable packs, List<MechanicsFile> mechanics) {
        ConfigTable table = packs.table("fields", "{ board = \"tiles\", par = \"best\" }");
        Map<String, String> fields = new HashMap<>();
        if (table == null) {
            return fields;
        }
        List<String> usual = Layout.roles(Engines.notations());
        List<String> allowed = new ArrayList<>(usual);
        for (MechanicsFile file : mechanics) {
            ObjectTiles tiles = new ObjectTiles(file);
            allowed.addAll(file.rules().objects());
            table.keys().stream().filter(key -> tiles.faultIn(key) == null).forEach(allowed::add);
        }
        table.allowing("key of fields", allowed);
        Map<String, String> roles = new HashMap<>();
        for (String role : table.keys()) {
            String name = Objects.requireNonNull(table.text(role, LayoutKeys::name));
            String other = roles.put(FieldName.normal(name), role);
            if (other != null) {
                throw table.wrong("fields gives '" + name + "' two meanings, " + other + " and " + role + "; keep one");
            }
            fields.put(usual.contains(role) ? role : Layout.OBJECT_ROLE + role, name);
        }
        return fields;
    }

    private static @Nullable CellAxes cells(ConfigTable packs) {
        ConfigTable cells = packs.table("cells", "{ order = \"row-col\", first = 1 }");
        if (cells == null) {
            return null;
        }
        cells.allowing("key of cells", List.of("order", "y", "first", "size"));
        CellAxes.Order order = cells.text("order", word -> Values.choice(CellAxes.Order.class, word));
        try {
            return new CellAxes(
                    Objects.requireNonNullElse(order, CellAxes.USUAL.order()),
                    cells.text("y", word -> Values.choice(Direction.class, word)) == Direction.UP,
                    cells.number("first", CellAxes.USUAL.first()),
                    cells.number("size", CellAxes.USUAL.size()));
        } catch (IllegalArgumentException e) {
            throw cells.wrong("cells: " + e.getMessage());
        }
    }
}
