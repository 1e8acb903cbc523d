package dev.levelproof.judge;

import dev.levelproof.bomb.BombEngine;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Verdict;
import dev.levelproof.level.rule.Rule;
import java.util.Optional;

/** Bomb maps use Sokoban's symbols, so one that nobody marked is read as a broken Sokoban level. */
public final class AmbiguousGame {
    public static final Rule RULE = new Rule(
            "ambiguous-game",
            Severity.ERROR,
            "An unmarked level is not valid as Sokoban, but looks like a bomb map.",
            "End the file's name in .bomb, add the note \"Game: bomb\", or pass --game bomb.");

    private AmbiguousGame() {}

    static Optional<Finding> check(Level level, Outcome outcome) {
        if (level.gameStated() || outcome.verdict() != Verdict.INVALID || !BombEngine.looksLikeBombMap(level)) {
            return Optional.empty();
        }
        return Optional.of(RULE.finding("this was read as Sokoban but looks like a bomb map; if it is one, end the"
                + " file's name in .bomb, add the note \"Game: bomb\", or pass --game bomb"));
    }
}
