package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.level.Unit;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.ArrayList;
import java.util.List;

/** The work towards the fewest pushes or the fewest moves: a {@link Shortener}, and proofs that take turns with it. */
final class Goal {
    /** How far a lower bound must have come for its proof to be favoured, and for it to be favoured twice over. */
    private static final double CLOSING_IN = 1.0 / 3;

    private static final double NEARLY_THERE = 2.0 / 3;

    /** How much more work a proof gets for each push that its bound leads by, up to the longest lead that counts. */
    private static final double FAVOUR_PER_PUSH = 1.7;

    private static final int LONGEST_LEAD = 4;

    private final Problem forward;
    private final Work work;
    private final Incumbents best;
    private final Unit unit;
    private final Shortener shortener;
    private final List<Proof> proofs = new ArrayList<>();
    private final long[] turns = new long[2];
    private boolean proved;
    private boolean outOfMemory;
    private int lowerBound;
    private long proofBytes;
    private long shorteningTicks;

    Goal(Problem forward, Work work, Incumbents best, Unit unit) {
        this.forward = forward;
        this.work = work;
        this.best = best;
        this.unit = unit;
        shortener = new Shortener(forward, work, best, unit);
    }

    Shortener shortener() {
        return shortener;
    }

    boolean isProved() {
        return proved;
    }

    boolean isFinished() {
        return proved || (proofs.isEmpty() && shortener.isExhausted());
    }

    boolean ranOutOfMemory() {
        return outOfMemory;
    }

    /** What the proofs had shown when they were ended. */
    int lowerBound() {
        return lowerBound;
    }

    long shorteningTicks() {
        return shorteningTicks;
    }

    void startProofs() {
        if (!forward.hasDistanceTable()) {
            return;
        }
        int length = best.length(unit);
        Guarantee fewest = unit == Unit.MOVES ? Guarantee.FEWEST_MOVES : Guarantee.FEWEST_PUSHES;
        Pruner ofPushes = pruner(forward, fewest);
        if (unit == Unit.MOVES && forward.mustFillEveryTarget()) {
            proofs.add(new TwoSidedSearch(forward, work, ofPushes, pruner(forward.reversed(), fewest), length));
            return;
        }
        proofs.add(new ExactSearch(forward, work, ofPushes, fewest, length));
        // Many small levels are settled in the first turn, and need not pay for the other direction's tables.
        prove(1);
        if (!proved && forward.mustFillEveryTarget()) {
            proofs.add(new ExactSearch(forward.reversed(), work, pruner(forward.reversed(), fewest), fewest, length));
        }
    }

    private Pruner pruner(Problem problem, Guarantee fewest) {
        return new PrunerFactory(problem, work).pruner(Pruning.CHEAP, fewest);
    }

    /** Frees their memory, and keeps what they have proved. */
    void endProofs() {
        for (int i = 0; i < proofs.size(); i++) {
            lowerBound = Math.max(lowerBound, proofs.get(i).provedBound());
        }
        proofs.clear();
        work.release(proofBytes);
        proofBytes = 0;
    }

    /** The proof has the larger share only while shortening gains nothing and the lower bound is closing in. */
    void takeTurn() {
        long start = work.ticks();
        int before = best.length(unit);
        long ticks = Work.MILLISECOND;
        if (!shortener.isExhausted()) {
            shortener.searchVicinity();
            long spent = work.ticks() - start;
            shorteningTicks += spent;
            int shares = forward.tuning().count(Parameter.FAVOURED_SHARES);
            double progress = best.length(unit) < before
                    ? 0
                    : proofs.stream().mapToDouble(Proof::progress).max().orElse(0);
            ticks = progress < CLOSING_IN ? spent / shares : spent * shares * (progress < NEARLY_THERE ? 1 : 2);
        }
        before = best.length(unit);
        try {
            prove(ticks);
        } catch (Work.Spent stop) {
            if (stop.limit() != Meter.Limit.MEMORY) {
                throw stop;
            }
            outOfMemory = true;
            endProofs();
        }
        if (unit == Unit.PUSHES && best.length(unit) < before) {
            shortener.shortenWalks();
        }
    }

    void prove(long ticks) {
        long start = work.ticks();
        long held = work.bytes();
        try {
            while (!proofs.isEmpty() && !proved && work.ticks() - start < ticks) {
                int next = nextProof();
                turns[next]++;
                advance(proofs.get(next));
            }
        } finally {
            proofBytes += work.bytes() - held;
        }
        if (proved) {
            endProofs();
        }
    }

    /** Of two proofs, the one with the higher bound is likely to end first, and gets more of the work. */
    private int nextProof() {
        if (proofs.size() == 1) {
            return 0;
        }
        int lead = proofs.get(0).provedBound() - proofs.get(1).provedBound();
        double favour = Math.pow(FAVOUR_PER_PUSH, Math.max(-LONGEST_LEAD, Math.min(LONGEST_LEAD, lead)));
        return turns[0] <= favour * turns[1] ? 0 : 1;
    }

    private void advance(Proof proof) {
        proof.beat(best.length(unit));
        Pushes known = proof.shorter();
        long end = work.ticks() + forward.tuning().ticks(Parameter.PROOF_TURN_TICKS);
        try {
            while (!proved && work.ticks() < end) {
                proved = !proof.advance();
            }
        } finally {
            Pushes shorter = proof.shorter();
            if (shorter != null && !shorter.equals(known)) {
                best.offer(shorter);
            }
        }
    }
}
