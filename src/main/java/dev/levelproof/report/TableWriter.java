package dev.levelproof.report;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JsonGenerator;

/** Writes a table: the names of its columns once, then rows of text, numbers, booleans and nulls. */
public abstract class TableWriter {
    /** The forms of a table. */
    public enum Format {
        TEXT,
        JSONL,
        CSV
    }

    private TableWriter() {}

    public static TableWriter of(Format format, Writer out) {
        return switch (format) {
            case TEXT -> new Aligned(out);
            case JSONL -> new Jsonl(out);
            case CSV -> new Csv(out);
        };
    }

    public abstract void columns(List<String> names);

    public abstract void row(List<@Nullable Object> values);

    /** Writes whatever is still held back. */
    public void finish() {}

    private static boolean isFiniteNumber(@Nullable Object value) {
        return value instanceof Number number && Double.isFinite(number.doubleValue());
    }

    /** Without an exponent, and a decimal without the zeros that its type pads it with. */
    private static String plain(Object value) {
        if (value instanceof BigDecimal decimal && isFiniteNumber(decimal) && Math.abs(decimal.scale()) < 1000) {
            return decimal.stripTrailingZeros().toPlainString();
        }
        String text = value.toString();
        return isFiniteNumber(value) && value instanceof Double && text.contains("E")
                ? plain(new BigDecimal(text))
                : text;
    }

    private static void write(Writer out, String text) {
        try {
            out.write(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Columns are as wide as their first rows need, so that a long table can stream. */
    private static final class Aligned extends TableWriter {
        private static final int MEASURED_ROWS = 1000;

        private final Writer out;
        private final List<List<String>> held = new ArrayList<>();
        private int[] widths = {};
        private boolean[] numeric = {};
        private long rows;

        Aligned(Writer out) {
            this.out = out;
        }

        @Override
        public void columns(List<String> names) {
            widths = new int[names.size()];
            numeric = new boolean[names.size()];
            row(new ArrayList<>(names));
        }

        @Override
        public void row(List<@Nullable Object> values) {
            List<String> cells = new ArrayList<>();
            for (Object value : values) {
                String cell = value == null ? "" : Text.printable(plain(value).replace('\n', '|'));
                if (rows < MEASURED_ROWS) {
                    widths[cells.size()] = Math.max(widths[cells.size()], widthOf(cell));
                    numeric[cells.size()] |= value instanceof Number;
                }
                cells.add(cell);
            }
            held.add(cells);
            if (++rows >= MEASURED_ROWS) {
                finish();
            }
        }

        @Override
        public void finish() {
            for (List<String> cells : held) {
                StringBuilder line = new StringBuilder();
                for (int column = 0; column < cells.size(); column++) {
                    String cell = cells.get(column);
                    String padding = " ".repeat(Math.max(0, widths[column] - widthOf(cell)));
                    line.append(numeric[column] ? padding + cell : cell + padding)
                            .append("  ");
                }
                write(out, line.toString().stripTrailing() + "\n");
            }
            held.clear();
        }

        /** A terminal gives an ideograph two columns. */
        private static int widthOf(String cell) {
            return cell.codePoints()
                    .map(symbol -> Character.isIdeographic(symbol) ? 2 : 1)
                    .sum();
        }
    }

    private static final class Jsonl extends TableWriter {
        private final JsonGenerator json;
        private final List<String> names = new ArrayList<>();

        Jsonl(Writer out) {
            json = Json.generator(out);
        }

        /** A name that comes again gets a number, or a reader of the JSON would lose one of the values. */
        @Override
        public void columns(List<String> given) {
            for (String name : given) {
                String unique = name;
                for (int number = 2; names.contains(unique); number++) {
                    unique = name + "_" + number;
                }
                names.add(unique);
            }
        }

        @Override
        public void row(List<@Nullable Object> values) {
            json.writeStartObject();
            for (int column = 0; column < values.size(); column++) {
                Object value = values.get(column);
                json.writeName(names.get(column));
                if (value == null) {
                    json.writeNull();
                } else if (value instanceof Boolean flag) {
                    json.writeBoolean(flag);
                } else if (isFiniteNumber(value)) {
                    json.writeNumber(plain(value));
                } else {
                    json.writeString(value.toString());
                }
            }
            json.writeEndObject();
            Json.endLine(json);
        }
    }

    private static final class Csv extends TableWriter {
        /** A spreadsheet would take such text for a formula. */
        private static final Pattern FORMULA = Pattern.compile("^(?=[=+\\-@\t\r])");
        /** Apart from the white space that CSV can hold. */
        private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}&&[^\t\r\n]]");

        private final Writer out;

        Csv(Writer out) {
            this.out = out;
        }

        @Override
        public void columns(List<String> names) {
            row(new ArrayList<>(names));
        }

        @Override
        public void row(List<@Nullable Object> values) {
            Object[] cells = values.stream().map(Csv::cell).toArray();
            write(out, CSVFormat.RFC4180.format(cells) + "\n");
        }

        private static @Nullable String cell(@Nullable Object value) {
            if (value instanceof String text) {
                return FORMULA.matcher(CONTROL.matcher(text).replaceAll("\uFFFD"))
                        .replaceFirst("'");
            }
            return value == null ? null : plain(value);
        }
    }
}
