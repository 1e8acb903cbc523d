package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.sokoban.board.Drawing;
import java.util.List;
import java.util.Optional;

/** A typing mistake, two boards run together, or a variant with several pushers. */
final class SeveralPlayers extends Check<Drawing> {

    SeveralPlayers() {
        super(SharedRules.SEVERAL_PLAYERS);
    }

    @Override
    Optional<Finding> inspect(Drawing drawing) {
        if (drawing.count(Drawing.PLAYERS) < 2) {
            return Optional.empty();
        }
        List<Cell> players = drawing.find(Drawing.PLAYERS);
        return Optional.of(rule.finding("there are players at " + Phrases.list(players) + "; keep one", players));
    }
}
