package dev.levelproof.pack.read;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import java.io.IOException;

/** A way in which text holds levels. */
public interface InputFormat {
    /** Whether the file is in this format. Every file may be asked, so this is quick and loads no library. */
    boolean recognises(FileHead head);

    LevelReader open(TextInput input, PackContext pack) throws IOException;
}
