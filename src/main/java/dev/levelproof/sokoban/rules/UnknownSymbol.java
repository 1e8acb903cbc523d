package dev.levelproof.sokoban.rules;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.level.rule.SharedRules;
import dev.levelproof.sokoban.board.Drawing;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** A typing mistake, or a legend that nobody has explained. */
final class UnknownSymbol extends Check<Drawing> {

    UnknownSymbol() {
        super(SharedRules.UNKNOWN_SYMBOL);
    }

    @Override
    Optional<Finding> inspect(Drawing drawing) {
        List<Cell> strays = drawing.strays();
        if (strays.isEmpty()) {
            return Optional.empty();
        }
        char first = drawing.at(strays.get(0).row(), strays.get(0).col());
        String shown = Character.isISOControl(first) || Character.isSurrogate(first)
                ? String.format(Locale.ROOT, "U+%04X", (int) first)
                : "'" + first + "'";
        String symbols = drawing.ruleset().stated() ? "# @ + $ * . ^ E" : "# @ + $ * .";
        boolean wantsNote = (Drawing.PITS + Drawing.EXITS).indexOf(first) >= 0;
        String hint = wantsNote
                ? "; for pits (^) and exits (E), add a note such as \"Win: pits, exit\""
                : ", or say what it means with --legend, which 'levelproof init' can work out; a tile with rules of its"
                        + " own, such as ice, needs --mechanics";
        return at(
                strays,
                shown + " at {cells} is not a Sokoban symbol; use one of " + symbols + " or a space" + hint,
                "the characters at {cells}, first " + shown + ", are not Sokoban symbols; use " + symbols
                        + " and spaces" + hint);
    }
}
