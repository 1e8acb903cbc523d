package dev.levelproof.pack.slc;

import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import java.io.IOException;
import java.io.Reader;

/** XML with the elements of SLC. */
public final class SlcFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        return head.startsWith("<")
                && (head.contains("SokobanLevels") || head.contains("<LevelCollection") || head.contains("<L>"));
    }

    @Override
    public LevelReader open(Reader text, PackContext pack) throws IOException {
        return new SlcReader(text, pack);
    }
}
