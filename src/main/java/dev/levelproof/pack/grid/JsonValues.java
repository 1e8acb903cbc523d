package dev.levelproof.pack.grid;

import dev.levelproof.pack.draft.JsonText;
import java.io.IOException;
import java.io.Reader;
import tools.jackson.core.JacksonException;
import tools.jackson.core.JsonParser;
import tools.jackson.core.JsonToken;
import tools.jackson.core.TokenStreamLocation;

/** Tells a {@link BoardFinder} of the values in some JSON. */
final class JsonValues {
    private final JsonParser parser;
    private final BoardFinder finder;
    private final int linesAbove;

    JsonValues(Reader text, int linesAbove, BoardFinder finder) {
        this.parser = JsonText.parser(text);
        this.linesAbove = linesAbove;
        this.finder = finder;
    }

    /** Passes on the next token, or gives false at the end. */
    boolean step() throws IOException {
        try {
            JsonToken token = parser.nextToken();
            if (token == null) {
                parser.close();
                return false;
            }
            TokenStreamLocation place = parser.currentTokenLocation();
            int line = linesAbove + place.getLineNr();
            switch (token) {
                case START_ARRAY, START_OBJECT -> finder.open(false);
                case END_ARRAY, END_OBJECT -> finder.close();
                case PROPERTY_NAME -> finder.key(parser.currentName());
                case VALUE_STRING -> finder.string(new Literal(parser.getString(), line, place.getColumnNr(), false));
                case VALUE_NULL -> finder.word(new Literal("", line));
                default -> finder.word(new Literal(parser.getString(), line));
            }
            if (finder.depth() == 0) {
                finder.end();
            }
            return true;
        } catch (JacksonException e) {
            throw JsonText.failure(e, line());
        }
    }

    int line() {
        return linesAbove + Math.max(parser.currentLocation().getLineNr(), 1);
    }
}
