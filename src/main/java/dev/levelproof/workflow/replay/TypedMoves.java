package dev.levelproof.workflow.replay;

import dev.levelproof.config.UsageException;
import dev.levelproof.pack.board.RunLength;
import dev.levelproof.pack.io.LimitExceeded;
import dev.levelproof.pack.io.Limits;
import java.util.Locale;

/** The value of {@code --moves}: letters in either case, perhaps with spaces, commas and run lengths. */
final class TypedMoves {
    private TypedMoves() {}

    /** One letter in lower case for each move. */
    static String parse(String typed, String letters) {
        String code = typed.replaceAll("[\\s,]", "").toLowerCase(Locale.ROOT);
        code.codePoints()
                .filter(symbol -> (letters + "0123456789()").indexOf(symbol) < 0)
                .findFirst()
                .ifPresent(symbol -> {
                    throw new UsageException("--moves has '" + Character.toString(symbol)
                            + "', which is no move of this game; use the letters "
                            + String.join(", ", letters.split("", 0)));
                });
        if (!RunLength.isWellFormed(code)) {
            throw new UsageException("--moves has a count or bracket out of place; write repeats as in 3r or 2(ul)");
        }
        try {
            return RunLength.expand(code, Limits.MOVES, "--moves has more than " + Limits.MOVES + " moves");
        } catch (LimitExceeded e) {
            throw new UsageException(String.valueOf(e.getMessage()));
        }
    }
}
