package dev.levelproof.report.diff;

import dev.levelproof.report.Json;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;

/** A parsed JSON object. Whatever is not as asked for is an {@link IllegalArgumentException} that says so. */
final class JsonObject {
    private final Map<String, @Nullable Object> fields = new HashMap<>();

    private JsonObject() {}

    static JsonObject parse(String text) {
        try (JsonParser parser = Json.parser(text)) {
            if (parser.nextToken() == JsonToken.START_OBJECT
                    && read(parser) instanceof JsonObject object
                    && parser.nextToken() == null) {
                return object;
            }
            throw new IllegalArgumentException("it is not one JSON object");
        } catch (JacksonException e) {
            throw new IllegalArgumentException("it is not valid JSON, or is cut short", e);
        }
    }

    <T> @Nullable T optional(String name, Class<T> type) {
        Object value = fields.get(name);
        if (value != null && !type.isInstance(value)) {
            throw new IllegalArgumentException("its \"" + name + "\" has the wrong type");
        }
        return type.cast(value);
    }

    <T> T required(String name, Class<T> type) {
        T value = optional(name, type);
        if (value == null) {
            throw new IllegalArgumentException("it has no \"" + name + "\"");
        }
        return value;
    }

    List<JsonObject> objects(String name) {
        List<JsonObject> objects = new ArrayList<>();
        for (Object item : required(name, List.class)) {
            if (!(item instanceof JsonObject object)) {
                throw new IllegalArgumentException("its \"" + name + "\" has the wrong type");
            }
            objects.add(object);
        }
        return objects;
    }

    /** Reads the value that starts at the current token. The parser bounds the depth. */
    private static @Nullable Object read(JsonParser parser) {
        if (parser.isExpectedStartObjectToken()) {
            JsonObject object = new JsonObject();
            for (String name = parser.nextName(); name != null; name = parser.nextName()) {
                parser.nextToken();
                object.fields.put(name, read(parser));
            }
            return object;
        }
        if (parser.isExpectedStartArrayToken()) {
            List<@Nullable Object> items = new ArrayList<>();
            while (parser.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(parser));
            }
            return items;
        }
        return switch (parser.currentToken()) {
            case VALUE_NUMBER_INT, VALUE_NUMBER_FLOAT -> parser.getNumberValue();
            case VALUE_STRING -> parser.getString();
            case VALUE_TRUE, VALUE_FALSE -> parser.getBooleanValue();
            default -> null;
        };
    }
}
