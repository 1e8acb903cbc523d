package dev.levelproof.pack;

import dev.levelproof.pack.draft.FileHead;
import dev.levelproof.pack.draft.InputFormat;
import dev.levelproof.pack.slc.SlcFormat;
import dev.levelproof.pack.text.TextFormat;
import java.util.List;

/** The formats that are read. The first that recognises a file reads it. */
final class InputFormats {
    private static final List<InputFormat> ALL = List.of(new RichTextFormat(), new SlcFormat(), new TextFormat());

    private InputFormats() {}

    static InputFormat of(FileHead head) {
        for (InputFormat format : ALL) {
            if (format.recognises(head)) {
                return format;
            }
        }
        throw new IllegalStateException("the last format takes any text");
    }
}
