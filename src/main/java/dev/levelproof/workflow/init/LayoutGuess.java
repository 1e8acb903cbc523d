package dev.levelproof.workflow.init;

import dev.levelproof.level.notation.TokenNames;
import dev.levelproof.pack.ValuePacks;
import dev.levelproof.pack.locate.value.ListedCell;
import dev.levelproof.pack.settings.CellAxes;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.LevelPointer;
import dev.levelproof.pack.suggest.LayoutSurvey.Container;
import dev.levelproof.pack.suggest.LayoutSurvey.Content;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The ways in which one container of a data file may keep its levels' boards and pieces. */
final class LayoutGuess {
    private static final long LARGEST_FILE = 4 << 20;
    private static final int MOST_UNNAMED = 4;
    private static final String OBJECTS = "objects";
    private static final List<String> PIECES = List.of("player", "boxes", "goals");
    private static final Map<Character, String> ROLES =
            Map.of('@', "player", '$', "boxes", '.', "goals", '#', "walls", '-', "floors");
    private static final List<Integer> TILE_SIZES = List.of(64, 60, 50, 48, 40, 32, 30, 25, 24, 20, 16, 10, 8);

    private final Container container;
    private final LevelPointer levels;
    private final Map<String, String> named = new HashMap<>();

    /** Named like pieces, but no cells unless a bare number is one. */
    private final Map<String, String> maybeIndexes = new HashMap<>();

    private final List<String> unnamed = new ArrayList<>();

    private LayoutGuess(Container container, LevelPointer levels) {
        this.container = container;
        this.levels = levels;
        List<String> grids = fieldsHolding(Content.GRID).stream()
                .filter(field -> !fieldsHolding(Content.CELLS).contains(field))
                .toList();
        // Several grids that are all named after pieces are masks, and none is the board.
        grids.stream()
                .filter(field -> grids.size() == 1 || roleOf(field) == null)
                .findFirst()
                .filter(field -> !field.isEmpty())
                .ifPresent(field -> named.put("board", field));
        for (String field : container.fields().keySet()) {
            String role = roleOf(field);
            boolean onBoard =
                    grids.contains(field) || fieldsHolding(Content.CELLS).contains(field);
            if (named.containsValue(field)) {
                continue;
            }
            if (role != null) {
                (onBoard ? named : maybeIndexes).putIfAbsent(role, field);
            } else if (onBoard && !grids.contains(field) && (TokenNames.meaningOf(field) == null || isPressed(field))) {
                unnamed.add(field);
            }
        }
    }

    /** One for each container of a file; none if it is no data or code, or is too large to try many layouts on. */
    static List<LayoutGuess> of(String file) {
        if (!new File(file).isFile() || new File(file).length() > LARGEST_FILE) {
            return List.of();
        }
        try (InputStream bytes = new FileInputStream(file)) {
            List<Container> all = ValuePacks.survey(file, bytes, Reading.PLAIN.options());
            return all.stream()
                    .map(container -> new LayoutGuess(container, widened(container, all)))
                    .toList();
        } catch (IOException damaged) {
            // Reading the file's levels reports that.
            return List.of();
        }
    }

    /** A pointer that also takes in the containers beside this one that have the same fields. */
    private static LevelPointer widened(Container container, List<Container> all) {
        List<String> steps = container.levels().steps();
        List<List<String>> alike = all.stream()
                .filter(other -> !container.cellForms().isEmpty()
                        && other.cellForms()
                                .keySet()
                                .equals(container.cellForms().keySet()))
                .map(other -> other.levels().steps())
                .filter(other -> other.size() == steps.size())
                .toList();
        return new LevelPointer(IntStream.range(0, steps.size())
                .mapToObj(at -> alike.stream().allMatch(other -> other.get(at).equals(steps.get(at)))
                        ? steps.get(at)
                        : LevelPointer.EVERY)
                .toList());
    }

    private List<String> fieldsHolding(Content content) {
        return container.fields().entrySet().stream()
                .filter(field -> field.getValue().contains(content))
                .map(Map.Entry::getKey)
                .toList();
    }

    private static @Nullable String roleOf(String field) {
        String last = field.substring(field.lastIndexOf('.') + 1);
        Character meaning = TokenNames.meaningOf(last);
        if (meaning != null) {
            return ROLES.get(meaning);
        }
        String plain = last.toLowerCase(Locale.ROOT);
        return plain.matches("start(?:_?pos(?:ition)?)?")
                ? "player"
                : plain.matches("objects|entities") ? OBJECTS : null;
    }

    /** Whether a field is named after something that a box presses. A game without goals may call those so. */
    static boolean isPressed(String field) {
        return field.matches("(?i).*(?:button|switch).*");
    }

    LevelPointer levels() {
        return levels;
    }

    /** Whether some of its fields may be pieces. */
    boolean listsPieces() {
        return !unnamed.isEmpty()
                || !maybeIndexes.isEmpty()
                || named.keySet().stream().anyMatch(role -> !role.equals("board"));
    }

    boolean isList() {
        return levels.steps().contains(LevelPointer.EVERY);
    }

    /** Whether its fields alone show that it holds levels. */
    boolean listsBoxes() {
        return Stream.of("boxes", "goals").allMatch(role -> named.containsKey(role) || maybeIndexes.containsKey(role));
    }

    /** A layout under which only the grid is read. */
    Layout gridAlone() {
        String board = named.get("board");
        List<String> others = container.fields().keySet().stream()
                .filter(field -> !field.equals(board)
                        && !Set.of(Content.OTHER).equals(container.fields().get(field)))
                .filter(field -> !field.isEmpty())
                .collect(Collectors.toCollection(ArrayList::new));
        others.addAll(maybeIndexes.values());
        return new Layout(levels, board == null ? Map.of() : Map.of("board", board), others, null, null);
    }

    /** What the fields may mean. A field whose name tells has that role in all; the others take turns. */
    List<Map<String, String>> roles(CellAxes axes) {
        if (axes.order() == CellAxes.Order.INDEX) {
            Map<String, String> all = new HashMap<>(maybeIndexes);
            all.putAll(named);
            return List.of(all);
        }
        List<String> missing = new ArrayList<>(PIECES);
        if (!named.containsKey("board")) {
            missing.add("walls");
        }
        missing.removeAll(named.keySet());
        List<Map<String, String>> all = new ArrayList<>();
        deal(named, unnamed.size() > MOST_UNNAMED || named.containsKey(OBJECTS) ? List.of() : unnamed, missing, all);
        return all;
    }

    private static void deal(
            Map<String, String> dealt, List<String> fields, List<String> roles, List<Map<String, String>> all) {
        if (fields.isEmpty() || roles.isEmpty()) {
            all.add(dealt);
            return;
        }
        List<String> rest = fields.subList(1, fields.size());
        for (String role : roles) {
            Map<String, String> more = new HashMap<>(dealt);
            more.put(role, fields.get(0));
            deal(more, rest, roles.stream().filter(other -> !other.equals(role)).toList(), all);
        }
        if (fields.size() > roles.size()) {
            deal(dealt, rest, roles, all);
        }
    }

    /** The symbols of the pieces that the grid need not show. A list of objects may have the goals or leave them. */
    static List<Set<Character>> listed(Map<String, String> roles) {
        if (roles.containsKey(OBJECTS)) {
            return List.of(Set.of('@', '$', '.'), Set.of('@', '$'));
        }
        return List.of(ROLES.entrySet().stream()
                .filter(role -> roles.containsKey(role.getValue()))
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet()));
    }

    /** The ways to count cells, the commonest first. */
    List<CellAxes> axes() {
        List<CellAxes> all = new ArrayList<>();
        for (int first = 0; first < 2; first++) {
            for (CellAxes.Order order : orders()) {
                all.add(new CellAxes(order, false, first, 1));
                all.add(new CellAxes(order, true, first, 1));
            }
        }
        return all;
    }

    /** The ways to count pixels. */
    List<CellAxes> pixelAxes() {
        List<CellAxes> all = new ArrayList<>();
        for (int size : container.cellForms().isEmpty() ? List.<Integer>of() : TILE_SIZES) {
            all.add(new CellAxes(CellAxes.Order.X_Y, false, 0, size));
            all.add(new CellAxes(CellAxes.Order.X_Y, false, size / 2.0, size));
        }
        return all;
    }

    private List<CellAxes.Order> orders() {
        if (container.cellForms().values().stream().anyMatch(forms -> !forms.contains(ListedCell.Form.PAIR))) {
            return List.of(CellAxes.Order.X_Y);
        }
        return maybeIndexes.isEmpty()
                ? List.of(CellAxes.Order.X_Y, CellAxes.Order.ROW_COL)
                : List.of(CellAxes.Order.values());
    }
}
