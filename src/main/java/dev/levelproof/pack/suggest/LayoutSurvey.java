package dev.levelproof.pack.suggest;

import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.locate.Enclosure;
import dev.levelproof.pack.locate.value.BoardSigns;
import dev.levelproof.pack.locate.value.LevelParts;
import dev.levelproof.pack.locate.value.ListedCell;
import dev.levelproof.pack.locate.value.NamedValue;
import dev.levelproof.pack.locate.value.Rows;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.parse.value.ValueEvent;
import dev.levelproof.pack.parse.value.ValueStream;
import dev.levelproof.pack.settings.LevelPointer;
import dev.levelproof.pack.settings.PackSettings;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Stream;

/**
 * Lists the places in a file where levels may stand, and what their fields hold. It goes by shapes and not by names,
 * so it also sees the layouts that have to be declared.
 */
public final class LayoutSurvey {
    private static final int MOST_VALUES = 300_000;
    private static final int MOST_KEPT = 200;

    /** What a field holds. */
    public enum Content {
        GRID,
        CELLS,
        OTHER
    }

    /**
     * The values at one place, of which some hold a grid or cells.
     *
     * @param fields what each field has held; a level that is only a grid has the field {@link LevelParts#BARE}
     * @param tokens for each field that is a grid, how often each token stands in it
     * @param cellForms for each field that is cells, how those are written
     */
    public record Container(
            LevelPointer levels,
            Map<String, Set<Content>> fields,
            Map<String, Map<String, Integer>> tokens,
            Map<String, Set<ListedCell.Form>> cellForms) {}

    private final BoardSigns signs;
    private final LevelParts parts;
    private final Map<List<String>, Container> containers = new LinkedHashMap<>();

    public LayoutSurvey(PackSettings settings, BoardSigns signs) {
        this.signs = signs;
        this.parts = new LevelParts(settings, signs);
    }

    /** The candidates so far, in the order of the file. One may lie inside another. */
    public List<Container> containers() {
        return List.copyOf(containers.values());
    }

    /** Takes all the values of a file. */
    public void add(ValueStream values) throws IOException {
        addMembers(values, List.of(), true);
    }

    private void addMembers(ValueStream values, List<String> steps, boolean top) throws IOException {
        String key = "";
        for (ValueEvent event = values.peek(); event != null; event = values.peek()) {
            if (!event.opens() && event.kind() != ValueEvent.Kind.STRING) {
                values.next();
                if (event.kind() == ValueEvent.Kind.CLOSE) {
                    return;
                }
                key = event.kind() == ValueEvent.Kind.KEY ? event.literal().text() : "";
                continue;
            }
            List<String> inner = top && key.isEmpty() ? steps : enter(steps, key);
            key = "";
            if (values.weightOfNext(MOST_VALUES) >= 0) {
                add(values.tree(), inner);
            } else if (steps.size() < Limits.NESTING_DEPTH) {
                values.next();
                addMembers(values, inner, false);
            } else {
                values.skipValue();
            }
        }
    }

    private static List<String> enter(List<String> steps, String key) {
        String step = key.isEmpty() || key.matches(".*\\d") ? LevelPointer.EVERY : key.replaceFirst("\\[.*", "");
        return Stream.concat(steps.stream(), Stream.of(step)).toList();
    }

    private void add(Value value, List<String> steps) {
        if (value.isList() && value.items().size() == 1 && value.get(0) instanceof Value.Group only) {
            add(only, enter(steps, ""));
            return;
        }
        List<NamedValue> fields = parts.of(value);
        int width = (int) value.number("width");
        boolean bare = fields.size() == 1 && fields.get(0).name().equals(LevelParts.BARE);
        long cellLists = bare
                ? 0
                : fields.stream()
                        .filter(field -> ListedCell.areIn(field.value()))
                        .count();
        boolean grid = fields.stream().anyMatch(field -> isGrid(field.value(), width, cellLists > 0));
        if ((grid || cellLists > 1) && (containers.size() < MOST_KEPT || containers.containsKey(steps))) {
            Container container = containers.computeIfAbsent(
                    steps,
                    same -> new Container(
                            new LevelPointer(steps),
                            new LinkedHashMap<>(),
                            new LinkedHashMap<>(),
                            new LinkedHashMap<>()));
            fields.forEach(field -> add(field, width, cellLists > 0, container));
        }
        for (int i = 0; i < value.items().size() && !(bare && grid); i++) {
            Value item = value.items().get(i);
            // A grid under a name of its own is a field, which has been noted.
            List<String> inner = enter(steps, value.keyOf(i));
            if (!ListedCell.areIn(item)
                    && (inner.get(steps.size()).equals(LevelPointer.EVERY) || !isGrid(item, width, false))) {
                add(item, inner);
            }
        }
    }

    /** Rows of text that show nothing but walls are a grid only {@code besideCells}, which may be the pieces. */
    private boolean isGrid(Value value, int width, boolean besideCells) {
        BoardGrid grid = value.items().size() > 2 && !ListedCell.areIn(value) && !signs.isFlat(value)
                ? signs.gridOf(value)
                : null;
        return signs.isBoard(value, width)
                || (grid != null && besideCells && Enclosure.of(grid.rows()) != null)
                || (grid != null
                        && !value.get(0).isString()
                        && value.items().stream().noneMatch(row -> signs.isBoard(row, 0) || !signs.isFlat(row)));
    }

    private void add(NamedValue field, int width, boolean besideCells, Container container) {
        if (container.fields().size() >= MOST_KEPT && !container.fields().containsKey(field.name())) {
            return;
        }
        Value value = field.value();
        List<ListedCell> cells = Objects.requireNonNullElse(ListedCell.listIn(value, false), List.of());
        Content content =
                !cells.isEmpty() ? Content.CELLS : isGrid(value, width, besideCells) ? Content.GRID : Content.OTHER;
        container
                .fields()
                .computeIfAbsent(field.name(), name -> new TreeSet<>())
                .add(content);
        cells.forEach(cell -> container
                .cellForms()
                .computeIfAbsent(field.name(), name -> new TreeSet<>())
                .add(cell.form()));
        if (content == Content.GRID) {
            Map<String, Integer> counts = container.tokens().computeIfAbsent(field.name(), name -> new TreeMap<>());
            List<Value> rows = value.isList() && !signs.isFlat(value) ? value.items() : List.of(value);
            rows.stream()
                    .flatMap(row -> Rows.cellsOf(row).stream())
                    .filter(token -> counts.size() < MOST_KEPT || counts.containsKey(token))
                    .forEachOrdered(token -> counts.merge(token, 1, Integer::sum));
        }
    }
}
