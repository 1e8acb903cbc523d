package dev.levelproof.pack.read.value;

import dev.levelproof.pack.locate.value.BoardSigns;
import dev.levelproof.pack.locate.value.ListedCell;
import dev.levelproof.pack.locate.value.NamedValue;
import dev.levelproof.pack.parse.value.Value;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Tells the unknown fields that lie on the board from those that only describe a level. */
final class BoardData {
    /** Two numbers under such a name are figures, and no cell. */
    private static final Pattern FIGURES = Pattern.compile(
            ".*(?:star|size|score|time|medal|dimension|range|version|threshold|rating|moves|steps|pushes)s?");

    private final int height;
    private final int width;
    private final BoardSigns signs;

    /** For a board of this size. */
    BoardData(int height, int width, BoardSigns signs) {
        this.height = height;
        this.width = width;
        this.signs = signs;
    }

    /** What a field is, as words that follow its name; {@code null} if it does not lie on the board. */
    @Nullable
    String describe(NamedValue field) {
        Value value = field.value();
        if (value.isBlank()) {
            return null;
        }
        ListedCell bare = ListedCell.of(value, false);
        if (bare != null && bare.form() == ListedCell.Form.PAIR) {
            return isOnBoard(bare) && !FIGURES.matcher(field.plainName()).matches() ? "may be a cell" : null;
        }
        if (ListedCell.areIn(value)) {
            return "lists cells";
        }
        if (isGrid(value)) {
            return "is a second grid";
        }
        for (int i = 0; i < value.items().size(); i++) {
            Value item = value.items().get(i);
            String key = value.keyOf(i);
            boolean cell = ListedCell.areIn(new Value.Scalar(key, true, 0, Value.NO_OFFSET, Value.NO_OFFSET))
                    || (key.isEmpty()
                            && item.items().size() > 2
                            && ListedCell.isNumber(item.get(0))
                            && ListedCell.isNumber(item.get(1)));
            if (cell || describe(new NamedValue(key.isEmpty() ? field.name() : key, item)) != null) {
                return "holds cells";
            }
        }
        return null;
    }

    private boolean isOnBoard(ListedCell pair) {
        double least = Math.min(pair.first(), pair.second());
        return least >= 0
                && pair.first() % 1 == 0
                && pair.second() % 1 == 0
                && least <= Math.min(width, height)
                && Math.max(pair.first(), pair.second()) <= Math.max(width, height);
    }

    /** Any board, and anything else of the board's size. */
    private boolean isGrid(Value value) {
        if (value.isList() && value.items().size() == height * width && height > 1 && signs.isFlat(value)) {
            return true;
        }
        List<Integer> widths = value.isList()
                ? value.items().stream()
                        .map(row -> Math.max(row.items().size(), row.text().length()))
                        .toList()
                : value.text()
                        .lines()
                        .filter(row -> !row.isEmpty())
                        .map(String::length)
                        .toList();
        return (height > 1 && widths.size() == height && Collections.max(widths) == width) || signs.isBoard(value, 0);
    }
}
