package dev.levelproof.pack.locate.text;

import dev.levelproof.pack.parse.text.Prose;
import dev.levelproof.pack.parse.text.TextLine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * All that stands between two boards, and the board below it.
 *
 * @param lines the first lines of the prose as they stand in the file, with the blank ones and the rules
 * @param board {@code null} at the end of the text
 */
public record TextGap(
        Prose prose, List<TextLine> lines, @Nullable BoardBlock board) {}
