package dev.levelproof.pack.parse.value;

import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.parse.value.ValueEvent.Kind;
import java.io.IOException;
import java.io.Reader;
import org.jspecify.annotations.Nullable;

/** Reads TOML as one map, a token at a time, so that a file may have any length. */
public final class TomlValues extends ValueStream {
    private final SourceText source;
    private final TomlTables tables = new TomlTables(this);

    /** The last token, which is not yet known to be a key or a value. */
    private @Nullable Literal pending;

    private Kind kindOfPending = Kind.WORD;
    private boolean afterKey;

    public TomlValues(Reader text) {
        this.source = new SourceText(text, "#");
        emit(Kind.MAP, new Literal("", 1));
    }

    @Override
    boolean step() throws IOException {
        if (!source.skipToToken()) {
            passValue();
            if (!tables.isBetweenValues()) {
                throw new SyntaxException("TOML", line(), "a bracket is not closed");
            }
            while (depth() > 0) {
                emit(Kind.CLOSE);
            }
            return false;
        }
        String header = tables.isBetweenValues() && !afterKey ? source.readTableHeader() : "";
        afterKey = false;
        if (!header.isEmpty()) {
            passValue();
            tables.enter(header);
            return true;
        }
        String bare = source.readBareToken();
        Literal token = bare.isEmpty() ? source.readString() : new Literal(bare, line());
        if (token == null) {
            readPunctuation(source.readSymbol());
        } else {
            passValue();
            pending = token;
            kindOfPending = bare.isEmpty() ? Kind.STRING : Kind.WORD;
        }
        return true;
    }

    private void readPunctuation(char symbol) throws IOException {
        afterKey = symbol == '=';
        kindOfPending = afterKey ? Kind.KEY : kindOfPending;
        passValue();
        if (symbol == '[' || symbol == '{') {
            if (depth() >= Limits.NESTING_DEPTH) {
                throw new LimitExceeded("lists and objects may nest " + Limits.NESTING_DEPTH + " deep at most");
            }
            emit(symbol == '[' ? Kind.LIST : Kind.MAP);
        } else if ((symbol == ']' || symbol == '}') && !tables.isBetweenValues()) {
            emit(Kind.CLOSE);
        } else if (symbol != '=' && symbol != ',') {
            throw new SyntaxException("TOML", line(), "a bracket or quote has no partner");
        }
    }

    private void passValue() {
        if (pending != null) {
            emit(kindOfPending, pending);
            pending = null;
        }
    }

    @Override
    public int line() {
        return source.line();
    }
}
