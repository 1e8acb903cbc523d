package dev.levelproof.pack.grid;

import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import java.io.Reader;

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
    public LevelReader open(Reader text, PackContext pack) {
        return YamlReader.open(text, pack);
    }
}
