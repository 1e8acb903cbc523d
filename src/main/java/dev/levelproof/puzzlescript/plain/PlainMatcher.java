package dev.levelproof.puzzlescript.plain;

import dev.levelproof.puzzlescript.model.Bracket;
import dev.levelproof.puzzlescript.model.CellRule;
import dev.levelproof.puzzlescript.model.Movement;
import dev.levelproof.puzzlescript.model.Rewrite;
import dev.levelproof.puzzlescript.model.ScriptLimits;
import dev.levelproof.puzzlescript.model.WorkClock;
import java.util.ArrayList;
import java.util.List;

/** Finds where a bracket matches. A match is the first cell of each of the bracket's runs. */
final class PlainMatcher {
    private static final int TICKS_PER_CELL = 12;

    private final PlainBoard board;
    private final WorkClock clock;

    PlainMatcher(PlainBoard board, WorkClock clock) {
        this.board = board;
        this.clock = clock;
    }

    /** False if the rule asks for an object or a movement that is nowhere on the board. */
    boolean mayMatch(Rewrite rule) {
        for (Bracket bracket : rule.brackets()) {
            for (List<CellRule> run : bracket.runs()) {
                for (CellRule cell : run) {
                    clock.tick(3 * TICKS_PER_CELL);
                    if (!mayMatch(cell)) {
                        return false;
                    }
                }
            }
        }
        return true;
    }

    private boolean mayMatch(CellRule cell) {
        for (CellRule.Occupant occupant : cell.required()) {
            if (!board.hasAnywhere(occupant.anyOf())) {
                return false;
            }
        }
        for (CellRule.LayerMovement wanted : cell.movements()) {
            if (!board.hasAnywhere(wanted.movement())) {
                return false;
            }
        }
        return true;
    }

    /** Horizontal rules scan by rows, and vertical ones by columns. The gap of an ellipsis grows from nothing. */
    List<int[]> findAll(Bracket bracket, Movement direction) {
        List<int[]> matches = new ArrayList<>();
        int width = board.shape().width();
        int height = board.shape().height();
        int[] match = new int[bracket.runs().size()];
        for (int at = 0; at < board.cells(); at++) {
            match[0] = direction.isHorizontal() ? at % width * height + at / width : at;
            extend(bracket, direction, match, 0, matches);
        }
        return matches;
    }

    private void extend(Bracket bracket, Movement direction, int[] match, int run, List<int[]> matches) {
        List<CellRule> cells = bracket.runs().get(run);
        if (!matches(cells, direction, match[run])) {
            return;
        }
        if (run == match.length - 1) {
            matches.add(match.clone());
            if (matches.size() > ScriptLimits.MATCHES) {
                throw clock.outOfMemory();
            }
            return;
        }
        int next = board.shape().step(match[run], direction, cells.size());
        for (; next >= 0; next = board.shape().step(next, direction, 1)) {
            match[run + 1] = next;
            extend(bracket, direction, match, run + 1, matches);
        }
    }

    boolean stillMatches(Bracket bracket, Movement direction, int[] match) {
        for (int run = 0; run < match.length; run++) {
            if (!matches(bracket.runs().get(run), direction, match[run])) {
                return false;
            }
        }
        return true;
    }

    private boolean matches(List<CellRule> run, Movement direction, int first) {
        for (int at = 0; at < run.size(); at++) {
            int cell = at == 0 ? first : board.shape().step(first, direction, at);
            if (cell < 0 || !matches(run.get(at), cell)) {
                return false;
            }
        }
        return true;
    }

    private boolean matches(CellRule pattern, int cell) {
        clock.tick(TICKS_PER_CELL);
        for (CellRule.Occupant occupant : pattern.required()) {
            if (!occupant.anyOf().contains(board.occupant(cell, occupant.layer()))) {
                return false;
            }
        }
        for (CellRule.LayerMovement wanted : pattern.movements()) {
            if (board.movement(cell, wanted.layer()) != wanted.movement()) {
                return false;
            }
        }
        return !board.holdsAny(cell, pattern.forbidden());
    }
}
