package dev.levelproof.pack.board;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Source;
import dev.levelproof.level.notation.Alphabet;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stacks the layers of a map into one grid, in which a box on a goal is one cell. */
public final class LayeredGrid {
    private static final String EMPTY_TOKEN = "0";

    /** What stands on a cell: the symbols that are known, and the topmost token that is not. */
    private static final class Stack {
        final Set<Character> symbols = new TreeSet<>();

        @Nullable
        String unknown;
    }

    private final SymbolTable legend;
    private final Alphabet alphabet;
    private final Map<Cell, Stack> stacks = new HashMap<>();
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

    /** Puts a thing on a cell. The first of its names that has a meaning counts; else it goes by its last. */
    public void put(int row, int col, List<String> names) {
        include(row, col);
        if (isTooLarge()) {
            return;
        }
        Stack stack = stacks.computeIfAbsent(new Cell(row, col), cell -> new Stack());
        Optional<Character> meaning = Stream.concat(names.stream().filter(legend::defines), names.stream())
                .map(legend::meaningOf)
                .filter(Objects::nonNull)
                .findFirst();
        meaning.ifPresentOrElse(stack.symbols::add, () -> stack.unknown = names.get(names.size() - 1));
    }

    /** Puts a thing on each cell whose middle it covers, or else on the one that holds its middle. All is in cells. */
    public void cover(double x, double y, double width, double height, List<String> names) {
        int firstRow = (int) (height > 1 ? Math.round(y) : Math.floor(y + height / 2));
        int firstCol = (int) (width > 1 ? Math.round(x) : Math.floor(x + width / 2));
        for (int row = 0; row < Math.max(Math.round(height), 1) && !isTooLarge(); row++) {
            for (int col = 0; col < Math.max(Math.round(width), 1) && !isTooLarge(); col++) {
                put(firstRow + row, firstCol + col, names);
            }
        }
    }

    public BoardGrid build(int line) {
        // The cells are the names of meanings by now, which the user's legend must not change again.
        GridBuilder grid = new GridBuilder(new SymbolTable(alphabet));
        for (int row = 0; !isTooLarge() && row <= bottom - top; row++) {
            List<String> cells = new ArrayList<>();
            for (int col = 0; col <= right - left; col++) {
                cells.add(tokenOf(stacks.get(new Cell(top + row, left + col))));
            }
            grid.addCells(cells);
        }
        return grid.build(line, Source.ENCODED);
    }

    /** Things that cannot share a cell give an unknown token, such as {@code wall+box}. */
    private String tokenOf(@Nullable Stack stack) {
        if (stack == null) {
            return alphabet.nameOf(Objects.requireNonNullElse(legend.meaningOf(EMPTY_TOKEN), '-'));
        }
        if (stack.unknown != null) {
            return stack.unknown;
        }
        List<Character> things =
                stack.symbols.stream().filter(symbol -> symbol != '-').toList();
        String names = things.stream().map(alphabet::nameOf).collect(Collectors.joining("+"));
        Character both = things.size() < 2
                ? null
                : alphabet.stacks()
                        .getOrDefault(
                                things.stream().map(String::valueOf).collect(Collectors.joining()),
                                legend.meaningOf(names));
        return both == null ? names : alphabet.nameOf(both);
    }
}
