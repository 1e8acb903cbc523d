package dev.levelproof.pack.text;

import dev.levelproof.level.Source;
import dev.levelproof.pack.draft.BoardGrid;
import dev.levelproof.pack.draft.CellRows;
import dev.levelproof.pack.draft.GridEvidence;
import dev.levelproof.pack.draft.PackContext;
import dev.levelproof.pack.draft.SymbolTable;
import dev.levelproof.pack.io.Limits;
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

    KeyedRows(PackContext pack) {
        this.legend = pack.legend();
    }

    @Override
    public @Nullable Match match(LineWindow window) {
        TextLine first = window.get(0);
        KeyedRow top = first.number() > lastLineTried && mayHaveKey(first) && mayHaveKey(window.get(1))
                ? KeyedRow.parse(first.text())
                : null;
        if (top == null) {
            return null;
        }
        List<KeyedRow> rows = new ArrayList<>();
        Set<Integer> numbers = new HashSet<>();
        KeyedRow row = top;
        while (rows.size() <= Limits.BOARD_SIDE
                && row != null
                && row.name().equals(top.name())
                && (row.number() < 0 || numbers.add(row.number()))) {
            rows.add(row);
            row = KeyedRow.parse(window.get(rows.size()).text());
        }
        lastLineTried = first.number() + rows.size() - 1;
        // Programs that sort their keys put Row.10 before Row.2.
        rows.sort(Comparator.comparingInt(KeyedRow::number));
        BoardGrid grid =
                CellRows.ofQuoted(rows.stream().map(KeyedRow::value).toList(), first.number(), Source.ENCODED, legend);
        return rows.size() > 1 && GridEvidence.isBoard(grid) ? new Match(grid, rows.size()) : null;
    }

    private static boolean mayHaveKey(TextLine line) {
        String text = line.text();
        return line.kind() != TextLine.Kind.ROW
                && (text.indexOf('=') > 0 || text.indexOf(':') > 0 || text.endsWith(">"));
    }
}
