package dev.levelproof.pack.text;

import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import java.io.Reader;

/** Boards among prose. Any text may be that. */
public final class TextFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        return true;
    }

    @Override
    public LevelReader open(Reader text, PackContext pack) {
        return SolutionFile.beside(new TextPackReader(text, pack), pack);
    }
}
