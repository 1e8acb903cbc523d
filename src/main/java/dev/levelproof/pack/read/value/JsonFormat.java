package dev.levelproof.pack.read.value;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.JsonValues;
import dev.levelproof.pack.parse.value.ValueStream;
import java.io.IOException;
import java.util.regex.Pattern;

/** JSON, with boards anywhere in it. */
public final class JsonFormat implements ValueFormat {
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
    public ValueStream valuesOf(TextInput input) throws IOException {
        return new JsonValues(input.text(), 0);
    }
}
