package dev.levelproof.pack.parse.value;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.parse.value.ValueEvent.Kind;
import java.io.IOException;
import java.io.Reader;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.TokenStreamLocation;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Parses JSON as people type it, with comments and closing commas, and within the limits. */
public final class JsonValues extends ValueStream {
    private static final JsonFactory FACTORY = JsonFactory.builder()
            .enable(
                    JsonReadFeature.ALLOW_JAVA_COMMENTS,
                    JsonReadFeature.ALLOW_TRAILING_COMMA,
                    JsonReadFeature.ALLOW_SINGLE_QUOTES,
                    JsonReadFeature.ALLOW_UNQUOTED_PROPERTY_NAMES,
                    JsonReadFeature.ALLOW_UNESCAPED_CONTROL_CHARS,
                    JsonReadFeature.ALLOW_LEADING_ZEROS_FOR_NUMBERS,
                    JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS)
            .disable(StreamReadFeature.AUTO_CLOSE_SOURCE)
            .disable(TokenStreamFactory.Feature.CANONICALIZE_PROPERTY_NAMES)
            .streamReadConstraints(StreamReadConstraints.builder()
                    .maxNestingDepth(Limits.NESTING_DEPTH)
                    .maxStringLength(Limits.CHARS_BETWEEN_BOARDS)
                    .build())
            .build();

    private final JsonParser parser;
    private final int linesAbove;

    /** {@code linesAbove} is how many lines of the file stand before this text. */
    public JsonValues(Reader text, int linesAbove) {
        this.parser = FACTORY.createParser(ObjectReadContext.empty(), text);
        this.linesAbove = linesAbove;
    }

    @Override
    boolean step() throws IOException {
        try {
            JsonToken token = parser.nextToken();
            if (token == null) {
                parser.close();
                return false;
            }
            TokenStreamLocation place = parser.currentTokenLocation();
            int line = linesAbove + place.getLineNr();
            String text = parser.getString();
            Kind kind = switch (token) {
                case START_ARRAY -> Kind.LIST;
                case START_OBJECT -> Kind.MAP;
                case END_ARRAY, END_OBJECT -> Kind.CLOSE;
                case PROPERTY_NAME -> Kind.KEY;
                case VALUE_STRING -> Kind.STRING;
                default -> Kind.WORD;
            };
            long start = place.getCharOffset();
            if (kind == Kind.STRING) {
                emit(
                        kind,
                        new Literal(text, line, place.getColumnNr(), false),
                        start,
                        parser.currentLocation().getCharOffset());
            } else {
                long end = kind == Kind.KEY ? Value.NO_OFFSET : start + text.length();
                emit(kind, new Literal(token == JsonToken.VALUE_NULL ? "" : text, line), start, end);
            }
            if (depth() == 0) {
                emit(Kind.END);
            }
            return true;
        } catch (JacksonException e) {
            throw failure(e);
        }
    }

    /** What the parser has thrown, in words for the user. */
    private IOException failure(JacksonException e) {
        if (e.getCause() instanceof IOException beneath) {
            return beneath;
        }
        if (e instanceof StreamConstraintsException) {
            return new LimitExceeded("JSON may nest " + Limits.NESTING_DEPTH + " deep, and a value have "
                    + Limits.CHARS_BETWEEN_BOARDS + " characters, at most");
        }
        return new SyntaxException(
                "JSON",
                line(),
                String.valueOf(e.getOriginalMessage())
                        .replaceFirst("(?s)\\s*\\((?:start marker|for \\w+ starting) at.*|: enable `.*", ""));
    }

    @Override
    public int line() {
        return linesAbove + Math.max(parser.currentLocation().getLineNr(), 1);
    }
}
