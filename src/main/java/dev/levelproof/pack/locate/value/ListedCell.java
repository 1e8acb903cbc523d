package dev.levelproof.pack.locate.value;

import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.settings.FieldName;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A cell as a game lists it, before its numbers are given a meaning.
 *
 * @param first the x, the row, or the first of two bare numbers; or an index
 * @param second the y, the column, or the second of two bare numbers
 * @param properties the other fields beside the numbers, such as a colour
 */
public record ListedCell(Form form, double first, double second, Map<String, Value> properties, int line) {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,9}(?:\\.\\d{1,20})?[fF]?");
    private static final Pattern PAIR = Pattern.compile("[(\\[]? *(-?\\d{1,9}) *[,;: ] *(-?\\d{1,9}) *[)\\]]?");
    private static final List<String> HOLDERS = List.of("pos", "position", "cell", "at", "location", "coords");

    /** The keys of the two numbers. A game in three dimensions lies on x and z. */
    private static final List<List<String>> AXES = List.of(
            List.of("x", "y"),
            List.of("x", "z"),
            List.of("gridx", "gridy"),
            List.of("tilex", "tiley"),
            List.of("posx", "posy"),
            List.of("cx", "cy"),
            List.of("i", "j"),
            List.of("row", "col"),
            List.of("row", "column"),
            List.of("r", "c"));

    /** How the numbers are written. */
    public enum Form {
        X_AND_Y,
        ROW_AND_COLUMN,
        PAIR,
        INDEX
    }

    /**
     * The cells of a value that is one cell or a list of them; {@code null} if it is neither.
     *
     * @param indexes whether a bare number is a cell
     */
    public static @Nullable List<ListedCell> listIn(Value value, boolean indexes) {
        ListedCell single = indexes && value.isList() ? null : of(value, indexes);
        if (single != null) {
            return List.of(single);
        }
        if (!value.isList()) {
            return value.isBlank() ? List.of() : null;
        }
        List<ListedCell> cells = new ArrayList<>();
        for (Value item : value.items()) {
            ListedCell cell = of(item, indexes);
            if (cell == null) {
                // As in set([...]).
                return value.items().size() == 1 && item.isList() ? listIn(item, indexes) : null;
            }
            cells.add(cell);
        }
        return cells;
    }

    /** Whether a value is one cell or more. */
    public static boolean areIn(Value value) {
        List<ListedCell> cells = listIn(value, false);
        return cells != null && !cells.isEmpty();
    }

    /** The cell that a value is, if it is one. */
    public static @Nullable ListedCell of(Value value, boolean indexes) {
        if (!value.fields().isEmpty()) {
            return ofMap(value, indexes);
        }
        if (value.items().size() == 2 && isNumber(value.get(0)) && isNumber(value.get(1))) {
            return new ListedCell(Form.PAIR, value.get(0).number(), value.get(1).number(), Map.of(), value.line());
        }
        if (indexes && isNumber(value)) {
            return new ListedCell(Form.INDEX, value.number(), 0, Map.of(), value.line());
        }
        Matcher pair = PAIR.matcher(value.text());
        return pair.matches()
                ? new ListedCell(
                        Form.PAIR,
                        Integer.parseInt(pair.group(1)),
                        Integer.parseInt(pair.group(2)),
                        Map.of(),
                        value.line())
                : null;
    }

    private static @Nullable ListedCell ofMap(Value map, boolean indexes) {
        Map<String, String> keys = new HashMap<>();
        map.fields().keySet().forEach(key -> keys.put(FieldName.normal(key), key));
        Map<String, Value> others = new LinkedHashMap<>(map.fields());
        for (List<String> axes : AXES) {
            String first = keys.getOrDefault(axes.get(0), "");
            String second = keys.getOrDefault(axes.get(1), "");
            if (isNumber(map.get(first)) && isNumber(map.get(second))) {
                others.keySet().removeAll(Set.of(first, second));
                others.entrySet()
                        .removeIf(other -> other.getKey().equalsIgnoreCase("z")
                                && isNumber(other.getValue())
                                && other.getValue().number() == 0);
                Form form = switch (axes.get(0)) {
                    case "r", "row" -> Form.ROW_AND_COLUMN;
                    case "i" -> Form.PAIR;
                    default -> Form.X_AND_Y;
                };
                return new ListedCell(form, map.number(first), map.number(second), others, map.line());
            }
        }
        for (String holder : HOLDERS) {
            ListedCell inner = keys.containsKey(holder) ? of(map.get(keys.getOrDefault(holder, "")), indexes) : null;
            if (inner != null) {
                others.remove(keys.get(holder));
                others.putAll(inner.properties());
                return new ListedCell(inner.form(), inner.first(), inner.second(), others, map.line());
            }
        }
        return null;
    }

    public static boolean isNumber(Value value) {
        return NUMBER.matcher(value.text()).matches();
    }
}
