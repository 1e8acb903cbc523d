package dev.levelproof.level.engine;

import java.util.List;
import java.util.Optional;

/** A level that is being played, a move at a time. It is for one thread. */
public interface Play {
    /** The letters of the moves, in lower case. */
    String letters();

    int height();

    int width();

    /** All that the game can draw. The list is the same for each of its levels. */
    List<Sprite> sprites();

    /** What a cell holds now. */
    Contents at(int row, int col);

    /** Whether a character means something in the game's levels. */
    boolean hasSymbol(String character);

    boolean isWon();

    /**
     * Makes a move.
     *
     * @param letter one of the {@link #letters()}
     * @return why the rules forbid it, as in "walks into a wall". Such a move changes nothing.
     * @throws Unplayable if the move does not come to an end, after which there is no board
     */
    Optional<String> move(char letter) throws Unplayable;

    /**
     * What a cell holds.
     *
     * @param name as programs are given it
     * @param symbol the character that the game has for it, or empty if it has none
     * @param layers places in {@link #sprites()}, from the bottom up
     */
    record Contents(String name, String symbol, List<Integer> layers) {}

    /** A level cannot be played, or not any further. The message gives the cause, for the user. */
    final class Unplayable extends Exception {
        private static final long serialVersionUID = 1;

        public Unplayable(String cause) {
            super(cause);
        }
    }
}
