package dev.levelproof.config;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tomlj.Toml;
import org.tomlj.TomlArray;
import org.tomlj.TomlParseError;
import org.tomlj.TomlParseResult;
import org.tomlj.TomlPosition;
import org.tomlj.TomlTable;

/** A table of a TOML file. A key or value that is wrong is a {@link UsageException} that names its line. */
final class ConfigTable {
    private final Path file;
    private final TomlTable table;
    private final int line;

    private ConfigTable(Path file, TomlTable table, int line) {
        this.file = file;
        this.table = table;
        this.line = line;
    }

    static ConfigTable read(Path file) {
        TomlParseResult parsed;
        try {
            // Windows editors start a file with a byte order mark, which TOML does not allow.
            parsed = Toml.parse(Files.readString(file).replaceFirst("^\uFEFF", ""));
        } catch (IOException e) {
            throw new UsageException("cannot read " + file, e);
        }
        if (parsed.hasErrors()) {
            TomlParseError first = parsed.errors().get(0);
            throw new UsageException(file + ":" + first.position().line() + ": not valid TOML: " + first.getMessage());
        }
        return new ConfigTable(file, parsed, 1);
    }

    /** Refuses any other key, with the nearest of these as a suggestion. */
    ConfigTable allowing(String kind, List<String> known) {
        for (String key : keys()) {
            if (!known.contains(key)) {
                throw wrong(key, Spelling.complaint(kind, key, known));
            }
        }
        return this;
    }

    Set<String> keys() {
        return table.keySet();
    }

    /** A string, put through a reader that throws {@link IllegalArgumentException} if it is wrong. */
    <T> @Nullable T text(String key, Function<String, T> reader) {
        String text = get(key, String.class, "text in quotes");
        return text == null ? null : convert(key, text, reader);
    }

    /** A list of strings, or one string. */
    <T> List<T> texts(String key, Function<String, T> reader) {
        Object value = table.get(List.of(key));
        if (value == null) {
            return List.of();
        }
        List<T> values = new ArrayList<>();
        for (Object item : value instanceof TomlArray array ? array.toList() : List.of(value)) {
            if (!(item instanceof String text)) {
                throw wrong(key, key + " must be a list of texts in quotes, such as [\"levels\"]");
            }
            values.add(convert(key, text, reader));
        }
        return values;
    }

    boolean flag(String key) {
        return Boolean.TRUE.equals(get(key, Boolean.class, "true or false"));
    }

    @Nullable
    Long count(String key, long most) {
        String kind = "a whole number from 1" + (most == Long.MAX_VALUE ? "" : " to " + most);
        Long count = get(key, Long.class, kind);
        if (count != null && (count < 1 || count > most)) {
            throw wrong(key, key + " must be " + kind);
        }
        return count;
    }

    double number(String key, double otherwise) {
        Number number = get(key, Number.class, "a number");
        return number == null ? otherwise : number.doubleValue();
    }

    @Nullable
    ConfigTable table(String key, String example) {
        TomlTable inner = get(key, TomlTable.class, "a table, such as " + example);
        return inner == null ? null : new ConfigTable(file, inner, lineOf(key));
    }

    List<ConfigTable> tables(String key) {
        String kind = "written [[" + key + "]], with double brackets";
        TomlArray array = get(key, TomlArray.class, kind);
        List<ConfigTable> tables = new ArrayList<>();
        for (int i = 0; array != null && i < array.size(); i++) {
            if (!(array.get(i) instanceof TomlTable inner)) {
                throw wrong(key, key + " must be " + kind);
            }
            tables.add(new ConfigTable(file, inner, array.inputPositionOf(i).line()));
        }
        return tables;
    }

    /** A complaint about the table as a whole. */
    UsageException wrong(String problem) {
        return new UsageException(file + ":" + line + ": " + problem);
    }

    private UsageException wrong(String key, String problem) {
        return new UsageException(file + ":" + lineOf(key) + ": " + problem);
    }

    private <T> @Nullable T get(String key, Class<T> type, String kind) {
        Object value = table.get(List.of(key));
        if (value != null && !type.isInstance(value)) {
            throw wrong(key, key + " must be " + kind);
        }
        return type.cast(value);
    }

    private <T> T convert(String key, String text, Function<String, T> reader) {
        try {
            return reader.apply(text);
        } catch (IllegalArgumentException e) {
            throw wrong(key, key + ": " + e.getMessage());
        }
    }

    private int lineOf(String key) {
        TomlPosition position = table.inputPositionOf(List.of(key));
        return position == null ? line : position.line();
    }
}
