package dev.levelproof.workflow.export;

import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import dev.levelproof.pack.parse.value.Value;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Holds the fields that no level has, from the reading of a record until its level is taken. */
final class OtherFields {
    private static final Pattern NUMBER = Pattern.compile("-?\\d{1,1000}(?:\\.\\d{1,1000})?(?:[eE][+-]?\\d{1,4})?");

    /** Reading has a thread of its own. */
    private final Map<Place, Map<String, @Nullable Object>> waiting = new ConcurrentHashMap<>();

    private record Place(String pack, int index, int line) {
        Place(Source source) {
            this(source.pack(), source.index(), source.line());
        }
    }

    void put(Source source, Map<String, Value> fields) {
        waiting.put(new Place(source), plain(fields));
    }

    /** As maps, lists, strings, numbers, flags and nulls. */
    Map<String, @Nullable Object> take(Level level) {
        Map<String, @Nullable Object> fields = waiting.remove(new Place(level.source()));
        return fields == null ? Map.of() : fields;
    }

    private static Map<String, @Nullable Object> plain(Map<String, Value> fields) {
        Map<String, @Nullable Object> plain = new LinkedHashMap<>();
        fields.forEach((key, value) -> plain.put(key, plain(value)));
        return plain;
    }

    private static @Nullable Object plain(Value value) {
        if (value.isList()) {
            List<@Nullable Object> items = new ArrayList<>();
            value.items().forEach(item -> items.add(plain(item)));
            return items;
        }
        if (value instanceof Value.Group) {
            return plain(value.fields());
        }
        String text = value.text();
        if (value.isString()) {
            return text;
        }
        if (text.equals("true") || text.equals("false")) {
            return Boolean.valueOf(text);
        }
        return value.isNull() ? null : NUMBER.matcher(text).matches() ? new BigDecimal(text) : text;
    }
}
