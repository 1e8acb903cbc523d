package dev.levelproof.pack;

import dev.levelproof.level.Game;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the reader of one pack knows before it starts, and its way to speak to the user. */
final class PackContext {
    /** Compressors add their endings, and Notepad adds its own. */
    private static final List<String> BOMB_ENDINGS = List.of(".bomb", ".bomb.gz", ".bomb.bz2", ".bomb.txt");

    private final String name;
    private final ReadOptions options;
    private final Consumer<String> messages;
    private final boolean bombEnding;
    private int remarks;

    PackContext(String name, ReadOptions options, Consumer<String> messages) {
        this.name = name;
        this.options = options;
        this.messages = messages;
        this.bombEnding = hasBombEnding(name.toLowerCase(Locale.ROOT));
    }

    private static boolean hasBombEnding(String name) {
        for (String ending : BOMB_ENDINGS) {
            if (name.endsWith(ending)) {
                return true;
            }
        }
        return false;
    }

    String name() {
        return name;
    }

    /** The game that the file's ending or the user names. */
    @Nullable
    Game game() {
        return bombEnding ? Game.BOMB : options.game();
    }

    @Nullable
    Legend legend() {
        return options.legend();
    }

    /** Tells the user of a choice that was made in reading a line. */
    void remark(int line, String message) {
        if (remarks < Limits.REMARKS_A_FILE) {
            String last = ++remarks == Limits.REMARKS_A_FILE ? " (no more such messages follow for this file)" : "";
            messages.accept(PlainText.of(name + ":" + line + ": " + message + last));
        }
    }
}
