package dev.levelproof.judge.loop;

import dev.levelproof.judge.CertificateFolder;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Certification;
import dev.levelproof.level.Level;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.level.engine.SpareCores;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;

/** One piece of work on a level, for the {@link Judges}. */
public sealed interface Request {
    Level level();

    /** Does the work on the calling thread. {@link Reply#to} also catches its faults. */
    Reply perform(SolveOptions options);

    /** A request that another machine can serve. */
    sealed interface Portable extends Request {}

    /** For a level's outcome. */
    record Search(LevelTask task) implements Portable {
        @Override
        public Level level() {
            return task.level();
        }

        @Override
        public Reply perform(SolveOptions options) {
            return new Reply.Searched(this, Judgement.of(level(), options));
        }
    }

    /** For the findings of some rules of a {@link dev.levelproof.judge.policy.DesignReview}, given by their ids. */
    record Review(Level level, List<String> rules) implements Portable {
        @Override
        public Reply perform(SolveOptions options) {
            return new Reply.Reviewed(this, Engines.of(level.game()).review(level, rules, options.cancelled()));
        }
    }

    /**
     * For a lost level's certificate. Its file is always read, since anyone may have changed or removed it.
     *
     * @param cached tells whether a check has been made before
     */
    record Certify(Level level, CertificateFolder folder, Predicate<CacheableCheck> cached) implements Request {
        @Override
        public Reply perform(SolveOptions options) {
            String before = folder.hashOfFile(level);
            if (cached.test(CacheableCheck.certificateHolds(before))) {
                return new Reply.Certified(this, folder.certificationOf(level), null);
            }
            CacheableCheck failure = CacheableCheck.noCertificate(level, before);
            if (cached.test(failure)) {
                return new Reply.Certified(this, new Certification(null), null);
            }
            ThreadClock clock = new ThreadClock();
            Certification made = folder.certify(level, options);
            if (made.file() == null) {
                return new Reply.Certified(this, made, clock.wasStarved() ? null : failure);
            }
            // Where a file has been replaced meanwhile, the hash might not be of the bytes that were checked.
            String after = folder.hashOfFile(level);
            boolean checked = !after.isEmpty() && (before.isEmpty() || before.equals(after));
            return new Reply.Certified(this, made, checked ? CacheableCheck.certificateHolds(after) : null);
        }
    }

    /**
     * For one more search of an unknown level, on one thread and with a budget of its own.
     *
     * @param withdrawn turns true when the search is to end early
     */
    record Retry(Level level, Budget budget, int seed, BooleanSupplier withdrawn) implements Request {
        @Override
        public Reply perform(SolveOptions options) {
            BooleanSupplier cancelled = () -> options.cancelled().getAsBoolean() || withdrawn.getAsBoolean();
            SolveOptions own =
                    new SolveOptions(budget, options.optimize(), options.rate(), SpareCores.NONE, cancelled, seed);
            return new Reply.Searched(this, Judgement.of(level, own));
        }
    }
}
