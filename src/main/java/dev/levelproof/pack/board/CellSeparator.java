package dev.levelproof.pack.board;

import dev.levelproof.pack.settings.SymbolTable;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** What sets the cells of a row apart. */
public enum CellSeparator {
    COMMA(','),
    SEMICOLON(';'),
    TAB('\t'),
    /** One space after each cell, where a cell is one character and may itself be a space. Hexoban shifts its rows. */
    EVERY_SECOND_COLUMN(' '),
    SPACES(' ');

    private static final int NARROWEST_ROW = 3;
    private static final int LONGEST_ROW = 1 << 16;

    private final char symbol;

    CellSeparator(char symbol) {
        this.symbol = symbol;
    }

    public boolean isBlank() {
        return symbol == ' ';
    }

    /** The cells of a row, which may stand in brackets; none if it is not written with this separator. */
    public List<String> split(String line) {
        if (line.indexOf(symbol) < 0 || line.length() > LONGEST_ROW) {
            return List.of();
        }
        String row = withoutBrackets(line);
        List<String> cells = switch (this) {
            case SPACES -> Arrays.asList(row.strip().split("\\s+", -1));
            case EVERY_SECOND_COLUMN -> everySecond(row);
            default ->
                row.indexOf('"') < 0 ? Arrays.asList(row.split(String.valueOf(symbol), -1)) : Quoted.split(row, symbol);
        };
        return cells.stream().map(String::strip).toList();
    }

    /** Whether these cells could be the first row of a board, where walls or floor repeat, rather than words. */
    public static boolean mayStartBoard(List<String> cells, SymbolTable legend) {
        List<String> filled = cells.stream().filter(cell -> !cell.isEmpty()).toList();
        // One spoilt cell must not turn the row into a title.
        boolean tokens = filled.stream()
                        .filter(cell -> !isToken(cell) && !legend.defines(cell))
                        .count()
                <= (filled.size() > NARROWEST_ROW ? 1 : 0);
        boolean symbols = filled.stream().allMatch(cell -> cell.length() == 1 || legend.defines(cell));
        return cells.size() >= NARROWEST_ROW
                && !filled.isEmpty()
                && tokens
                && (symbols || new HashSet<>(filled).size() < filled.size());
    }

    private static boolean isToken(String cell) {
        return SymbolTable.cellsOf(cell).size() == 1
                || cell.chars().allMatch(c -> Character.isLetterOrDigit(c) || "-_.".indexOf(c) >= 0);
    }

    private static String withoutBrackets(String line) {
        String row = line.strip();
        int start = 0;
        int end = row.length();
        while (start < end && "[{(".indexOf(row.charAt(start)) >= 0) {
            start++;
        }
        while (start > 0 && end > start && "]}),;".indexOf(row.charAt(end - 1)) >= 0) {
            end--;
        }
        return start > 0 && end < row.length() ? row.substring(start, end) : line;
    }

    private static List<String> everySecond(String row) {
        List<String> cells = new ArrayList<>();

        for (int i = 0; i < row.length(); i++) {
            if (i % 2 == 0) {
                cells.add(row.substring(i, i + 1));
            } else if (row.charAt(i) != ' ') {
                return List.of();
            }
        }
        return cells;
    }

    /** Stands apart so that the library is loaded only for a row that has quotes. */
    private static final class Quoted {
        static List<String> split(String row, char separator) {
            CSVFormat format = CSVFormat.DEFAULT
                    .builder()
                    .setDelimiter(separator)
                    .setIgnoreSurroundingSpaces(true)
                    .setLenientEof(true)
                    .setTrailingData(true)
                    .get();
            try (CSVParser parser = CSVParser.parse(row, format)) {
                List<CSVRecord> records = parser.getRecords();
                return records.isEmpty() ? List.of() : records.get(0).toList();
            } catch (IOException | UncheckedIOException e) {
                return List.of();
            }
        }
    }
}
