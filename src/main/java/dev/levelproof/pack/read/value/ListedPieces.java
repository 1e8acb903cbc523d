package dev.levelproof.pack.read.value;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Source;
import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.level.notation.Notations;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.BoardRows;
import dev.levelproof.pack.board.WallOutline;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.locate.value.ListedCell;
import dev.levelproof.pack.locate.value.NamedValue;
import dev.levelproof.pack.locate.value.Rows;
import dev.levelproof.pack.mechanics.ObjectTiles;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.field.FieldRules;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.settings.CellAxes;
import dev.levelproof.pack.settings.FieldName;
import dev.levelproof.pack.settings.Layout;
import dev.levelproof.pack.settings.PackSettings;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The walls, boxes, goals and player that one level gives as lists of cells, and the board that they make. */
final class ListedPieces {
    private static final Map<String, Character> SYMBOLS =
            Map.of("walls", '#', "floors", '-', "boxes", '$', "goals", '.', "player", '@');

    /** What a file of rules may call the pieces of these roles. */
    private static final Map<String, List<String>> OBJECT_NAMES =
            Map.of("boxes", List.of("box", "crate"), "goals", List.of("goal", "target"));

    /** The pieces of which a cell holds one, so that a second would vanish. */
    private static final Set<Tile.Role> COUNTED = Set.of(Tile.Role.BOX, Tile.Role.PLAYER);

    private static final List<String> TYPE_KEYS = List.of("type", "kind", "tile", "class", "name");
    private static final Set<String> LABELS = Set.of("id", "name", "label");
    private static final Set<String> SET = Set.of("1", "true", "True");
    private static final Set<String> UNSET = Set.of("0", "false", "False");

    /** {@code drawn} says that the cell comes from a grid, and so counts from the top left whatever the axes. */
    private record Piece(String field, char symbol, ListedCell cell, boolean drawn) {}

    private final PackSettings settings;
    private final LevelFields fields;
    private final List<Piece> pieces = new ArrayList<>();
    private final Map<String, String> undeclared = new LinkedHashMap<>();
    private int drawnHeight;
    private int drawnWidth;

    ListedPieces(PackSettings settings, LevelFields fields) {
        this.settings = settings;
        this.fields = fields;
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

    private Tile.Role roleOf(char symbol) {
        Alphabet alphabet = settings.legend().alphabet();
        return alphabet.contains(symbol) ? alphabet.tileOf(symbol).role() : Tile.Role.FEATURE;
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
                && roleOf(meaning) == roleOf(symbol);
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

    /** The board with the pieces on it, or the reason why there is none. */
    private record Placement(List<String> rows, @Nullable Finding fault) {}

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
        Placement placed = place(grid, rows, cols, axes());
        if (!undeclared.isEmpty() && (grid != null || drawnHeight > 0 || edgeIsWall)) {
            List<Placement> fitting = otherAxes(grid != null || drawnHeight > 0).stream()
                    .map(axes -> place(grid, rows, cols, axes))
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
                && WallOutline.of(place(null, 0, 0, axes()).rows(), new Notations(List.of(objects)).alphabet())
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

    private Placement place(@Nullable BoardGrid grid, int height, int width, CellAxes axes) {
        Map<Cell, Character> symbols = new HashMap<>();
        for (int row = 0; grid != null && row < height; row++) {
            for (int col = 0; col < grid.rows().get(row).length(); col++) {
                symbols.put(new Cell(row, col), grid.rows().get(row).charAt(col));
            }
        }
        Set<List<Object>> listed = new HashSet<>();
        Map<Character, Set<Cell>> repeated = new HashMap<>();
        for (Piece piece : pieces) {
            Cell cell = cellOf(piece, piece.drawn() ? CellAxes.USUAL : axes, height, width);
            boolean sized = grid != null || (height > 0 && width > 0 && piece.symbol() != '#');
            if (cell == null) {
                return misplaced(piece, "does not fall on a whole cell");
            }
            if (grid != null
                    ? !symbols.containsKey(cell)
                    : sized && (cell.row() < 0 || cell.row() >= height || cell.col() < 0 || cell.col() >= width)) {
                return misplaced(piece, "lies outside the board");
            }
            if (!listed.add(List.of(cell, piece.symbol())) && COUNTED.contains(roleOf(piece.symbol()))) {
                return misplaced(piece, "is listed twice");
            }
            Character both = stacked(symbols.getOrDefault(cell, '-'), piece.symbol(), grid);
            if (both == null) {
                return misplaced(piece, "lies on " + settings.legend().nameOf(symbols.getOrDefault(cell, '-')));
            }
            symbols.put(cell, both);
            repeated.computeIfAbsent(piece.symbol(), symbol -> new HashSet<>()).add(cell);
        }
        return grid == null ? drawn(symbols, height, width, repeated.containsKey('-')) : over(grid, symbols, repeated);
    }

    /** A list must have all the boxes, goals or players that the grid shows, if it shows any. */
    private Placement over(BoardGrid grid, Map<Cell, Character> symbols, Map<Character, Set<Cell>> listed) {
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < grid.rows().size(); row++) {
            char[] cells = grid.rows().get(row).toCharArray();
            for (int col = 0; col < cells.length; col++) {
                Cell cell = new Cell(row, col);
                for (char shown : partsOf(cells[col]).toCharArray()) {
                    if ("#-".indexOf(shown) < 0
                            && (settings.legend().objects() != null || "$.@".indexOf(shown) >= 0)
                            && !listed.getOrDefault(shown, Set.of(cell)).contains(cell)) {
                        Piece piece = pieces.stream()
                                .filter(each -> each.symbol() == shown)
                                .findFirst()
                                .orElseThrow();
                        return misplaced(
                                piece,
                                "is in a list that lacks the "
                                        + settings.legend().nameOf(shown) + " that the grid shows at "
                                        + cell);
                    }
                }
                cells[col] = symbols.getOrDefault(cell, cells[col]);
            }
            rows.add(new String(cells));
        }
        return new Placement(rows, null);
    }

    /** The smallest rectangle that holds the stated size and all cells. Where floor is listed, all else is wall. */
    private static Placement drawn(Map<Cell, Character> symbols, int height, int width, boolean floorIsListed) {
        List<Cell> corners = new ArrayList<>(symbols.keySet());
        if (height > 0 && width > 0) {
            corners.addAll(List.of(new Cell(0, 0), new Cell(height - 1, width - 1)));
        }
        int rim = floorIsListed ? 1 : 0;
        int top = corners.stream().mapToInt(Cell::row).min().orElseThrow() - rim;
        int bottom = corners.stream().mapToInt(Cell::row).max().orElseThrow() + rim;
        int left = corners.stream().mapToInt(Cell::col).min().orElseThrow() - rim;
        int right = corners.stream().mapToInt(Cell::col).max().orElseThrow() + rim;
        if (Math.max((long) bottom - top, (long) right - left) >= Limits.BOARD_SIDE) {
            return new Placement(
                    List.of(),
                    LevelDraft.TOO_LARGE.finding("the listed cells span more than " + Limits.BOARD_SIDE
                            + " rows or columns; if they are pixels, give cells a size in [[packs]]"));
        }
        List<String> rows = new ArrayList<>();
        for (int row = top; row <= bottom; row++) {
            StringBuilder cells = new StringBuilder();
            for (int col = left; col <= right; col++) {
                cells.append(symbols.getOrDefault(new Cell(row, col), floorIsListed ? '#' : '-'));
            }
            rows.add(cells.toString());
        }
        return new Placement(rows, null);
    }

    private static Placement misplaced(Piece piece, String problem) {
        ListedCell cell = piece.cell();
        String numbers = (cell.form() == ListedCell.Form.INDEX
                        ? "" + cell.first()
                        : cell.first() + ", " + cell.second())
                .replaceAll("\\.0\\b", "");
        return new Placement(
                List.of(),
                FieldRules.UNREAD_FIELD.findingAtLine(
                        cell.line(),
                        "the cell (" + numbers + ") of '" + PlainText.title(piece.field()) + "' " + problem
                                + "; correct it, or say how the game counts with cells in [[packs]]"));
    }

    private static @Nullable Cell cellOf(Piece piece, CellAxes axes, int height, int width) {
        ListedCell cell = piece.cell();
        double first = (cell.first() - axes.first()) / axes.size();
        double second = cell.form() == ListedCell.Form.INDEX ? 0 : (cell.second() - axes.first()) / axes.size();
        if (!isWhole(first) || !isWhole(second)) {
            return null;
        }
        int one = (int) Math.round(first);
        int other = (int) Math.round(second);
        Cell counted = switch (cell.form()) {
            case X_AND_Y -> new Cell(other, one);
            case ROW_AND_COLUMN -> new Cell(one, other);
            case PAIR -> axes.order() == CellAxes.Order.ROW_COL ? new Cell(one, other) : new Cell(other, one);
            case INDEX -> new Cell(Math.floorDiv(one, width), Math.floorMod(one, width));
        };
        return axes.yUp() ? new Cell(height - 1 - counted.row(), counted.col()) : counted;
    }

    private static boolean isWhole(double number) {
        return Math.abs(number) < 1e9 && Math.abs(number - Math.rint(number)) < 1e-6;
    }

    /** The things that a symbol stands for: a box and a goal for a box on a goal. */
    private String partsOf(char symbol) {
        ObjectTiles objects = settings.legend().objects();
        if (objects != null) {
            return objects.partsOf(symbol);
        }
        Alphabet alphabet = settings.legend().alphabet();
        char usual = alphabet.contains(symbol) ? alphabet.tileOf(symbol).symbol() : symbol;
        return alphabet.stacks().entrySet().stream()
                .filter(stack -> stack.getValue() == usual)
                .map(Map.Entry::getKey)
                .findFirst()
                .orElse(String.valueOf(usual));
    }

    /** What a cell shows once a piece is put on it; {@code null} if the two cannot share it. */
    private @Nullable Character stacked(char below, char piece, @Nullable BoardGrid grid) {
        Alphabet alphabet = settings.legend().alphabet();
        ObjectTiles objects = settings.legend().objects();
        // A token that means nothing stays, to be reported as that.
        if (objects != null) {
            Character both =
                    objects.objectsOf(below) == null ? Character.valueOf(below) : objects.stacked(below, piece);
            return both == null || objects.clashIn(both) != null ? null : both;
        }
        if (piece == '-'
                || (grid != null && !alphabet.contains(below))
                || partsOf(below).contains(partsOf(piece))) {
            return below;
        }
        if (alphabet.tileOf(below).role() == Tile.Role.FLOOR) {
            return piece;
        }
        char[] both = (partsOf(below) + partsOf(piece)).toCharArray();
        Arrays.sort(both);
        return alphabet.stacks().get(new String(both));
    }
}
