package dev.levelproof.sokoban.board.solution;

import dev.levelproof.level.Cell;
import dev.levelproof.sokoban.board.Ruleset;
import dev.levelproof.sokoban.board.Ruleset.Win;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Plays moves on the text of a level. It shares no code or data with the searches, so that a fault in them cannot
 * hide here. The rules decide what is a push; the case of a move is not trusted.
 *
 * @param solution the moves up to the first win, in the right case, or {@code null} if they never win
 * @param fault why the moves as a whole are no solution, or {@code null} if they are one
 * @param faultCell where the player was heading when a move failed
 */
public record Replay(
        @Nullable String solution,
        @Nullable String fault,
        @Nullable Cell faultCell) {

    /** The classic game, which also serves a level that some boxes have been taken out of. */
    private static final Ruleset BOXES_TO_GOALS = new Ruleset(Set.of(Win.BOXES), false, List.of(), false);

    /** Replays LURD on rows that hold one player, and are won when every box is on a goal. */
    public static Replay of(List<String> rows, String moves) {
        return of(rows, BOXES_TO_GOALS, moves);
    }

    /** Replays LURD on rows that hold one player. */
    public static Replay of(List<String> rows, Ruleset ruleset, String moves) {
        PlayedBoard board = new PlayedBoard(rows, ruleset);
        StringBuilder played = new StringBuilder(moves.length());
        String won = board.isWon() ? "" : null;
        for (int i = 0; i < moves.length(); i++) {
            String obstacle = board.play(Character.toLowerCase(moves.charAt(i)), played);
            if (obstacle != null) {
                String fault = "step " + (i + 1) + " (" + moves.charAt(i) + ") " + obstacle;
                return new Replay(won, fault, board.heading(Character.toLowerCase(moves.charAt(i))));
            }
            if (won == null && board.isWon()) {
                won = played.toString();
            }
        }
        String fault = board.isWon() ? null : "it ends at step " + moves.length() + " with " + board.undone();
        return new Replay(won, fault, null);
    }

    /** As {@link #confirms(List, Ruleset, String)}, where the level is won when every box is on a goal. */
    public static boolean confirms(List<String> rows, String lurd) {
        return confirms(rows, BOXES_TO_GOALS, lurd);
    }

    /** Whether the moves are legal, upper case exactly where they push, and win with the last one. */
    public static boolean confirms(List<String> rows, Ruleset ruleset, String lurd) {
        return lurd.equals(of(rows, ruleset, lurd).solution());
    }
}
