package dev.levelproof.puzzlescript;

import dev.levelproof.level.notation.GameScript;
import dev.levelproof.puzzlescript.analysis.SokobanRoles;
import dev.levelproof.puzzlescript.model.ObjectSet;
import dev.levelproof.puzzlescript.model.RuleBook;
import dev.levelproof.puzzlescript.model.Scene;
import dev.levelproof.puzzlescript.model.WinCondition;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Writes a level in Sokoban's symbols, where the game's rules are exactly Sokoban's. */
final class SokobanTranslation {
    private SokobanTranslation() {}

    /**
     * Empty also for a level that those symbols cannot show, such as one with two players or a wall on a goal, and for
     * one that starts as won, which PuzzleScript notices only after a move.
     */
    static Optional<GameScript.SokobanBoard> of(PuzzleScript game, Scene level) {
        List<WinCondition> wins = game.rules().winConditions();
        boolean bothWays = wins.size() == 2 && isReverse(wins.get(0), wins.get(1));
        SokobanRoles roles = (bothWays ? SokobanRoles.of(withFirstWin(game.rules())) : game.sokoban()).orElse(null);
        if (roles == null) {
            return Optional.empty();
        }
        long boxes = count(level, roles.boxes()::intersects);
        long goals = count(level, roles.goals()::intersects);
        if (count(level, roles.player()::intersects) != 1
                || boxes == 0
                || goals == 0
                || (bothWays && boxes != goals)
                || count(level, wins.get(0).subject()::matches)
                        == count(level, cell -> cell.intersects(roles.boxes()) && cell.intersects(roles.goals()))
                || count(level, cell -> cell.intersects(roles.walls()) && cell.intersects(roles.goals())) > 0) {
            return Optional.empty();
        }
        List<String> rows = new ArrayList<>();
        for (int row = 0; row < level.height(); row++) {
            StringBuilder text = new StringBuilder();
            for (int column = 0; column < level.width(); column++) {
                text.append(symbol(roles, level.at(row, column)));
            }
            rows.add(text.toString());
        }
        String win = wins.get(0).subject().objects().equals(roles.boxes()) ? "boxes" : "goals";
        return Optional.of(new GameScript.SokobanBoard(rows, boxes == goals ? null : win));
    }

    /** As "all Crate on Target" is of "all Target on Crate". */
    private static boolean isReverse(WinCondition one, WinCondition other) {
        return one.quantifier() == other.quantifier()
                && one.subject().equals(other.on())
                && other.subject().equals(one.on());
    }

    private static RuleBook withFirstWin(RuleBook game) {
        return new RuleBook(
                game.cast(), game.early(), game.late(), game.winConditions().subList(0, 1), game.options());
    }

    private static char symbol(SokobanRoles roles, ObjectSet cell) {
        boolean goal = cell.intersects(roles.goals());
        if (cell.intersects(roles.player())) {
            return goal ? '+' : '@';
        }
        if (cell.intersects(roles.boxes())) {
            return goal ? '*' : '$';
        }
        return cell.intersects(roles.walls()) ? '#' : goal ? '.' : '-';
    }

    private static long count(Scene level, Predicate<ObjectSet> test) {
        return level.cells().stream().filter(test).count();
    }
}
