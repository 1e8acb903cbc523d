package dev.levelproof.pack.read.value;

import dev.levelproof.pack.io.FileHead;
import dev.levelproof.pack.io.TextInput;
import dev.levelproof.pack.parse.value.SourceValues;
import dev.levelproof.pack.parse.value.TomlValues;
import dev.levelproof.pack.parse.value.ValueStream;
import java.io.IOException;
import java.util.Iterator;
import java.util.regex.Pattern;

/** A program in any language, a style sheet or TOML, known by its ending or by a row that is written as a literal. */
public final class SourceCodeFormat implements ValueFormat {
    private static final String ENDINGS = " c h cc cpp cxx hpp ino m java kt scala groovy cs js mjs cjs jsx ts tsx"
            + " vue svelte py pyw lua p8 gd go rs swift dart php rb pl hs elm toml css scss less ";

    @Override
    public boolean recognises(FileHead head) {
        if (ENDINGS.contains(" " + head.ending() + " ")) {
            return true;
        }
        boolean page = head.startsWith("<") && head.contains("<script");
        if (page && !head.contains("<pre") && !head.contains("<textarea")) {
            return true;
        }
        // What comes first decides, so that plain text is not searched to its end.
        for (Iterator<String> lines = head.text().lines().iterator(); lines.hasNext(); ) {
            String line = lines.next().strip();
            if (line.startsWith("##") && line.endsWith("#")) {
                return false;
            }
            if (holdsBracketOrQuote(line) && Signs.CODE.matcher(line).find()) {
                return true;
            }
        }
        return false;
    }

    private static boolean holdsBracketOrQuote(String line) {
        for (int i = 0; i < line.length(); i++) {
            if ("[{\"'`".indexOf(line.charAt(i)) >= 0) {
                return true;
            }
        }
        return false;
    }

    @Override
    public ValueStream valuesOf(TextInput input) throws IOException {
        String ending = input.head().ending();
        return ending.equals("toml") ? new TomlValues(input.text()) : new SourceValues(input.text(), ending);
    }

    /** Stands apart so that plain text does not wait for the pattern. */
    private static final class Signs {
        /** A quoted wall, quoted cells, two rows on a line, an assigned list or long string, or a list in a list. */
        static final Pattern CODE = Pattern.compile(String.join(
                "|",
                "^[\\[{(]{0,3}[\"'] {0,80}(\\S)\\1\\1[^\",;]{0,255}[\"'] ?[,+]",
                "^[\\[{(]{1,3}(?:[\"'][^\"']{1,20}[\"'], ?){3}",
                "\\d ?[\\]}], ?[\\[{] ?\\d",
                "= ?[\\[{]{1,3} ?(?:\\d{1,3}, ?){2}",
                "= ?\\[ ?\"###[^\"]{0,255}\", ?\"",
                "[=:(] ?(?:`|\"\"\")#{0,255}$",
                "^(?:const|let|var|export) .{1,80}= ?[\\[{]"));
    }
}
