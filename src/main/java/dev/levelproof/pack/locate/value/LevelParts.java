package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.FieldName;
import dev.levelproof.pack.settings.FieldRoles;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Takes a level apart into its fields. Those of a map that only groups others are the level's own. */
public final class LevelParts {
    /** The name of a board that is the whole level, and so has no key. */
    public static final String BARE = "";

    /** What variables beside a board are taken for. Others, such as {@code player}, are the state of a game. */
    private static final Set<String> SETTINGS = Set.of("title", "id", "author", "solution", "width", "win", "edge");

    private final PackSettings settings;
    private final BoardSigns signs;

    public LevelParts(PackSettings settings, BoardSigns signs) {
        this.settings = settings;
        this.signs = signs;
    }

    /** Whether a variable in source code says something of the boards beside it. */
    static boolean isSetting(String name, Value value, PackSettings settings) {
        String role = FieldRoles.of(name, settings);
        return settings.layout().roleOf(name) != null
                || (role != null
                        && SETTINGS.contains(role)
                        && value instanceof Value.Scalar
                        && (role.equals("width")
                                ? ListedCell.isNumber(value)
                                : value.isString() && !Rows.isText(value)));
    }

    /**
     * Whether a variable in source code gives a par or limit. One that starts at 0 is the state of a game, and a bare
     * {@code limit} or a number of steps is as likely a solver's.
     */
    static boolean isLength(String name, Value value, PackSettings settings) {
        String role = FieldRoles.of(name, settings);
        String plain = new NamedValue(name, value).plainName();
        return ("par".equals(role) || ("limit".equals(role) && !plain.equals("limit") && !plain.contains("step")))
                && value.text().matches("[1-9]\\d{0,8}");
    }

    /** The last width that some fields state, or else the one given. */
    public static int widthIn(List<NamedValue> fields, PackSettings settings, int otherwise) {
        int width = otherwise;
        for (NamedValue field : fields) {
            if (field.value().text().matches("[1-9]\\d{0,3}")
                    && "width".equals(FieldRoles.of(field.name(), settings))) {
                width = Integer.parseInt(field.value().text());
            }
        }
        return width;
    }

    /** The fields of a level, in the order of the file. One that is no map or tuple has only a {@link #BARE} one. */
    public List<NamedValue> of(Value level) {
        Value inner = Rows.unwrapped(level);
        List<NamedValue> fields = new ArrayList<>();
        if (inner.fields().isEmpty() && !isTuple(inner)) {
            fields.add(new NamedValue(BARE, inner));
        } else {
            add("", inner, fields);
        }
        return fields;
    }

    private boolean isTuple(Value list) {
        boolean declared =
                list.isList() && settings.layout().fields().values().stream().anyMatch(name -> name.matches("\\d+"));
        return declared
                || (list.items().size() <= ValueKinds.LONGEST_TUPLE
                        && signs.gridOf(list) == null
                        && list.items().stream()
                                .anyMatch(item -> signs.lookOf(item, 0, true) != BoardSigns.Look.OTHER));
    }

    private void add(String path, Value group, List<NamedValue> fields) {
        for (int i = 0; i < group.items().size(); i++) {
            Value value = group.items().get(i);
            String key = group.keyOf(i);
            String name = FieldName.within(path, key.isEmpty() ? String.valueOf(i) : key);
            String stem = key.substring(0, Math.max(key.length() - 1, 0));
            if ((key.isEmpty() && isCode(value)) || (key.matches("name|id") && path.matches("(?i)layers\\.\\d+"))) {
                // The label of a layer is not the level's.
                continue;
            }
            if (groupsFields(name, value)) {
                add(name, value.isList() && !isLayers(name) ? Rows.unwrapped(value) : value, fields);
            } else if (isSize(name, value)) {
                fields.add(new NamedValue(name + ".width", value.isList() ? value.get(0) : value));
                fields.add(new NamedValue(name + ".height", value.isList() ? value.get(1) : value));
            } else if (!isAxis(group, key, stem)) {
                fields.add(new NamedValue(name, value));
            } else if (key.endsWith("x") || key.endsWith("X")) {
                List<Value> both = List.of(value, group.get(stem + (key.endsWith("x") ? "y" : "Y")));
                fields.add(new NamedValue(
                        FieldName.within(path, stem.replaceFirst("[_-]$", "")),
                        Value.Group.of(
                                Value.Shape.MAP,
                                List.of("x", "y"),
                                both,
                                value.line(),
                                Value.NO_OFFSET,
                                Value.NO_OFFSET)));
            }
        }
    }

    /** The parameters and the body of a method. */
    private static boolean isCode(Value value) {
        return value instanceof Value.Group group
                && (group.shape() == Value.Shape.BLOCK
                        || (group.shape() == Value.Shape.CALL && group.items().isEmpty()));
    }

    /** Two fields such as {@code playerX} and {@code playerY} are one cell. */
    public static boolean isAxis(Value group, String key, String stem) {
        String axes =
                key.endsWith("x") || key.endsWith("y") ? "xy" : key.endsWith("X") || key.endsWith("Y") ? "XY" : "";
        return !stem.isEmpty()
                && !axes.isEmpty()
                && ListedCell.isNumber(group.get(stem + axes.charAt(0)))
                && ListedCell.isNumber(group.get(stem + axes.charAt(1)));
    }

    private boolean isSize(String name, Value value) {
        return isNamedSize(name)
                && !settings.layout().fields().containsKey("width")
                && settings.layout().roleOf(name) == null
                && !settings.layout().ignores(name)
                && (ListedCell.isNumber(value)
                        || (value.isList() && value.items().size() == 2 && ListedCell.isNumber(value.get(0))));
    }

    private static boolean isNamedSize(String name) {
        return Set.of("size", "gridsize", "boardsize", "mapsize", "dimensions")
                .contains(new NamedValue(name, Value.Scalar.NONE).plainName());
    }

    static boolean isLayers(String name) {
        return name.equalsIgnoreCase("layers");
    }

    private boolean groupsFields(String name, Value value) {
        Layout layout = settings.layout();
        if (layout.declaresWithin(name)) {
            return true;
        }
        if (layout.ignores(name) || !(value instanceof Value.Group)) {
            return false;
        }
        String role = FieldRoles.of(name, settings);
        Value map = Rows.unwrapped(value);
        if (map.fields().isEmpty() || ListedCell.areIn(value)) {
            return role == null && isLayers(name);
        }
        if (role != null) {
            return role.equals("board") || role.equals("objects");
        }
        return FieldRoles.isGroup(name)
                || isNamedSize(name)
                || map.fields().entrySet().stream()
                        .anyMatch(inner -> FieldRoles.isOfBoard(inner.getKey(), settings)
                                && (ListedCell.areIn(inner.getValue())
                                        || signs.isBoard(inner.getValue(), (int) map.number("width"))));
    }
}
