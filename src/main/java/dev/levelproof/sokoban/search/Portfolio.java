package dev.levelproof.sokoban.search;

import dev.levelproof.level.Meter;
import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Work;
import org.jspecify.annotations.Nullable;

/**
 * Runs the strategies in turn, under doubling budgets of work, until one of them settles the level. A strategy is set
 * up at its first turn, so a small level pays for one greedy search and nothing else.
 */
final class Portfolio {
    private static final long FIRST_ROUND = 200_000;
    private static final long LONGEST_ROUND = 30 * Work.MILLISECOND;

    /** An attempt costs about this much to set up, so attempts wait until the greedy searches have had as much. */
    private static final long BEFORE_ATTEMPTS = 2 * Work.MILLISECOND;

    // By the digits of the number of ways to place the boxes, the greedy searches' share falls from most to least.
    private static final double SMALL_LEVEL = 10;
    private static final double LARGE_LEVEL = 15;
    private static final double MOST_GREEDY_SHARE = 0.75;
    private static final double LEAST_GREEDY_SHARE = 0.14;
    private static final double PULLING_SHARE_OF_GREEDY = 0.6;

    /** Which strategies take part. */
    enum Lineup {
        ALL,
        /** For a spare core, and for when the complete searches have used up their memory. */
        ATTEMPTS_ONLY
    }

    private final Course forward;
    private final Work work;
    private final Trail trail;
    private final Side pushing;
    private final Side pulling;
    private final int seed;
    private final boolean complete;
    private @Nullable Search greedyPulls;
    private @Nullable Search greedyPushes;
    private @Nullable Search attempts;

    Portfolio(Course forward, Work work, Lineup lineup, int seed) {
        this.forward = forward;
        this.work = work;
        this.seed = seed;
        trail = new Trail(forward, work);
        pushing = new Side(forward, work, trail);
        pulling = new Side(forward.reversed(), work, trail);
        complete = lineup == Lineup.ALL && forward.hasDistanceTable();
    }

    /** Searches until there is an answer, here or from the crew, or {@link Work.Spent} is thrown. */
    Answer run(Crew crew) {
        if (!complete && !forward.mustFillEveryTarget()) {
            throw new Work.Spent(Meter.Limit.MEMORY);
        }
        long attemptsBegin = complete ? work.ticks() + BEFORE_ATTEMPTS : 0;
        Answer answer = Answer.UNKNOWN;
        for (long round = FIRST_ROUND; !answer.isSettled(); round = Math.min(2 * round, LONGEST_ROUND)) {
            boolean attempting = forward.mustFillEveryTarget() && work.ticks() >= attemptsBegin;
            double greedyShare = !complete ? 0 : attempting ? greedyShare(crew.size()) : 1;
            answer = playRound(round * greedyShare, round * (1 - greedyShare));
            if (!answer.isSettled() && round == LONGEST_ROUND) {
                answer = crew.recruitAndAsk();
            }
        }
        return answer;
    }

    /**
     * Single steps can cover a small level's positions; on a large one they drown, and only a plan helps. Spare cores
     * make attempts, which leaves this one more time for the searches that they cannot share.
     */
    private double greedyShare(int spareCores) {
        int squares = Bits.countCommon(forward.live(), forward.reversed().live());
        double digits = 0;
        for (int box = 0; box < forward.targetSquares().length; box++) {
            digits += StrictMath.log10(Math.max(squares - box, 1) / (box + 1.0));
        }
        double largeness = Math.max(0, Math.min((digits - SMALL_LEVEL) / (LARGE_LEVEL - SMALL_LEVEL), 1));
        double share = MOST_GREEDY_SHARE - largeness * (MOST_GREEDY_SHARE - LEAST_GREEDY_SHARE);
        return Math.min(1, share * (1 + spareCores));
    }

    private Answer playRound(double greedyTicks, double attemptTicks) {
        Answer answer = Answer.UNKNOWN;
        if (greedyTicks > 0 && forward.mustFillEveryTarget()) {
            greedyPulls = greedyPulls != null ? greedyPulls : new GreedySearch(pulling);
            answer = takeTurn(greedyPulls, greedyTicks * PULLING_SHARE_OF_GREEDY);
        }
        if (greedyTicks > 0 && !answer.isSettled()) {
            greedyPushes = greedyPushes != null ? greedyPushes : new GreedySearch(pushing);
            answer = takeTurn(greedyPushes, greedyTicks * (1 - PULLING_SHARE_OF_GREEDY));
        }
        if (attemptTicks > 0 && !answer.isSettled()) {
            attempts = attempts != null ? attempts : new Attempts(pushing, pulling, seed);
            answer = takeTurn(attempts, attemptTicks);
        }
        return answer;
    }

    private Answer takeTurn(Search search, double ticks) {
        Search.Status status = Search.Status.RUNNING;
        long end = work.ticks() + (long) ticks;
        while (status == Search.Status.RUNNING && !trail.hasSolution() && (work.ticks() < end || search.isOnARun())) {
            status = search.advance();
        }
        if (trail.hasSolution()) {
            return Answer.solved(trail.solution().toLurd(forward.board()), search.name());
        }
        return status == Search.Status.EXHAUSTED ? Answer.unsolvable(search.name()) : Answer.UNKNOWN;
    }
}
