package dev.levelproof.bomb;

import dev.levelproof.bomb.map.MapReader;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import java.util.Optional;

/** Bomb maps use Sokoban's symbols, so one that nobody marked is read as a broken Sokoban level. */
final class AmbiguousGame {
    static final Rule RULE = new Rule(
            "ambiguous-game",
            Severity.ERROR,
            "An unmarked level is not valid as Sokoban, but looks like a bomb map.",
            "End the file's name in .bomb, add the note \"Game: bomb\", or pass --game bomb.");

    private AmbiguousGame() {}

    static Optional<Finding> check(Level level) {
        if (!looksLikeBombMap(level)) {
            return Optional.empty();
        }
        return Optional.of(RULE.finding("this was read as Sokoban but looks like a bomb map; if it is one, end the"
                + " file's name in .bomb, add the note \"Game: bomb\", or pass --game bomb"));
    }

    /**
     * Whether a level that was read as Sokoban was more likely meant as a bomb map: it says that it is an arena, or
     * has enemies in the symbols of one legend, and either a note of the bomb game or floor as only that game draws it.
     */
    static boolean looksLikeBombMap(Level level) {
        if (MapReader.isArena(level)) {
            return true;
        }
        boolean article = isDrawnWith(level, "#*$BEX@ ", '$');
        boolean book = isDrawnWith(level, "#.GBEX@ ", 'G');
        if (!article && !book) {
            return false;
        }
        for (String key : MapReader.NOTES) {
            if (level.note(key).isPresent()) {
                return true;
            }
        }
        // Sokoban boards have blank floor between their walls.
        return book
                || (uses(level, '*')
                        && level.rows().stream().noneMatch(row -> row.strip().contains(" ")));
    }

    private static boolean isDrawnWith(Level level, String legend, char enemy) {
        return uses(level, enemy)
                && level.rows().stream().flatMapToInt(String::chars).allMatch(symbol -> legend.indexOf(symbol) >= 0);
    }

    private static boolean uses(Level level, char symbol) {
        return level.rows().stream().anyMatch(row -> row.indexOf(symbol) >= 0);
    }
}
