package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.moves.MacroMove;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.tuning.MoveLog;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/**
 * Chooses which of a position's macro moves go into the {@link FeatureSpace}, and in what order they come out. An
 * {@link Advisor}'s pick that gains a better cell comes first, and the {@link MoveModel} orders the others.
 */
final class MoveQueuer {
    private static final Advisor[] ADVISORS = Advisor.values();
    /** A key has room for this, above the score. */
    private static final int MOST_WEIGHT = 511;

    private static final int RATING_PER_WEIGHT = 4;

    private final Tuning tuning;
    private final Board board;
    private final Work work;
    private final AttemptSettings settings;
    private final Position position;
    private final Scorer scorer;
    private final MoveModel model;
    private final FeatureSpace space;
    private final @Nullable MoveLog log;
    private final SplittableRandom random;
    private final Novelty movesOffered = new Novelty();
    private final Novelty adviceOffered = new Novelty();

    /** By cell, the squares to which its outliers have taken a box. */
    private final Map<Long, long[]> destinations = new HashMap<>();

    private final long[] nearestFirst;

    /** Each box's best moves. */
    private final Candidates favourites;

    /** Each box's best moves to squares that the cell has not tried, however bad they look. */
    private final Candidates outliers;

    private final Candidates[] advice = new Candidates[ADVISORS.length];
    private boolean canPack;

    /** For the moves of whatever {@code position} holds at the time. */
    MoveQueuer(
            AttemptHistory history,
            Problem aim,
            Plan plan,
            AttemptSettings settings,
            Position position,
            FeatureSpace space) {
        this.settings = settings;
        this.position = position;
        this.space = space;
        tuning = aim.tuning();
        board = aim.board();
        work = history.context().work();
        scorer = new Scorer(history, aim, plan, settings);
        model = new MoveModel(aim, work, plan.opens(), position);
        log = tuning.newMoveLog(plan.opens());
        random = new SplittableRandom(settings.salt());
        nearestFirst = new long[Bits.count(aim.origins())];
        favourites = new Candidates(tuning.count(Parameter.FESS_MOVES_PER_BOX));
        outliers = new Candidates(tuning.count(Parameter.FESS_OUTLIERS_PER_BOX));
        // These are never told of a new box, so each keeps as many as can be tried.
        Arrays.setAll(advice, unused -> new Candidates(tuning.count(Parameter.FESS_ADVICE_TRIES)));
    }

    @Nullable
    MoveLog log() {
        return log;
    }

    /** Measures the position. This comes before {@link #queueMoves}. */
    long score() {
        return scorer.score(position);
    }

    /**
     * Queues the moves of the position, which has a number among the {@link Expansions}.
     *
     * @param isPromising plays a move, and tells whether it leads somewhere new and not lost
     */
    void queueMoves(int number, Expansions.Expansion at, LongPredicate isPromising) {
        long cell = at.cell();
        long[] tried = destinations.computeIfAbsent(cell, unused -> board.newSet());
        gatherMoves(number, at.score(), tried);
        model.survey(at, scorer.nextSquare());
        space.open(cell);
        for (Candidates picks : advice) {
            followAdvice(picks, cell, isPromising);
        }
        int reach = Bits.count(position.region);
        for (int i = 0; i < favourites.size(); i++) {
            long move = favourites.move(i);
            int how = settings.contextOf(at.score(), favourites.score(i), reach) * Board.DIRECTIONS
                    + MacroMove.lastDirection(move);
            boolean fresh = movesOffered.add(cell, MacroMove.from(move), how);
            queue(favourites, i, fresh ? MoveModel.Reason.FAVOURITE : MoveModel.Reason.STALE_FAVOURITE);
        }
        for (int i = 0; i < outliers.size(); i++) {
            Bits.add(tried, MacroMove.to(outliers.move(i)));
            queue(outliers, i, MoveModel.Reason.OUTLIER);
        }
    }

    private void gatherMoves(int number, long score, long[] tried) {
        favourites.clear();
        outliers.clear();
        for (Candidates picks : advice) {
            picks.clear();
        }
        canPack = false;
        long enough = work.ticks() + tuning.ticks(Parameter.FESS_TICKS_PER_NODE);
        int movable = sortMovableBoxes(scorer.nextSquare());
        for (int i = 0; i < movable && (work.ticks() < enough || !canPack); i++) {
            int stops = scorer.lift(position, (int) nearestFirst[i]);
            for (int stop = 0; stop < stops; stop++) {
                offer(number, stop, score, !Bits.has(tried, scorer.squareOf(stop)));
            }
            favourites.nextBox();
            outliers.nextBox();
        }
    }

    private int sortMovableBoxes(int square) {
        int count = 0;
        for (int box = Bits.first(position.boxes); box != Bits.NONE; box = Bits.next(position.boxes, box)) {
            if (position.canMove(box)) {
                nearestFirst[count++] = (long) board.apart(box, square) << Integer.SIZE | box;
            }
        }
        Arrays.sort(nearestFirst, 0, count);
        return count;
    }

    private void offer(int number, int stop, long before, boolean isOutlier) {
        long atBest = scorer.roughScoreAt(stop);
        if (atBest >= before && !favourites.admits(atBest) && !(isOutlier && outliers.admits(atBest))) {
            return;
        }
        long after = atBest | scorer.tieBreaksAt(stop);
        long move = scorer.moveTo(stop, number);
        favourites.add(after, move);
        if (isOutlier) {
            outliers.add(after, move);
        }
        if (after < before) {
            canPack |= Advisor.PACKING.favours(before, after);
            for (int i = 0; i < ADVISORS.length; i++) {
                if (ADVISORS[i].favours(before, after)) {
                    advice[i].add(after, move);
                }
            }
        }
    }

    /** An advisor's pick is its best move that is promising. */
    private void followAdvice(Candidates picks, long cell, LongPredicate isPromising) {
        for (int pick = 0; pick < picks.size(); pick++) {
            long move = picks.move(pick);
            if (!isPromising.test(move)) {
                continue;
            }
            boolean fresh = adviceOffered.add(cell, MacroMove.from(move), MacroMove.to(move));
            if (settings.cell(picks.score(pick)) < cell) {
                space.add(picks.score(pick), move);
            } else {
                queue(picks, pick, fresh ? MoveModel.Reason.ADVICE : MoveModel.Reason.STALE_ADVICE);
            }
            return;
        }
    }

    private void queue(Candidates moves, int index, MoveModel.Reason reason) {
        long move = moves.move(index);
        int noise = ((random.nextInt() >>> Short.SIZE) * tuning.count(Parameter.FESS_RATING_NOISE)) >>> Short.SIZE;
        int weight = (model.rate(move, moves.score(index), reason) + noise) / RATING_PER_WEIGHT;
        space.add((long) Math.max(1, Math.min(weight, MOST_WEIGHT)) << Feature.BITS | moves.score(index), move);
        if (log != null) {
            log.queued(move, model.traits());
        }
    }
}
