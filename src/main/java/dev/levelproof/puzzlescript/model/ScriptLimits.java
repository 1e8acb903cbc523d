package dev.levelproof.puzzlescript.model;

/** The largest game that is accepted. Published ones reach 265 objects, 38,301 rules and over 16,000 cells. */
public final class ScriptLimits {
    public static final int OBJECTS = 1_000;
    public static final int LAYERS = 250;

    /** Entries of the legend. */
    public static final int NAMES = 5_000;

    /** Rules after expansion. */
    public static final int RULES = 100_000;

    /** Cells and names in all rules after expansion. */
    public static final int RULE_TERMS = 2_000_000;

    /** The characters of one written rule, without its comment or message. */
    public static final int RULE_LENGTH = 4_000;

    /** Cells of one level. A distance between two must fit a char. */
    public static final int CELLS = 255 * 255;

    /** The places where one bracket matches at once. Only ellipses can pass it, and the search then gives up. */
    public static final int MATCHES = 250_000;

    private ScriptLimits() {}
}
