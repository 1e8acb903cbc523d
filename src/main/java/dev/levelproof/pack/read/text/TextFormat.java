package dev.levelproof.pack.read.text;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;

/** Boards among prose. Any text may be that. */
public final class TextFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        return true;
    }

    @Override
    public LevelReader open(TextInput input, PackContext pack) throws IOException {
        return SolutionFile.beside(new TextPackReader(input.text(), pack), pack);
    }
}
