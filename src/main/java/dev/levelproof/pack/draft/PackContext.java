package dev.levelproof.pack.draft;

import dev.levelproof.level.Game;
import dev.levelproof.pack.io.Limits;
import dev.levelproof.pack.io.PlainText;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** What the reader of one pack knows before it starts, and its way to speak to the user. */
public final class PackContext {
    /** Compressors add their endings, and Notepad adds its own. */
    private static final List<String> BOMB_ENDINGS = List.of(".bomb", ".bomb.gz", ".bomb.bz2", ".bomb.txt");

    private final String name;
    private final @Nullable Game game;
    private final @Nullable SymbolTable legend;
    private final Consumer<String> messages;

    private int warnings;

    public PackContext(String name, @Nullable Game game, @Nullable SymbolTable legend, Consumer<String> messages) {
        this.name = name;
        this.legend = legend;
        this.messages = messages;
        this.game = hasBombEnding(name.toLowerCase(Locale.ROOT)) ? Game.BOMB : game;
    }

    private static boolean hasBombEnding(String name) {
        for (String ending : BOMB_ENDINGS) {
            if (name.endsWith(ending)) {
                return true;
            }
        }
        return false;
    }

    public String name() {
        return name;
    }

    /** The game that the file's ending or the user names. */
    @Nullable
    public Game game() {
        return game;
    }

    @Nullable
    public SymbolTable legend() {
        return legend;
    }

    /** Tells the user of a choice that was made in reading a line. */
    public void warn(int line, String message) {
        if (warnings < Limits.MESSAGES_A_FILE) {
            String last = ++warnings == Limits.MESSAGES_A_FILE ? " (no more such messages follow for this file)" : "";
            messages.accept(PlainText.of(name + ":" + line + ": " + message + last));
        }
    }
}
