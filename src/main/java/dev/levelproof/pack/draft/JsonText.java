package dev.levelproof.pack.draft;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import java.io.IOException;
import java.io.Reader;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.ObjectReadContext;
import tools.jackson.core.StreamReadConstraints;
import tools.jackson.core.StreamReadFeature;
import tools.jackson.core.TokenStreamFactory;
import tools.jackson.core.exc.StreamConstraintsException;
import tools.jackson.core.json.JsonFactory;
import tools.jackson.core.json.JsonReadFeature;

/** Parses JSON as people type it, with comments and closing commas, and within the limits. */
public final class JsonText {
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

    private JsonText() {}

    public static JsonParser parser(Reader text) {
        return FACTORY.createParser(ObjectReadContext.empty(), text);
    }

    /** What the parser has thrown on a line, in words for the user. */
    public static IOException failure(JacksonException e, int line) {
        if (e.getCause() instanceof IOException beneath) {
            return beneath;
        }
        if (e instanceof StreamConstraintsException) {
            return new LimitExceeded("JSON may nest " + Limits.NESTING_DEPTH + " deep, and a value have "
                    + Limits.CHARS_BETWEEN_BOARDS + " characters, at most");
        }
        return new SyntaxException(
                "JSON",
                line,
                String.valueOf(e.getOriginalMessage())
                        .replaceFirst("(?s)\\s*\\((?:start marker|for \\w+ starting) at.*|: enable `.*", ""));
    }
}
