package dev.levelproof.puzzlescript.model;

/** The commands that affect play. Messages and sounds do not, and are dropped. */
public enum RuleCommand {
    AGAIN,
    CANCEL,
    CHECKPOINT,
    RESTART,
    WIN;

    /** Its bit in a set of commands. */
    @SuppressWarnings("EnumOrdinal")
    public int bit() {
        return 1 << ordinal();
    }
}
