package dev.levelproof.pack.read.layered;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import dev.levelproof.level.notation.Tile;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.pack.board.LayeredGrid;
import dev.levelproof.pack.board.Thing;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.pack.mechanics.ObjectTiles;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.BrokenFile;
import dev.levelproof.pack.read.LevelDraft;
import dev.levelproof.pack.read.PackContext;
import dev.levelproof.pack.read.field.FieldRules;
import dev.levelproof.pack.read.field.LevelFields;
import dev.levelproof.pack.settings.FieldName;
import java.io.IOException;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** Gathers one level of a map editor: puts its things on cells, and reports what does not fall on any. */
public final class LayeredLevel {
    /** What {@code ignore} calls the exact outlines of objects. */
    private static final String SHAPE = "shape";

    /** What {@code ignore} calls the offsets of layers. */
    private static final String OFFSET = "offset";

    /** What {@code ignore} calls the flipping and turning of tiles and objects. */
    private static final String FLIP = "flip";

    /** The objects of Sokoban, which face no way. */
    private static final Set<String> WITHOUT_DIRECTION = Set.of("wall", "player", "box", "crate", "goal", "target");

    private static final int MOST_OF_A_KIND = 5;

    private final PackContext pack;
    private final LayeredGrid grid;
    private final LevelFields fields;
    private final Set<String> ignored = new HashSet<>();
    private final Set<String> properties = new HashSet<>();
    private final Set<Layer> offsetLayers = new HashSet<>();
    private final Map<Thing, Layer> hidden = new HashMap<>();
    private final Set<Thing> misshapen = new HashSet<>();
    private final Set<Thing> flipped = new HashSet<>();
    private long cellsSpent;

    public LayeredLevel(PackContext pack) {
        this.pack = pack;
        this.grid = new LayeredGrid(pack.legend());
        this.fields = new LevelFields(pack.settings());
        pack.settings().layout().ignore().forEach(name -> ignored.add(FieldName.normal(name)));
    }

    public LayeredGrid grid() {
        return grid;
    }

    /** Takes the level's own fields, and knows where those that were read stand in the file. */
    public LevelFields fields() {
        return fields;
    }

    /** Whether {@code ignore} has this very name. A pattern that is meant for fields must not take a layer away. */
    public boolean ignores(String name) {
        return ignored.contains(FieldName.normal(name));
    }

    /** Counts cells towards the limit, before they are unpacked or filled. */
    public void spend(double cells) throws LimitExceeded {
        cellsSpent += (long) Math.min(cells, Limits.MAP_VALUES + 1);
        if (cellsSpent > Limits.MAP_VALUES) {
            throw new LimitExceeded(
                    "the layers and objects of a level may have " + Limits.MAP_VALUES + " cells in all at most");
        }
    }

    /** Reports the properties of something on the board: each name once, and none that has no value. */
    public void addProperties(Map<String, Value> values, String owner, int line) {
        values.forEach((name, value) -> {
            if ((!value.text().isEmpty() || !value.items().isEmpty()) && properties.add(name)) {
                fields.addOnBoard(name, "is a property of " + owner, line);
            }
        });
    }

    /** Puts a tile on a cell of its layer. */
    public void putTile(Layer layer, int row, int col, Thing tile) {
        Point at = new Point(col, row);
        if (!ignores(OFFSET)) {
            checkOffset(layer, tile);
            at = at.plus(layer.shift());
        }
        put(layer, at.cell(), tile);
    }

    /** Puts an object on the cells that it takes up. The figure is without its layer's offset. */
    public void putObject(Layer layer, Figure unmoved, Thing object) throws LimitExceeded {
        Layer placed =
                ignores(OFFSET) ? new Layer(layer.name(), layer.line(), layer.hidden(), Point.ZERO, false) : layer;
        Figure figure = unmoved.map(placed.offset()::plus);
        Character meaning = grid.meaningOf(object);
        spend(figure.outline().corners().size());
        if (meaning == null) {
            // The level fails for the unknown token. Whether the shape is in doubt depends on what that means.
            put(layer, figure.nearestCell(), object);
            return;
        }
        Point size = figure.outline().bottomRight().minus(figure.outline().topLeft());
        if (size.reach() > Limits.BOARD_SIDE + 1) {
            if (matters(object)) {
                throw new LimitExceeded(object.label() + " is more than " + Limits.BOARD_SIDE + " cells across");
            }
            return;
        }
        spend(size.x() * size.y() + size.y() * figure.outline().corners().size());
        Tile.Role role = roleOf(meaning);
        List<Cell> cells = placed.raised() ? List.of() : figure.cellsAs(role);
        if (cells.isEmpty() && placed.misfit() > 0) {
            cells = unmoved.map(placed.shift()::plus).cellsAs(role);
            checkOffset(placed, object);
        }
        if (cells.isEmpty() && matters(object)) {
            refuseShape(object);
            cells = figure.nearestCellsAs(role);
        }
        cells.forEach(cell -> put(layer, cell, object));
    }

    /** Reports a thing that does not fall on whole cells, unless it is floor among floor. */
    public void refuseShape(Thing thing) {
        if (matters(thing) && !ignores(SHAPE) && misshapen.size() < MOST_OF_A_KIND && misshapen.add(thing)) {
            refuse(
                    thing.line(),
                    thing.label() + " does not fall clearly on one cell or, if it is an area, on whole cells; snap it"
                            + " to the grid or, if the game takes the nearest cells, " + ignoring(SHAPE));
        }
    }

    /** Reports a flipped or turned thing if it is an object of a file of rules, to which its direction may matter. */
    public void checkFlipped(Thing thing) {
        ObjectTiles tiles = pack.legend().objects();
        if (tiles == null || ignores(FLIP) || flipped.size() >= MOST_OF_A_KIND) {
            return;
        }
        Character meaning = grid.meaningOf(thing);
        Set<String> objects = meaning == null ? null : tiles.objectsOf(meaning);
        if (objects != null
                && !objects.stream().map(FieldName::normal).allMatch(WITHOUT_DIRECTION::contains)
                && flipped.add(thing)) {
            refuse(
                    thing.line(),
                    thing.label() + " is flipped or turned, which the rules cannot see; use a tile or class for each"
                            + " direction or, if its direction does not matter, " + ignoring(FLIP));
        }
    }

    private void put(Layer layer, Cell cell, Thing thing) {
        grid.put(cell, thing);
        if (layer.hidden()) {
            hidden.put(thing, layer);
        }
    }

    private boolean matters(Thing thing) {
        Character meaning = grid.meaningOf(thing);
        return meaning == null || meaning != '-' || grid.emptySymbol() != '-';
    }

    private Tile.Role roleOf(char symbol) {
        return pack.legend().alphabet().tileOf(symbol).role();
    }

    private void checkOffset(Layer layer, Thing thing) {
        if (layer.misfit() < 1e-6 || grid.meaningOf(thing) == null || !matters(thing) || !offsetLayers.add(layer)) {
            return;
        }
        if (layer.isAdrift()) {
            String doubt = layer.raised()
                    ? " is offset straight up or down, which in an isometric map may mean height or another cell"
                    : " is drawn between the cells of the grid";
            refuse(
                    layer.line(),
                    layer.label() + doubt + "; remove its offset or, if the game disregards offsets, "
                            + ignoring(OFFSET));
        } else {
            pack.warn(layer.line(), layer.label() + " is drawn part of a cell off the grid, and is read as if on it");
        }
    }

    private void refuse(int line, String message) {
        fields.add(FieldRules.UNREAD_FIELD.findingAtLine(line, PlainText.of(message)));
    }

    /** The remedy that names something under {@code ignore}. */
    public static String ignoring(String name) {
        return "add ignore = [\"" + PlainText.title(name) + "\"] to [[packs]] in levelproof.toml";
    }

    /** Makes the level. A {@code title} is for want of a field that gives one. */
    public Level finish(int index, String title, int line) {
        if (grid.isEmpty()) {
            Finding empty = FieldRules.NO_BOARD.finding("nothing is drawn on the level's layers; draw it or remove it");
            return withoutBoard(index, title, line, empty);
        }
        warnOfHiddenLayers();
        refuseDoubles();
        LevelDraft draft = new LevelDraft(pack);
        draft.setTitle(title);
        // The faults are added last, so that they do not keep unknown tokens from being named.
        fields.notes().forEach(draft::add);
        return fields.describe(draft.finish(index, grid.build(line)));
    }

    /** Makes the level that stands for one whose layers could not be read. */
    public Level fail(int index, String title, int line, IOException failure) {
        String message = PlainText.title("the level was not read: " + BrokenFile.reason(failure));
        Rule rule = failure instanceof LimitExceeded ? LevelDraft.TOO_LARGE : BrokenFile.UNREADABLE_FILE;
        int at = failure instanceof DamagedPart part ? part.line() : Finding.AT_BOARD;
        return withoutBoard(index, title, line, rule.findingAtLine(at, message));
    }

    private Level withoutBoard(int index, String title, int line, Finding fault) {
        String plain = PlainText.title(title);
        return fields.describe(new Level(
                new Source(pack.name(), index, line, Source.ENCODED),
                plain.isEmpty() ? null : plain,
                pack.settings().gameOrDefault(),
                pack.settings().game() != null,
                List.of(),
                fields.notes(),
                List.of(),
                List.of(fault)));
    }

    private void warnOfHiddenLayers() {
        Set<Layer> changing = new LinkedHashSet<>();
        for (List<Thing> stack :
                hidden.isEmpty() ? List.<List<Thing>>of() : grid.stacks().values()) {
            List<Thing> shown =
                    stack.stream().filter(thing -> !hidden.containsKey(thing)).toList();
            if (shown.size() < stack.size() && !grid.tokenOf(shown).equals(grid.tokenOf(stack))) {
                stack.stream()
                        .filter(this::matters)
                        .map(hidden::get)
                        .filter(Objects::nonNull)
                        .forEach(changing::add);
            }
        }
        for (Layer layer : changing) {
            pack.warn(
                    layer.line(),
                    "what is hidden on " + layer.label() + " is part of the board; if the game leaves that layer out, "
                            + ignoring(layer.name()));
        }
    }

    /** A cell of a board holds one box, so a second would vanish. */
    private void refuseDoubles() {
        int found = 0;
        for (List<Thing> stack : grid.stacks().values()) {
            Map<Tile.Role, Thing> pieces = new HashMap<>();
            for (Thing thing : stack) {
                Character meaning = thing.counted() ? grid.meaningOf(thing) : null;
                if (meaning == null || !Figure.isPiece(roleOf(meaning))) {
                    continue;
                }
                Thing other = pieces.put(roleOf(meaning), thing);
                if (other != null && found++ < MOST_OF_A_KIND) {
                    refuse(
                            thing.line(),
                            thing.label() + " is on the same cell as " + other.label() + ", and a cell holds one "
                                    + pack.legend().alphabet().nameOf(meaning) + "; move or remove one of them");
                }
            }
        }
    }
}
