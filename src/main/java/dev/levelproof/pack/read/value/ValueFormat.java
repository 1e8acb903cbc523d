package dev.levelproof.pack.read.value;

import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.ValueStream;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;

/** A format in which levels are values: lists, maps and strings. */
public interface ValueFormat extends InputFormat {
    ValueStream valuesOf(TextInput input) throws IOException;

    @Override
    default ValueReader open(TextInput input, PackContext pack) throws IOException {
        return ValueReader.of(valuesOf(input), pack);
    }
}
