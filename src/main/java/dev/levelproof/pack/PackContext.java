package dev.levelproof.pack;

import dev.levelproof.level.Game;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What the reader of one pack knows before it starts.
 *
 * @param game the game that the file's ending or the user names
 */
record PackContext(
        String name, @Nullable Game game, @Nullable Legend legend, Consumer<String> messages) {
    /** Compressors add their endings, and Notepad adds its own. */
    private static final List<String> BOMB_ENDINGS = List.of(".bomb", ".bomb.gz", ".bomb.bz2", ".bomb.txt");

    static PackContext of(String name, ReadOptions options, Consumer<String> messages) {
        String lowerCase = name.toLowerCase(Locale.ROOT);
        Game game = options.game();
        for (String ending : BOMB_ENDINGS) {
            game = lowerCase.endsWith(ending) ? Game.BOMB : game;
        }
        return new PackContext(name, game, options.legend(), messages);
    }

    /** Tells the user of a choice that was made in reading a line. */
    void remark(int line, String message) {
        messages.accept(PlainText.of(name + ":" + line + ": " + message));
    }
}
