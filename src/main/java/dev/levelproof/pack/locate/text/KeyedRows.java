package dev.levelproof.pack.locate.text;

import dev.levelproof.level.Source;
import dev.levelproof.pack.board.BoardGrid;
import dev.levelproof.pack.board.CellRows;
import dev.levelproof.pack.board.RunLength;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.locate.BoardEvidence;
import dev.levelproof.pack.parse.text.LineWindow;
import dev.levelproof.pack.parse.text.TextLine;
import dev.levelproof.pack.settings.PackSettings;
import dev.levelproof.pack.settings.SymbolTable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Rows that each stand behind a key, as in {@code Row.0 = #####}, or in an element, as in {@code <row>#####</row>}. */
final class KeyedRows implements RowForm {
    private final SymbolTable legend;
    private final boolean live;
    private int lastLineTried;

    /**
     * One line.
     *
     * @param name the key without its number
     * @param number -1 if it has none
     */
    private record KeyedRow(String name, int number, String value) {
        private static final Pattern KEY =
                Pattern.compile("\\s{0,80}([A-Za-z_][A-Za-z_. \\[-]{0,30}?(?:\\d{1,4}[A-Za-z_.\\]\\[-]{1,20})?)?"
                        + "(\\d{1,4})?]? {0,9}[=:](.*)");
        private static final Pattern ELEMENT = Pattern.compile("\\s{0,80}<(\\w{1,30})(?: [^<>]{0,80})?>([^<>]*)</\\1>");

        static @Nullable KeyedRow parse(String text) {
            Matcher element = ELEMENT.matcher(text);
            if (element.matches()) {
                return new KeyedRow(element.group(1), -1, element.group(2));
            }
            Matcher key = KEY.matcher(text);
            if (!key.matches() || (key.group(1) == null && key.group(2) == null)) {
                return null;
            }
            String value = key.group(3).strip();
            boolean quoted = value.length() > 1 && value.startsWith("\"") && value.endsWith("\"");
            String row = quoted
                    ? value.substring(1, value.length() - 1)
                    : key.group(3).replaceFirst("^ ", text.contains(" =") || text.contains(":") ? "" : " ");
            return new KeyedRow(
                    String.valueOf(key.group(1)), key.group(2) == null ? -1 : Integer.parseInt(key.group(2)), row);
        }
    }

    KeyedRows(PackSettings settings) {
        this.legend = settings.legend();
        this.live = settings.live();
    }

    @Override
    public @Nullable Match match(LineWindow window) {
        TextLine first = window.get(0);
        KeyedRow top =
                first.number() > lastLineTried && mayHaveKey(first) && mayHaveKey(window.get(nextAfter(0, window)))
                        ? KeyedRow.parse(first.text())
                        : null;
        if (top == null) {
            return null;
        }
        List<KeyedRow> rows = new ArrayList<>(List.of(top));
        Set<Integer> numbers = new HashSet<>(Set.of(top.number()));
        int last = 0;
        while (rows.size() <= Limits.BOARD_SIDE) {
            // Numbers show that rows belong together, whatever stands between them.
            int next = top.number() < 0 ? last + 1 : nextAfter(last, window);
            KeyedRow row = KeyedRow.parse(window.get(next).text());
            if (row == null || !row.name().equals(top.name()) || (row.number() >= 0 && !numbers.add(row.number()))) {
                break;
            }
            rows.add(row);
            last = next;
        }
        lastLineTried = first.number() + last;
        // Programs that sort their keys put Row.10 before Row.2.
        rows.sort(Comparator.comparingInt(KeyedRow::number));
        BoardGrid grid =
                CellRows.ofQuoted(rows.stream().map(KeyedRow::value).toList(), first.number(), Source.ENCODED, legend);
        return rows.size() > 1 && BoardEvidence.isBoard(grid, legend) ? new Match(grid, last + 1) : null;
    }

    /** The next line, or the one after it if that is blank or a comment. */
    private int nextAfter(int at, LineWindow window) {
        String next = window.get(at + 1).text();
        return !live && (next.isEmpty() || next.startsWith(";") || next.startsWith("# ")) ? at + 2 : at + 1;
    }

    private static boolean mayHaveKey(TextLine line) {
        String text = line.text();
        // Notes are common and rows behind a colon are not, so those must have a number.
        int colon = text.indexOf(':');
        boolean numbered = colon > 0 && RunLength.isDigit(text.charAt(colon - 1));
        return line.kind() != TextLine.Kind.ROW && (numbered || text.indexOf('=') > 0 || text.endsWith(">"));
    }
}
