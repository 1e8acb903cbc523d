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
    private final Novelty outliersOffered = new Novelty();
    private final long[] nearestFirst;

    /** Each box's best moves. */
    private final Candidates favourites = new Candidates();

    /** Each box's best moves to squares that the cell has not tried, however bad they look. */
    private final Candidates outliers = new Candidates();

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
        Arrays.setAll(advice, unused -> new Candidates());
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
        gatherMoves(number, at.score(), cell);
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
            outliersOffered.add(cell, Novelty.ANYWHERE, MacroMove.to(outliers.move(i)));
            queue(outliers, i, MoveModel.Reason.OUTLIER);
        }
    }

    private void gatherMoves(int number, long score, long cell) {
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
                offer(scorer.moveTo(stop, number), score, scorer.scoreAt(stop), cell);
            }
            favourites.keepBestOfBox(tuning.count(Parameter.FESS_MOVES_PER_BOX));
            outliers.keepBestOfBox(tuning.count(Parameter.FESS_OUTLIERS_PER_BOX));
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

    private void offer(long move, long before, long after, long cell) {
        favourites.add(after, move);
        if (!outliersOffered.has(cell, Novelty.ANYWHERE, MacroMove.to(move))) {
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
        for (int tries = 0; tries < tuning.count(Parameter.FESS_ADVICE_TRIES) && picks.size() > 0; tries++) {
            int pick = picks.best();
            long move = picks.move(pick);
            if (!isPromising.test(move)) {
                picks.remove(pick);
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
