package dev.levelproof.pack.board;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Source;
import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.mechanics.ObjectTiles;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Holds what lies on each cell of a map, and stacks it into one grid, in which a box on a goal is one cell. */
public final class LayeredGrid {
    private static final String EMPTY_TOKEN = "0";

    private final SymbolTable legend;
    private final Alphabet alphabet;
    private final Map<Cell, List<Thing>> stacks = new LinkedHashMap<>();
    private final Map<Thing, Optional<Character>> meanings = new HashMap<>();
    private int top = Integer.MAX_VALUE;
    private int left = Integer.MAX_VALUE;
    private int bottom = Integer.MIN_VALUE;
    private int right = Integer.MIN_VALUE;

    public LayeredGrid(SymbolTable legend) {
        this.legend = legend;
        this.alphabet = legend.alphabet();
    }

    /** Makes the grid reach at least to this cell. */
    public void include(int row, int col) {
        top = Math.min(top, row);
        left = Math.min(left, col);
        bottom = Math.max(bottom, row);
        right = Math.max(right, col);
    }

    public boolean isTooLarge() {
        return bottom >= top && Math.max((long) bottom - top, (long) right - left) >= Limits.BOARD_SIDE;
    }

    public boolean isEmpty() {
        return stacks.isEmpty() && !isTooLarge();
    }

    /** Puts a thing on top of a cell. */
    public void put(Cell cell, Thing thing) {
        include(cell.row(), cell.col());
        if (!isTooLarge()) {
            stacks.computeIfAbsent(cell, empty -> new ArrayList<>(2)).add(thing);
        }
    }

    /** What lies on each cell that is not empty, from the bottom up. The cells are the editor's, not the board's. */
    public Map<Cell, List<Thing>> stacks() {
        return Collections.unmodifiableMap(stacks);
    }

    /** As {@link Thing#meaning}, worked out once for each thing. */
    public @Nullable Character meaningOf(Thing thing) {
        return meanings.computeIfAbsent(thing, first -> lookUp(first)).orElse(null);
    }

    private Optional<Character> lookUp(Thing thing) {
        return legend.objects() == null
                ? Optional.ofNullable(thing.meaning(legend))
                : Stream.concat(thing.names().stream().filter(legend::isUsers), thing.names().stream())
                        .map(legend::meaningInEditor)
                        .filter(Objects::nonNull)
                        .findFirst();
    }

    /** The symbol of a cell on which nothing lies. */
    public char emptySymbol() {
        return Objects.requireNonNullElse(legend.meaningInEditor(EMPTY_TOKEN), '-');
    }

    public BoardGrid build(int line) {
        // The cells are the names of meanings by now, which the user's legend must not change again.
        GridBuilder grid = new GridBuilder(new SymbolTable(alphabet));
        for (int row = 0; !isTooLarge() && row <= bottom - top; row++) {
            List<String> cells = new ArrayList<>();
            for (int col = 0; col <= right - left; col++) {
                cells.add(tokenOf(stacks.getOrDefault(new Cell(top + row, left + col), List.of())));
            }
            grid.addCells(cells);
        }
        return grid.build(line, Source.ENCODED);
    }

    /**
     * The name of what these things make of a cell: the topmost that has no meaning, if there is one. Things that
     * cannot share a cell give an unknown token, such as {@code wall+box}.
     */
    public String tokenOf(List<Thing> stack) {
        Set<Character> symbols = new TreeSet<>();
        for (int i = stack.size() - 1; i >= 0; i--) {
            Character meaning = meaningOf(stack.get(i));
            if (meaning == null) {
                String token = stack.get(i).token();
                // A name of one character may pass for a usual symbol, and must not hide what shares its cell.
                boolean hides = token.length() == 1
                        && alphabet.contains(token.charAt(0))
                        && stack.stream()
                                        .filter(thing -> !Objects.equals(meaningOf(thing), '-'))
                                        .count()
                                > 1;
                return hides ? token + " among other things" : token;
            }
            symbols.add(meaning);
        }
        symbols.remove('-');
        ObjectTiles objects = legend.objects();
        if (objects != null) {
            Character tile = stack.isEmpty() ? emptySymbol() : '-';
            for (char symbol : symbols) {
                tile = tile == null ? null : objects.stacked(tile, symbol);
            }
            return tile == null ? stack.get(0).token() + " among other things" : tile.toString();
        }
        if (symbols.isEmpty()) {
            return alphabet.nameOf(stack.isEmpty() ? emptySymbol() : '-');
        }
        String names = symbols.stream().map(alphabet::nameOf).collect(Collectors.joining("+"));
        Character both = symbols.size() < 2
                ? null
                : alphabet.stacks()
                        .getOrDefault(
                                symbols.stream().map(String::valueOf).collect(Collectors.joining()),
                                legend.meaningOf(names));
        return both == null ? names : alphabet.nameOf(both);
    }
}
