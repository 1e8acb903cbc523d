package dev.levelproof.pack.read.value;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.YamlValues;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;

/** YAML, with boards anywhere in it. Much prose is valid YAML too, so it is mostly known by its ending. */
public final class YamlFormat implements InputFormat {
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
    public LevelReader open(TextInput input, PackContext pack) throws IOException {
        return new ValueReader(new YamlValues(input.text()), pack, /* isData= */ true);
    }
}
