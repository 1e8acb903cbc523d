package dev.levelproof.pack.read.slc;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;

/** XML with the elements of SLC. */
public final class SlcFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        return head.startsWith("<")
                && (head.contains("SokobanLevels") || head.contains("<LevelCollection") || head.contains("<L>"));
    }

    @Override
    public LevelReader open(TextInput input, PackContext pack) throws IOException {
        return new SlcReader(input, pack);
    }
}
