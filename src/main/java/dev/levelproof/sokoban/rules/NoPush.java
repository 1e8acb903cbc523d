package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.variant.VariantProblem;
import java.util.Optional;
import java.util.Set;

/** The game is over before it begins. */
final class NoPush extends StartCheck {
    private static final Rule RULE = new Rule(
            "no-push",
            Severity.ERROR,
            "The player cannot push any box.",
            "Move the player, or make room behind a box.");

    NoPush() {
        super(RULE, Set.of());
    }

    @Override
    Optional<Finding> inspect(Start start) {
        Position position = start.position();
        VariantProblem variant = start.variant();
        if (variant == null ? canPush(position) : variant.canPushOrWinAtOnce()) {
            return Optional.empty();
        }
        Board board = start.board();
        long[] touched = board.newSet();
        board.widen(position.region, touched);
        Bits.and(touched, board.boxes(), touched);
        Bits.add(touched, board.player());
        return Optional.of(RULE.finding(
                "the player at " + board.cell(board.player()) + " cannot push any box", board.cells(touched)));
    }

    private static boolean canPush(Position position) {
        for (long[] movable : position.moves) {
            if (!Bits.isEmpty(movable)) {
                return true;
            }
        }
        return false;
    }
}
