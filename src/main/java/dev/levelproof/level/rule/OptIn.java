package dev.levelproof.level.rule;

/** A flag that turns rules on. They are off without it. */
public enum OptIn {
    REVIEW("review"),
    DENY_REGRESSION("deny-regression");

    private final String key;

    OptIn(String key) {
        this.key = key;
    }

    /** Its name in levelproof.toml. */
    public String key() {
        return key;
    }

    public String flag() {
        return "--" + key;
    }
}
