package dev.levelproof.level;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A level with all that one run has to say about it.
 *
 * @param findings the outcome's findings, then those about the level's notes and its place in the pack
 * @param cached whether the outcome came from an earlier run
 * @param seconds the time spent on the level in this run
 * @param tries the searches of all runs, where a database keeps count
 * @param certification of a lost level, where the run asked for certificates
 */
public record Result(
        Level level,
        Outcome outcome,
        List<Finding> findings,
        boolean cached,
        double seconds,
        @Nullable Tries tries,
        @Nullable Certification certification) {

    public Result {
        findings = List.copyOf(findings);
    }

    /** A result that no database knows of. */
    public Result(Level level, Outcome outcome, List<Finding> findings, boolean cached, double seconds) {
        this(level, outcome, findings, cached, seconds, null, null);
    }

    public Result withLevel(Level changed) {
        return new Result(changed, outcome, findings, cached, seconds, tries, certification);
    }

    public Result withTries(@Nullable Tries counted) {
        return new Result(level, outcome, findings, cached, seconds, counted, certification);
    }

    public Result withCertification(@Nullable Certification made) {
        return new Result(level, outcome, findings, cached, seconds, tries, made);
    }

    /** The path of the level's certificate, if it has one. */
    public @Nullable String certificate() {
        return certification == null ? null : certification.file();
    }

    public Verdict verdict() {
        return outcome.verdict();
    }
}
