package dev.levelproof.workflow.playtest;

import dev.levelproof.config.UsageException;
import dev.levelproof.level.Playtest;
import dev.levelproof.pack.io.PlainText;
import dev.levelproof.report.Text;
import dev.levelproof.workflow.playtest.PlaytestHeader.Column;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVException;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** Reads players' results from CSV, as spreadsheets and analytics tools save it. */
final class PlaytestFile {
    /** Titles, remarks and Excel's {@code sep=} line may stand above the header. */
    private static final int MOST_LINES_ABOVE_HEADER = 50;

    /** Digits, or groups of three behind one kind of mark; then perhaps a fraction that is zero. */
    private static final Pattern COUNT =
            Pattern.compile("(\\d{1,3}([,. '’])\\d{3}(?:\\2\\d{3}){0,2}|\\d{1,12})(?:(?!\\2)[.,]0+)?");

    private final String name;
    private final PlaytestHeader header;

    private PlaytestFile(String name, PlaytestHeader header) {
        this.name = name;
        this.header = header;
    }

    /**
     * Hands over each row that is not blank. One without figures has no plays.
     *
     * @throws UsageException at the first thing that cannot be understood
     */
    static void read(String name, Reader text, Consumer<PlaytestRow> action) throws IOException {
        BufferedReader lines = new BufferedReader(text);
        PlaytestHeader likeliest = PlaytestHeader.of("");
        int likeliestLine = 1;
        String line = lines.readLine();
        for (int number = 1; line != null && number <= MOST_LINES_ABOVE_HEADER; number++) {
            PlaytestHeader header = PlaytestHeader.of(line);
            if (header.missing().isEmpty()) {
                new PlaytestFile(name, header).readRows(lines, number, action);
                return;
            }
            if (header.missing().size() < likeliest.missing().size()) {
                likeliest = header;
                likeliestLine = number;
            }
            line = lines.readLine();
        }
        throw new UsageException(
                name + ":" + likeliestLine + ": no column is named " + String.join(", and none ", likeliest.missing())
                        + "; save the results as CSV with a header such as id,plays,wins");
    }

    private void readRows(Reader text, int headerLine, Consumer<PlaytestRow> action) throws IOException {
        header.repeated().ifPresent(column -> {
            throw refusal(headerLine, "two columns are named " + column.id() + "; rename or delete one");
        });
        long line = headerLine + 1L;
        try (CSVParser parser = header.format().parse(text)) {
            for (CSVRecord row : parser) {
                if (!isBlank(row, 0)) {
                    action.accept(rowOf(row, line));
                }
                line = headerLine + parser.getCurrentLineNumber() + 1;
            }
        } catch (UncheckedIOException e) {
            if (e.getCause() instanceof CSVException) {
                throw refusal(line, "a quote is not closed, or text follows it; write a quote within a cell as \"\"");
            }
            throw Objects.requireNonNull(e.getCause());
        }
    }

    private static boolean isBlank(CSVRecord row, int from) {
        return row.stream().skip(from).allMatch(String::isBlank);
    }

    private PlaytestRow rowOf(CSVRecord row, long line) {
        if (!isBlank(row, header.width())) {
            throw refusal(
                    line,
                    "the row has more cells than the header; put quotes around a cell that holds '" + header.separator()
                            + "'");
        }
        String plays = header.cell(row, Column.PLAYS);
        String wins = header.cell(row, Column.WINS);
        Playtest playtest = wins.isEmpty() && (plays.isEmpty() || plays.equals("0"))
                ? new Playtest(0, 0)
                : new Playtest(count(plays, Column.PLAYS, line), count(wins, Column.WINS, line));
        if (playtest.wins() > playtest.plays()) {
            throw refusal(
                    line,
                    Text.count(playtest.wins(), "win") + " in " + Text.count(playtest.plays(), "play")
                            + " cannot be; plays must count every attempt, won or lost");
        }
        return new PlaytestRow(
                line, 1, text(row, Column.ID), text(row, Column.TITLE), text(row, Column.PACK), playtest);
    }

    /** Without the apostrophe that keeps a spreadsheet from taking text for a formula. */
    private String text(CSVRecord row, Column column) {
        return header.cell(row, column).replaceFirst("^'(?=[=+\\-@])", "");
    }

    /** Counts are whole, so 1.234 can only be a thousand and more. But 1.000 may be one. */
    private long count(String cell, Column column, long line) {
        Matcher parts = COUNT.matcher(cell);
        if (!parts.matches()) {
            throw refusal(
                    line,
                    column.id() + (cell.isEmpty() ? " is empty" : " is '" + PlainText.title(cell) + "'")
                            + "; write a whole number, 0 or more");
        }
        String decimalMark = header.separator() == ';' ? "," : ".";
        if (cell.matches("\\d{1,3}" + Pattern.quote(decimalMark) + "000")) {
            throw refusal(
                    line,
                    column.id() + " is '" + cell + "', which may or may not be thousands; write it in digits alone");
        }
        return Long.parseLong(parts.group(1).replaceAll("\\D", ""));
    }

    private UsageException refusal(long line, String reason) {
        return new UsageException(name + ":" + line + ": " + reason);
    }
}
