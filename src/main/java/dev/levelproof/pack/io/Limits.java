package dev.levelproof.pack.io;

/** What a file may ask of the reader. Each limit is well above real use, and docs/formats.md states them. */
public final class Limits {
    public static final int BOARD_SIDE = 255;
    public static final int LINE_LENGTH = 5_000_000;
    public static final int RUN_LENGTH_DEPTH = 32;
    /** In all the stored solutions of one level. */
    public static final int MOVES = 5_000_000;

    public static final int LINES_BETWEEN_BOARDS = 200_000;
    public static final int CHARS_BETWEEN_BOARDS = 8_000_000;
    public static final int TITLE_LENGTH = 500;
    public static final int MESSAGES_A_FILE = 20;
    public static final int NESTING_DEPTH = 100;

    /** In one map of Tiled or level of LDtk, which is held whole, as its layers come one after another. */
    public static final int MAP_VALUES = 2_000_000;

    /** Of the levels in one string of JSON, YAML or code, which are held together. */
    public static final int BYTES_A_STRING = 16 << 20;

    /** Above the levels of a PuzzleScript game. */
    public static final int PUZZLESCRIPT_CHARS = 1_000_000;

    public static final int ARCHIVE_DEPTH = 5;
    /** An archive may unpack to this many bytes, plus {@link #EXPANSION_RATIO} times its own size. */
    public static final long FREE_EXPANSION = 8L << 20;

    public static final int EXPANSION_RATIO = 100;
    /** A zip is read from its end, so one that is not a file of its own has to be held in memory. */
    public static final int ZIP_IN_MEMORY = 32 << 20;

    private Limits() {}
}
