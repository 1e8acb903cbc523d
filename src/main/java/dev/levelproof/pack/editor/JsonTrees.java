package dev.levelproof.pack.editor;

import dev.levelproof.pack.draft.JsonText;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PeekedStream;
import dev.levelproof.pack.io.TextDecoder;
import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.exc.JacksonIOException;
import tools.jackson.core.util.JsonParserDelegate;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** Reads JSON a value at a time, each as a tree of bounded size. */
final class JsonTrees {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .disable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    /** Pictures that LDtk derives from the cells, and rules for them. They are most of a file. */
    private static final Set<String> UNUSED = Set.of("autoLayerTiles", "autoRuleGroups", "cachedPixelData");

    private final Counting parser;

    JsonTrees(Reader text) {
        this.parser = new Counting(JsonText.parser(text));
    }

    /** A file that another one names. */
    static Reader open(Path file) throws IOException {
        return new TextDecoder(new PeekedStream(Files.newInputStream(file), false), null);
    }

    /** A number, be it written as one or as text; 0 if there is none. */
    static double number(JsonNode node, String field) {
        return node.path(field).asDouble(0);
    }

    /** A scalar as text; empty if there is none. */
    static String text(JsonNode node, String field) {
        return node.path(field).isValueNode() && !node.path(field).isNull()
                ? node.path(field).asString()
                : "";
    }

    /** The value that starts with the next token. */
    JsonNode next() throws IOException {
        advance();
        return current();
    }

    /** The value that starts with the token that was read last. */
    JsonNode current() throws IOException {
        parser.tokens = 0;
        parser.firstCellLine = 0;
        try {
            return Objects.requireNonNullElse(MAPPER.readTree(parser), MAPPER.missingNode());
        } catch (JacksonException e) {
            throw JsonText.failure(e, line());
        }
    }

    @Nullable
    JsonToken advance() throws IOException {
        parser.tokens = 0;
        try {
            return parser.nextToken();
        } catch (JacksonException e) {
            throw JsonText.failure(e, line());
        }
    }

    /** The key of the value whose first token was read last, or the empty string. */
    String key() {
        return Objects.requireNonNullElse(parser.currentName(), "");
    }

    int line() {
        return Math.max(parser.currentLocation().getLineNr(), 1);
    }

    /** The line on which the cells of the last tree start, or 0. */
    int lineOfCells() {
        return parser.firstCellLine;
    }

    private static final class Counting extends JsonParserDelegate {
        int tokens;
        int firstCellLine;

        Counting(JsonParser parser) {
            super(parser);
        }

        @Override
        public @Nullable JsonToken nextToken() {
            JsonToken token = delegate.nextToken();
            while (token == JsonToken.PROPERTY_NAME && UNUSED.contains(currentName())) {
                delegate.nextToken();
                delegate.skipChildren();
                token = delegate.nextToken();
            }
            if (firstCellLine == 0 && token != null && token.isScalarValue() && isInCells()) {
                firstCellLine = currentTokenLocation().getLineNr();
            }
            tokens += token == JsonToken.VALUE_STRING ? 1 + getStringLength() / Long.BYTES : 1;
            if (tokens > Limits.MAP_VALUES) {
                throw JacksonIOException.construct(
                        new LimitExceeded("a map may have " + Limits.MAP_VALUES + " values at most"));
            }
            return token;
        }

        private boolean isInCells() {
            String key = streamReadContext().inArray()
                    ? streamReadContext().getParent().currentName()
                    : currentName();
            return "data".equals(key) || "intGridCsv".equals(key);
        }

        @Override
        public @Nullable String nextName() {
            return nextToken() == JsonToken.PROPERTY_NAME ? currentName() : null;
        }
    }
}
