package dev.levelproof.pack.locate.text;

import org.jspecify.annotations.Nullable;
import dev.levelproof.pack.parse.text.TextLine;
import dev.levelproof.pack.parse.text.Prose;
import java.util.List;

/**
 * All that stands between two boards, and the board below it.
 *
 * @param lines the first lines of the prose as they stand in the file, with the blank ones and the rules
 * @param board {@code null} at the end of the text
 */
public record Gap(Prose prose, List<TextLine> lines, @Nullable BoardBlock board) {}
