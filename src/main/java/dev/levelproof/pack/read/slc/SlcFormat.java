package dev.levelproof.pack.read.slc;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import java.util.regex.Pattern;

/** XML with the elements of SLC, or with levels whose rows are {@code row} or {@code line} elements. */
public final class SlcFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        return head.startsWith("<")
                && (head.contains("SokobanLevels")
                        || head.contains("<LevelCollection")
                        || head.contains("<L>")
                        || Signs.LEVEL_OF_ROWS.matcher(head.text()).find());
    }

    @Override
    public LevelReader open(TextInput input, PackContext pack) throws IOException {
        return new SlcReader(input, pack);
    }

    /** Stands apart so that plain text does not wait for the pattern. */
    private static final class Signs {
        /** A level whose first row is a wall, with nothing between its cells. */
        static final Pattern LEVEL_OF_ROWS = Pattern.compile("(?i)<level(?:\\s[^<>]{0,400})?>"
                + "(?:\\s{0,200}<(?!row>|line>)\\w{1,30}>[^<>]{0,200}</\\w{1,30}>){0,10}"
                + "\\s{0,200}(?:<rows>\\s{0,200})?<(?:row|line)>[ _-]{0,80}([^\\s<])\\1\\1");
    }
}
