package dev.levelproof.pack.parse.value;

import dev.levelproof.level.Source;
import dev.levelproof.pack.parse.value.ValueEvent.Kind;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads CSV with a line of headings as a list of maps, one for each record. */
public final class TableValues extends ValueStream {
    private final CSVParser parser;
    private final Iterator<CSVRecord> records;
    private final Metered text;
    private List<String> headings = List.of();
    private int line = 1;

    public TableValues(Reader csv, char separator) throws IOException {
        text = new Metered(csv, "a record");
        parser = CSVParser.parse(
                text, CSVFormat.RFC4180.builder().setDelimiter(separator).get());
        records = parser.iterator();
    }

    @Override
    boolean step() throws IOException {
        line = (int) parser.getCurrentLineNumber() + 1;
        List<String> cells;
        try {
            if (!records.hasNext()) {
                emit(Kind.CLOSE);
                return false;
            }
            cells = records.next().toList();
        } catch (UncheckedIOException e) {
            IOException cause = Objects.requireNonNull(e.getCause());
            throw cause instanceof CSVException
                    ? new SyntaxException("CSV", line, "the quotes of a cell do not pair up")
                    : cause;
        }
        text.restart();
        if (cells.stream().allMatch(String::isBlank)) {
            return true;
        }
        if (headings.isEmpty()) {
            headings = cells.stream().map(String::strip).toList();
            emit(Kind.LIST);
        } else {
            pass(cells);
        }
        return true;
    }

    private void pass(List<String> cells) {
        emit(Kind.MAP);
        int at = line;
        for (int i = 0; i < cells.size(); i++) {
            String cell = cells.get(i);
            boolean headed = i < headings.size() && !headings.get(i).isEmpty();
            if (headed || !cell.isBlank()) {
                emit(Kind.KEY, new Literal(headed ? headings.get(i) : "column " + (i + 1), at));
                emit(
                        cell.isEmpty() ? Kind.WORD : Kind.STRING,
                        new Literal(cell, at, Source.ENCODED, cell.contains("\n")));
            }
            at += (int) cell.chars().filter(c -> c == '\n').count();
        }
        emit(Kind.CLOSE);
    }

    @Override
    public int line() {
        return line;
    }
}
