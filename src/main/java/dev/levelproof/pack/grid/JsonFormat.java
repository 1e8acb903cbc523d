package dev.levelproof.pack.grid;

import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.draft.LevelReader;
import dev.levelproof.pack.draft.PackContext;
import java.io.IOException;
import java.io.Reader;
import java.util.regex.Pattern;

/** JSON, with boards anywhere in it. */
public final class JsonFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        if (head.startsWith("/")) {
            return head.ending().startsWith("json");
        }
        if (!head.startsWith("{") && !head.startsWith("[")) {
            return false;
        }
        // Rows of numbers in brackets, one a line, may also be a text with notes between its boards.
        return head.ending().startsWith("json")
                || Pattern.compile("[\\s\\[{]*+\"|\\s*[\\[{]\\s*\\z")
                        .matcher(head.text())
                        .lookingAt();
    }

    @Override
    public LevelReader open(Reader text, PackContext pack) {
        return new ValueReader(pack, true) {
            private final JsonValues values = new JsonValues(text, 0, finder);

            @Override
            boolean step() throws IOException {
                return values.step();
            }

            @Override
            public int line() {
                return values.line();
            }
        };
    }
}
