package dev.levelproof.workflow.playtest;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/** The row of a playtest file that names the columns, and the separator that goes with it. */
record PlaytestHeader(char separator, Map<Column, List<Integer>> places, int width) {
    private static final String SEPARATORS = ",;\t|";

    /** Each with its names, in lower case and without spaces or signs. Of those that a file has, the first counts. */
    enum Column {
        ID("levelid", "id"),
        TITLE("title", "leveltitle", "levelname", "level", "name"),
        PACK("pack"),
        PLAYS("plays", "attempts"),
        WINS("wins");

        @SuppressWarnings("ImmutableEnumChecker")
        private final List<String> names;

        Column(String... names) {
            this.names = List.of(names);
        }

        String id() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** The header that a line is, with the separator under which it names most columns. */
    static PlaytestHeader of(String line) {
        return SEPARATORS
                .chars()
                .mapToObj(separator -> of(line, (char) separator))
                .max(Comparator.comparingInt(header -> header.places.size()))
                .orElseThrow();
    }

    private static PlaytestHeader of(String line, char separator) {
        Map<Column, List<Integer>> places = new EnumMap<>(Column.class);
        List<String> cells = cellsOf(line, separator).stream()
                .map(cell -> cell.toLowerCase(Locale.ROOT).replaceAll("[\\h_\\-:]", ""))
                .toList();
        for (Column column : Column.values()) {
            column.names.stream()
                    .filter(cells::contains)
                    .findFirst()
                    .ifPresent(name -> places.put(
                            column,
                            IntStream.range(0, cells.size())
                                    .filter(place -> cells.get(place).equals(name))
                                    .boxed()
                                    .toList()));
        }
        return new PlaytestHeader(separator, places, cells.size());
    }

    private static List<String> cellsOf(String line, char separator) {
        try (CSVParser parser = CSVParser.parse(line, formatOf(separator))) {
            return parser.stream().flatMap(CSVRecord::stream).toList();
        } catch (IOException | UncheckedIOException notWithThisSeparator) {
            return List.of();
        }
    }

    private static CSVFormat formatOf(char separator) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(separator)
                .setIgnoreSurroundingSpaces(true)
                .get();
    }

    CSVFormat format() {
        return formatOf(separator);
    }

    /** The columns that a file must have and this header lacks, in words. */
    List<String> missing() {
        List<String> missing = new ArrayList<>();
        if (!places.containsKey(Column.ID) && !places.containsKey(Column.TITLE)) {
            missing.add("id or title");
        }
        Stream.of(Column.PLAYS, Column.WINS)
                .filter(column -> !places.containsKey(column))
                .forEach(column -> missing.add(column.id()));
        return missing;
    }

    /** A column that is named twice. */
    Optional<Column> repeated() {
        return places.entrySet().stream()
                .filter(column -> column.getValue().size() > 1)
                .map(Map.Entry::getKey)
                .findFirst();
    }

    /** Empty if the file has no such column, or the row ends before it. */
    String cell(CSVRecord row, Column column) {
        List<Integer> place = places.get(column);
        return place == null || place.get(0) >= row.size()
                ? ""
                : row.get(place.get(0)).replaceAll("[\\h\\v]+", " ").strip();
    }
}
