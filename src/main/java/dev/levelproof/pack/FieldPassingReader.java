package dev.levelproof.pack;

import dev.levelproof.level.Level;
import dev.levelproof.level.Source;
import dev.levelproof.pack.parse.value.Value;
import dev.levelproof.pack.read.LevelReader;
import java.io.IOException;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** Tells a listener of each level's other fields as it is read, before any reader looks ahead. */
record FieldPassingReader(LevelReader reader, BiConsumer<Source, Map<String, Value>> listener) implements LevelReader {
    @Override
    public @Nullable Level next() throws IOException {
        Level level = reader.next();
        Map<String, Value> fields = reader.otherFields();
        if (level != null && !fields.isEmpty()) {
            listener.accept(level.source(), fields);
        }
        return level;
    }

    @Override
    public int line() {
        return reader.line();
    }
}
