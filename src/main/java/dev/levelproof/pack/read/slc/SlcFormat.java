package dev.levelproof.pack.read.slc;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.locate.XmlLevels;
import dev.levelproof.pack.read.InputFormat;
import dev.levelproof.pack.read.LevelReader;
import dev.levelproof.pack.read.PackContext;
import java.io.IOException;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** XML with the elements of SLC, or a game's own, whose boards are elements for rows or bare text. */
public final class SlcFormat implements InputFormat {
    @Override
    public boolean recognises(FileHead head) {
        return head.startsWith("<") && (hasRowElements(head) || levelsOf(head) != null);
    }

    /** Whether the file has the elements of SLC itself. A game's own XML is read, but never written anew. */
    public static boolean hasElementsOfSlc(FileHead head) {
        return head.contains("SokobanLevels") || head.contains("<LevelCollection") || head.contains("<L>");
    }

    private static boolean hasRowElements(FileHead head) {
        return hasElementsOfSlc(head)
                || Signs.LEVEL_OF_ROWS.matcher(head.text()).find();
    }

    /** Where the levels of a game's own XML are. Under a usual name, a board need not have walls all round. */
    private static @Nullable XmlLevels levelsOf(FileHead head) {
        XmlLevels found = XmlLevels.in(head);
        String usual = found == null ? elementOfTextLevels(head) : null;
        return usual == null ? found : new XmlLevels(usual, "");
    }

    /** The name of the elements that are levels, if boards are written as text in them. */
    private static @Nullable String elementOfTextLevels(FileHead head) {
        for (String name : List.of("level", "stage", "puzzle")) {
            Matcher element = Pattern.compile("(?i)<" + name + "[\\s>]").matcher(head.text());
            if (element.find()) {
                return Signs.TEXT_BOARD.matcher(head.text()).find(element.start()) ? name : null;
            }
        }
        return null;
    }

    @Override
    public LevelReader open(TextInput input, PackContext pack) throws IOException {
        return new SlcReader(input, pack, hasRowElements(pack.head()) ? null : levelsOf(pack.head()));
    }

    /** Stands apart so that plain text does not wait for the pattern. */
    private static final class Signs {
        static final Pattern TEXT_BOARD = Pattern.compile(">\\s{0,200}+(?:<!\\[CDATA\\[)?" + TextRows.START);

        /** A level whose first row is a wall, with nothing between its cells. */
        static final Pattern LEVEL_OF_ROWS = Pattern.compile("(?i)<level(?:\\s[^<>]{0,400})?>"
                + "(?:\\s{0,200}<(?!row>|line>)\\w{1,30}>[^<>]{0,200}</\\w{1,30}>){0,10}"
                + "\\s{0,200}(?:<rows>\\s{0,200})?<(?:row|line)>[ _-]{0,80}([^\\s<])\\1\\1");
    }
}
