package dev.levelproof.pack.read.value;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.ValueStream;
import dev.levelproof.pack.parse.value.YamlValues;
import java.io.IOException;

/** YAML, with boards anywhere in it. Much prose is valid YAML too, so it is mostly known by its ending. */
public final class YamlFormat implements ValueFormat {
    @Override
    public boolean recognises(FileHead head) {
        return head.ending().equals("yaml")
                || head.ending().equals("yml")
                || head.startsWith("%YAML")
                || (head.name().equals("-")
                        && (head.contains("- \"#")
                                || head.contains("- '#")
                                || head.contains(": |\n")
                                || head.contains("- |\n")));
    }

    @Override
    public ValueStream valuesOf(TextInput input) throws IOException {
        return new YamlValues(input.text());
    }
}
