package dev.levelproof.pack;

import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import java.io.IOException;
import java.io.Reader;

/** What a word processor saves. It may hold boards, but not in a form that can be read. */
final class RichTextFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        return head.startsWith("{\\rtf");
    }

    @Override
    public LevelReader open(Reader text, PackContext pack) throws IOException {
        throw new IOException("it is rich text (RTF); save it as plain text");
    }
}
