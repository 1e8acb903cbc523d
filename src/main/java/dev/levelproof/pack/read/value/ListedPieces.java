package dev.levelproof.pack.read.value;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Source;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.BoardRows;
import dev.levelproof.pack.board.WallOutline;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.locate.value.ListedCell;
import dev.levelproof.pack.locate.value.NamedValue;
import dev.levelproof.pack.locate.value.Rows;
import dev.levelproof.pack.mechanics.ObjectTiles;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.field.FieldRules;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.read.value.PieceBoard.Piece;
import dev.levelproof.pack.read.value.PieceBoard.Placement;
import dev.levelproof.pack.settings.CellAxes;
import dev.levelproof.pack.settings.FieldName;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The walls, boxes, goals and player that one level gives as lists of cells, and the way in which they count. */
final class ListedPieces {
    private static final Map<String, Character> SYMBOLS =
            Map.of("walls", '#', "floors", '-', "boxes", '$', "goals", '.', "player", '@');

    /** What a file of rules may call the pieces of these roles. */
    private static final Map<String, List<String>> OBJECT_NAMES =
            Map.of("boxes", List.of("box", "crate"), "goals", List.of("goal", "target"));

    private static final List<String> TYPE_KEYS = List.of("type", "kind", "tile", "class", "name");
    private static final Set<String> LABELS = Set.of("id", "name", "label");
    private static final Set<String> SET = Set.of("1", "true", "True");
    private static final Set<String> UNSET = Set.of("0", "false", "False");

    private final PackSettings settings;
    private final LevelFields fields;
    private final List<Piece> pieces = new ArrayList<>();
    private final Map<String, String> undeclared = new LinkedHashMap<>();
    private final PieceBoard board;
    private int drawnHeight;
    private int drawnWidth;

    ListedPieces(PackSettings settings, LevelFields fields) {
        this.settings = settings;
        this.fields = fields;
        this.board = new PieceBoard(settings, pieces);
    }

    static boolean isRole(String role) {
        return SYMBOLS.containsKey(role) || role.equals("objects") || role.startsWith(Layout.OBJECT_ROLE);
    }

    /** Null if each cell must say what it holds, as where the rules have several kinds of box and no plain one. */
    private @Nullable Character symbolOf(String role, NamedValue field) {
        ObjectTiles objects = settings.legend().objects();
        if (role.startsWith(Layout.OBJECT_ROLE)) {
            String name = role.substring(Layout.OBJECT_ROLE.length());
            String fault = objects == null ? "no mechanics hold for this pack" : objects.faultIn(name);
            if (objects != null && fault == null) {
                return objects.meaning(name);
            }
            fields.add(FieldRules.UNREAD_FIELD.findingAtLine(
                    field.value().line(),
                    PlainText.of("'" + field.name() + "' is declared as " + name + ", but " + fault)));
            return '-';
        }
        return objects == null || !OBJECT_NAMES.containsKey(role)
                ? SYMBOLS.get(role)
                : Objects.requireNonNull(OBJECT_NAMES.get(role)).stream()
                        .map(objects::named)
                        .filter(Objects::nonNull)
                        .findFirst()
                        .orElse(null);
    }

    boolean isEmpty() {
        return pieces.isEmpty();
    }

    private CellAxes axes() {
        return Objects.requireNonNullElse(settings.layout().cells(), CellAxes.USUAL);
    }

    /** Takes a field that has one of these roles, and tells whether it could be understood. */
    boolean add(String role, NamedValue field) {
        boolean declared = settings.layout().roleOf(field.name()) != null;
        Character symbol = symbolOf(role, field);
        List<ListedCell> cells = ListedCell.listIn(field.value(), axes().order() == CellAxes.Order.INDEX);
        if (cells == null) {
            return declared && symbol != null && addMask(field, symbol);
        }
        if (!declared && settings.layout().cells() == null && !cells.isEmpty()) {
            undeclared.put(role, field.name());
        }
        for (ListedCell cell : cells) {
            Map<String, Value> properties = new LinkedHashMap<>(cell.properties());
            Character meaning = meaningOf(field.name(), symbol, properties, cell.line());
            if (meaning != null) {
                pieces.add(new Piece(field.name(), meaning, cell, false));
                properties.forEach((key, value) -> addProperty(FieldName.within(field.name(), key), value));
            }
        }
        return true;
    }

    /** Takes the type out of the properties, where it says what the object is or repeats what its list says. */
    private @Nullable Character meaningOf(
            String field, @Nullable Character symbol, Map<String, Value> properties, int line) {
        String key =
                TYPE_KEYS.stream().filter(properties::containsKey).findFirst().orElse("");
        String type = properties.getOrDefault(key, Value.Scalar.NONE).text();
        Character meaning = type.isEmpty() ? null : settings.legend().meaningOf(type);
        // Rules may have several kinds of box or goal.
        boolean kindOfSymbol = meaning != null
                && symbol != null
                && settings.legend().objects() != null
                && !LABELS.contains(key)
                && board.roleOf(meaning) == board.roleOf(symbol);
        if (meaning != null && (symbol == null || symbol.equals(meaning) || kindOfSymbol)) {
            properties.remove(key);
            return meaning;
        }
        if (symbol == null) {
            fields.addOnBoard(type.isEmpty() ? field : type, "is an object that the legend does not name,", line);
        }
        return symbol;
    }

    private void addProperty(String name, Value value) {
        if (LABELS.contains(new NamedValue(name, value).plainName())) {
            fields.addUnknown(name, value.line());
        } else if (!value.isBlank()) {
            fields.addOnBoard(name, "is a property of a piece", value.line());
        }
    }

    /** A grid of ones and zeros. */
    private boolean addMask(NamedValue field, char symbol) {
        List<List<String>> rows =
                field.value().items().stream().map(Rows::cellsOf).toList();
        if (!field.value().isList()
                || !rows.stream()
                        .allMatch(row -> row.size() > 2
                                && row.stream().allMatch(cell -> SET.contains(cell) || UNSET.contains(cell)))) {
            return false;
        }
        drawnHeight = Math.max(drawnHeight, rows.size());
        for (int row = 0; row < rows.size(); row++) {
            drawnWidth = Math.max(drawnWidth, rows.get(row).size());
            for (int col = 0; col < rows.get(row).size(); col++) {
                if (SET.contains(rows.get(row).get(col))) {
                    ListedCell cell = new ListedCell(
                            ListedCell.Form.ROW_AND_COLUMN,
                            row,
                            col,
                            Map.of(),
                            field.value().line());
                    pieces.add(new Piece(field.name(), symbol, cell, true));
                }
            }
        }
        return true;
    }

    /**
     * Puts the pieces on a grid, or on an empty board. Where that fails, the level gets a fault.
     *
     * @param height the one that is stated, or 0; likewise {@code width}
     */
    @Nullable
    BoardGrid placeOn(@Nullable BoardGrid grid, int height, int width, boolean edgeIsWall, int line) {
        int rows = grid != null ? grid.rows().size() : Math.max(height, drawnHeight);
        int cols = grid != null ? BoardRows.widthOf(grid.rows()) : Math.max(width, drawnWidth);
        boolean floors = pieces.stream().anyMatch(piece -> piece.symbol() == '-');
        if ((rows == 0 || cols == 0)
                && ((edgeIsWall && !floors && !isWalledIn())
                        || (axes().order() == CellAxes.Order.INDEX && cols == 0))) {
            fields.add(FieldRules.NO_BOARD.finding(
                    "the cells do not say how large the board is; give the level a width and a height"));
            return null;
        }
        Placement placed = board.place(grid, rows, cols, axes());
        if (!undeclared.isEmpty() && (grid != null || drawnHeight > 0 || edgeIsWall)) {
            List<Placement> fitting = otherAxes(grid != null || drawnHeight > 0).stream()
                    .map(axes -> board.place(grid, rows, cols, axes))
                    .filter(other -> other.fault() == null)
                    .toList();
            if (grid != null && fitting.stream().anyMatch(other -> isSame(other.rows(), grid.rows()))) {
                return grid;
            }
            if (fitting.stream()
                    .anyMatch(other -> placed.fault() != null || !other.rows().equals(placed.rows()))) {
                fields.add(unclearAxes());
                return grid;
            }
        }
        if (placed.fault() != null) {
            fields.add(placed.fault());
            return grid;
        }
        return grid == null
                ? new BoardGrid(placed.rows(), line, Source.ENCODED, true, List.of())
                : new BoardGrid(placed.rows(), grid.line(), grid.margin(), grid.tokenised(), grid.longTokens());
    }

    /** Under a file of rules the edge is always a wall, but the size of a board in closed walls does not matter. */
    private boolean isWalledIn() {
        ObjectTiles objects = settings.legend().objects();
        return objects != null
                && axes().order() != CellAxes.Order.INDEX
                && WallOutline.of(board.place(null, 0, 0, axes()).rows(), new Notations(List.of(objects)).alphabet())
                        .isClosed();
    }

    private Finding unclearAxes() {
        String names = undeclared.entrySet().stream()
                .map(field -> field.getKey() + " = \"" + PlainText.title(field.getValue()) + "\"")
                .collect(Collectors.joining(", "));
        return FieldRules.UNREAD_FIELD.findingAtLine(
                pieces.get(0).cell().line(),
                "the listed cells may count from another corner or in another order, so they were not read;"
                        + " add fields = { "
                        + names
                        + " } to [[packs]] in levelproof.toml,"
                        + " and cells unless they are x and y from 0 at the top left");
    }

    /** The common ways to count. Without a grid, a mirror image is the same puzzle. */
    private static List<CellAxes> otherAxes(boolean mirrors) {
        List<CellAxes> all = new ArrayList<>();
        for (CellAxes.Order order : List.of(CellAxes.Order.X_Y, CellAxes.Order.ROW_COL)) {
            for (int first = 0; first < 2; first++) {
                all.add(new CellAxes(order, false, first, 1));
                all.add(new CellAxes(order, mirrors, first, 1));
            }
        }
        return all;
    }

    private static boolean isSame(List<String> placed, List<String> drawn) {
        return placed.size() == drawn.size()
                && IntStream.range(0, drawn.size())
                        .allMatch(row -> placed.get(row).equals(drawn.get(row)));
    }
}
