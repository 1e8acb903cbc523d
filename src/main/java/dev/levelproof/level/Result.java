package dev.levelproof.level;

import java.util.List;

/**
 * A level with all that one run has to say about it.
 *
 * @param findings the outcome's findings, then those about the level's notes and its place in the pack
 * @param cached whether the outcome came from an earlier run
 * @param seconds the time spent on the level in this run
 */
public record Result(Level level, Outcome outcome, List<Finding> findings, boolean cached, double seconds) {

    public Result {
        findings = List.copyOf(findings);
    }

    public Verdict verdict() {
        return outcome.verdict();
    }
}
