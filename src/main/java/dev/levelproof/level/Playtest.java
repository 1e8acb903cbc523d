package dev.levelproof.level;

/** How real players did on a level: how many attempts they made, and how many of them won. */
public record Playtest(long plays, long wins) {
    /** From 0 to 1, given any plays. */
    public double failureRate() {
        return (double) (plays - wins) / plays;
    }

    /** With three decimals, for a reader. */
    public double roundedFailureRate() {
        return Math.round(1000 * failureRate()) / 1000.0;
    }

    public Playtest plus(Playtest other) {
        return new Playtest(plays + other.plays, wins + other.wins);
    }
}
