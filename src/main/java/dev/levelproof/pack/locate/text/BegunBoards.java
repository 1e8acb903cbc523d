package dev.levelproof.pack.locate.text;

import dev.levelproof.pack.parse.text.LineClassifier;
import dev.levelproof.pack.parse.text.TextLine;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Finds the paragraphs between boards that are drawn in the same characters, but are too little to be boards. A rule
 * is told from them by coming again, and lettering by the gaps in its top row.
 */
final class BegunBoards {
    private static final int NARROWEST = 3;

    /** A longer line of one character is a rule. */
    private static final int WIDEST_LONE_WALL = 30;

    private BegunBoards() {}

    static List<BoardBlock> in(TextGap gap, TextGap before, Supplier<@Nullable TextGap> after) {
        BoardBlock model = before.board();
        List<TextLine> lines = gap.lines();
        List<BoardBlock> begun = List.of();
        for (int from = 1; model != null && from < lines.size(); from++) {
            TextLine first = lines.get(from);
            if (!startsAsRow(first, model) || !mayStandBelow(lines.get(from - 1), first, before)) {
                continue;
            }
            int to = from;
            while (to < lines.size() && isDrawnLike(lines.get(to), model)) {
                to++;
            }
            boolean whole = to == lines.size() ? gap.board() == null : endsBoard(lines.get(to));
            if (to > from
                    && whole
                    && !isInComment(first, gap)
                    && !isDecoration(lines.subList(from, to), gap, before, after)) {
                begun = begun.isEmpty() ? new ArrayList<>() : begun;
                begun.add(BoardBlock.missing(
                        first.number(),
                        lines.get(to - 1).number(),
                        new BoardBlock.Loss(
                                first.number(),
                                "a board is begun here, but is too little to be read;"
                                        + " finish it or, if it is decoration, start its lines with '::'")));
            }
            from = Math.max(from, to - 1);
        }
        return begun;
    }

    private static boolean startsAsRow(TextLine line, BoardBlock model) {
        String text = line.text().strip();
        if (text.length() < NARROWEST || model.lines().isEmpty()) {
            return false;
        }
        String top = model.lines().get(0).text().strip();
        boolean number = text.length() == NARROWEST && text.chars().allMatch(Character::isDigit);
        return !top.isEmpty() && text.charAt(0) == top.charAt(0) && text.lastIndexOf(top.charAt(0)) > 0 && !number;
    }

    /** Below a line of text it underlines that, unless the pack's titles touch their boards. */
    private static boolean mayStandBelow(TextLine above, TextLine line, TextGap before) {
        return isBlank(above)
                || (before.prose().touchesBoardBelow()
                        && above.text().length() != line.text().length());
    }

    private static boolean isDrawnLike(TextLine line, BoardBlock model) {
        return !isBlank(line)
                && ((line.kind() == TextLine.Kind.ROW && line.has(TextLine.WALL) && !line.has(TextLine.NUMBER))
                        || line.text()
                                .chars()
                                .allMatch(c -> c == ' '
                                        || model.lines().stream()
                                                .anyMatch(row -> row.text().indexOf(c) >= 0)));
    }

    private static boolean endsBoard(TextLine line) {
        return isBlank(line) || LineClassifier.startsWithKey(line.text());
    }

    /** A spreadsheet fills an empty row with its separators. */
    private static boolean isBlank(TextLine line) {
        return line.kind() == TextLine.Kind.BLANK || line.text().chars().allMatch(c -> c == ',' || c == ';');
    }

    private static boolean isInComment(TextLine line, TextGap gap) {
        return gap.prose().lines().stream()
                .anyMatch(entry -> entry.firstLine() < line.number() && entry.lastLine() > line.number());
    }

    private static boolean isDecoration(
            List<TextLine> rows, TextGap gap, TextGap before, Supplier<@Nullable TextGap> after) {
        TextLine top = rows.get(0);
        if (rows.size() > 1 && rows.stream().anyMatch(row -> !row.text().equals(top.text()))) {
            return top.kind() == TextLine.Kind.ROW && top.has(TextLine.WALL) && !top.isSolid();
        }
        boolean wide =
                top.width() > WIDEST_LONE_WALL && top.text().chars().distinct().count() == 1;
        return wide || count(top, gap) > 1 || count(top, before) > 0 || count(top, after.get()) > 0;
    }

    private static long count(TextLine line, @Nullable TextGap gap) {
        return gap == null
                ? 0
                : gap.lines().stream()
                        .filter(other -> other.text().equals(line.text()))
                        .count();
    }
}
