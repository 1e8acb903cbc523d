package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.sokoban.board.Drawing;
import java.util.Optional;

/** Nobody to move the boxes. */
final class NoPlayer extends Check<Drawing> {

    NoPlayer() {
        super(SharedRules.NO_PLAYER);
    }

    @Override
    Optional<Finding> inspect(Drawing drawing) {
        return drawing.count(Drawing.PLAYERS) == 0
                ? Optional.of(rule.finding("there is no player; put an @ on the floor, or a + on a goal"))
                : Optional.empty();
    }
}
