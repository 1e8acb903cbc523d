package dev.levelproof.certificate;

/** Why a certificate is not accepted. It says nothing of whether the level is lost. */
public final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    private final int line;
    private final boolean pastLimit;

    private Refusal(int line, String message, boolean pastLimit) {
        super(message);
        this.line = line;
        this.pastLimit = pastLimit;
    }

    static void require(boolean holds, int line, String otherwise) throws Refusal {
        if (!holds) {
            throw new Refusal(line, otherwise, false);
        }
    }

    static void requireAtMost(long amount, long limit, int line, String what) throws Refusal {
        if (amount > limit) {
            throw new Refusal(line, "the certificate is past the limit of " + limit + " " + what, true);
        }
    }

    /** The line of the certificate at fault, from 1. */
    public int line() {
        return line;
    }

    /** Whether the certificate is too large to check, rather than wrong. */
    public boolean isPastLimit() {
        return pastLimit;
    }
}
