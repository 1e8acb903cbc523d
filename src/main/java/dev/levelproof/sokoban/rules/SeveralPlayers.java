package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Rule;
import dev.levelproof.level.SharedRules;
import dev.levelproof.sokoban.board.Drawing;
import java.util.List;
import java.util.Optional;

/** A slip, two boards run together, or a variant with several pushers. */
final class SeveralPlayers implements Check<Drawing> {

    @Override
    public Rule rule() {
        return SharedRules.SEVERAL_PLAYERS;
    }

    @Override
    public Optional<Finding> inspect(Drawing drawing) {
        List<Cell> players = drawing.find(Drawing.PLAYERS);
        return players.size() < 2 ? Optional.empty() : at(players, "", "there are players at {cells}; keep one");
    }
}
