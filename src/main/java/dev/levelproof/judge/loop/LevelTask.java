package dev.levelproof.judge.loop;

import dev.levelproof.judge.CertificateFolder;
import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.policy.DesignReview;
import dev.levelproof.level.Certification;
import dev.levelproof.level.EarlierVersion;
import dev.levelproof.level.Finding;
import dev.levelproof.level.Footprint;
import dev.levelproof.level.Level;
import dev.levelproof.level.Result;
import dev.levelproof.level.Tries;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * A level on its way through the {@link JudgingLoop}. One that is wanted comes out with a result or a fault, never
 * both. One that is not, such as another shard's, is only compared with the others.
 */
public final class LevelTask {
    private final long ordinal;

    private final byte[] key;
    private Level level;
    private boolean wanted;
    private long bytes;
    private @Nullable Judgement judgement;
    private List<String> designRules = List.of();
    private List<Finding> design = List.of();
    private @Nullable CertificateFolder certificates;
    private @Nullable Certification certification;
    private @Nullable LevelFault fault;
    private @Nullable Result result;
    private @Nullable Tries tries;

    LevelTask(long ordinal, Level level, byte[] key) {
        this.ordinal = ordinal;
        this.level = level;
        this.key = key;
        this.bytes = Footprint.of(level);
    }

    /** Its place in the whole input, from 1. */
    public long ordinal() {
        return ordinal;
    }

    public Level level() {
        return level;
    }

    /** What its outcome is cached under; empty where there is no cache. */
    public byte[] key() {
        return key;
    }

    public boolean isWanted() {
        return wanted;
    }

    /** The heap that it holds so far. */
    public long bytes() {
        return bytes;
    }

    /** Of a task that has been answered. */
    public Judgement judgement() {
        return Objects.requireNonNull(judgement);
    }

    /**
     * Of a wanted task that the loop has handed out.
     *
     * @throws LevelFault if Levelproof failed on the level
     */
    public Result result() {
        throwFault();
        return Objects.requireNonNull(result);
    }

    /** For a cache to say what all the searches of the level add up to. */
    public void sumUp(Judgement best, Tries all) {
        judgement = best;
        tries = all;
    }

    /** Empty, except while a task that has its judgement is back with the judges for its {@link DesignReview}. */
    public List<String> designRules() {
        return designRules;
    }

    List<Finding> design() {
        return design;
    }

    void askForDesignReview(List<String> rules) {
        designRules = rules;
    }

    /** Returns the bytes that the task has grown by. */
    long answerDesignReview(List<Finding> findings) {
        designRules = List.of();
        design = findings;
        return grow(Footprint.of(findings));
    }

    /** Gives its level an earlier version unless it has one, and tells whether that has happened now. */
    public boolean findEarlier(Function<Level, Optional<EarlierVersion>> versions) {
        Optional<EarlierVersion> found = level.earlier() == null ? versions.apply(level) : Optional.empty();
        found.ifPresent(version -> level = level.withEarlier(version));
        return found.isPresent();
    }

    /** Null, except while a lost level is back with the judges for its certificate. */
    @Nullable
    CertificateFolder certificates() {
        return certificates;
    }

    void askForCertificate(CertificateFolder folder) {
        certificates = folder;
    }

    void answerCertificate(Certification made) {
        certificates = null;
        certification = made;
    }

    /** Whether it is back with the judges for more than a search. */
    boolean isFollowUp() {
        return certificates != null || !designRules.isEmpty();
    }

    /** Forgets the judgement, so that the task waits for another. */
    void reopen() {
        judgement = null;
    }

    void want() {
        wanted = true;
    }

    /** Returns the bytes that the task has grown by. */
    long answer(Judgement found) {
        judgement = found;
        return grow(Footprint.of(found.outcome()));
    }

    /** Returns the bytes that the task has grown by. */
    long conclude(Result reviewed) {
        result = reviewed.withTries(tries).withCertification(certification);
        return grow(Footprint.of(reviewed.findings()));
    }

    void fail(LevelFault cause) {
        fault = cause;
    }

    /** Throws the fault, if Levelproof failed on the level. */
    public void throwFault() {
        if (fault != null) {
            throw fault;
        }
    }

    boolean isReadyForReview() {
        return !wanted || (judgement != null && !isFollowUp()) || fault != null;
    }

    boolean isFinished() {
        return !wanted || result != null || fault != null;
    }

    private long grow(long more) {
        bytes += more;
        return more;
    }
}
