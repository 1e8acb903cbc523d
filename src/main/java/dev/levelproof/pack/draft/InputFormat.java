package dev.levelproof.pack.draft;

import java.io.IOException;
import java.io.Reader;

/** A way in which text holds levels. */
public interface InputFormat {
    /** Whether the file is in this format. Every file may be asked, so this is quick and loads no library. */
    boolean recognises(FileHead head);

    LevelReader open(Reader text, PackContext pack) throws IOException;
}
