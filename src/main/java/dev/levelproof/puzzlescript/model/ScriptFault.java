package dev.levelproof.puzzlescript.model;

/**
 * Why a game or a level cannot be played. Text from the file is quoted short and without control characters.
 *
 * @param line from 1, or 0 for a board that came from no text
 */
public record ScriptFault(Kind kind, int line, String problem, String remedy) {

    /** Whose fault it is. */
    public enum Kind {
        /** It is not valid PuzzleScript. */
        INVALID,
        /** It is random, runs in real time or is written in another dialect. */
        UNSUPPORTED,
        /** It is past one of the {@link ScriptLimits}. */
        TOO_LARGE
    }

    /** The problem and its remedy as one sentence. */
    public String message() {
        return problem + "; " + remedy;
    }
}
