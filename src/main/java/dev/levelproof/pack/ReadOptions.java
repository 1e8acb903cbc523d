package dev.levelproof.pack;

import dev.levelproof.level.Game;
import java.nio.charset.Charset;
import org.jspecify.annotations.Nullable;

/**
 * What the user has said about the files.
 *
 * @param game the game of levels whose file does not say
 * @param encoding the encoding of text files, or {@code null} to detect it
 * @param legend a game's own symbols
 */
public record ReadOptions(
        @Nullable Game game,
        @Nullable Charset encoding,
        @Nullable Legend legend) {
    public static final ReadOptions DEFAULT = new ReadOptions(null, null, null);
}
