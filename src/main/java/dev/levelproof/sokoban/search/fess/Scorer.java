package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.BoxMoves;
import dev.levelproof.sokoban.board.moves.MacroMove;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;

/** Measures a position against a plan, and then each macro move from it by what that one box changes. */
final class Scorer {
    private final Work work;
    private final Plan plan;
    private final Hotspots hotspots;
    private final AttemptSettings settings;
    private final BoxMoves moves;
    private final Connectivity connectivity;

    /** The boxes that the plan has not placed yet. */
    private final long[] loose;

    /** For the squares that have been counted in this position, the pairs that a box there makes with those. */
    private final int[] pairsBySquare;

    private final long[] counted;

    private int progress;
    private int pairs;
    private int distance;
    private int box;
    private boolean wasLoose;
    private int pairsOfOthers;
    private int reached;

    Scorer(AttemptHistory history, Problem aim, Plan plan, AttemptSettings settings) {
        this.plan = plan;
        this.settings = settings;
        work = history.context().work();
        hotspots = history.hotspots();
        moves = new BoxMoves(aim, work);
        connectivity = new Connectivity(history.problem().board(), work, moves);
        loose = aim.board().newSet();
        counted = aim.board().newSet();
        pairsBySquare = new int[aim.board().size()];
    }

    long score(Position position) {
        connectivity.survey(position);
        plan.lift(position, Bits.NONE);
        progress = plan.progress();
        Bits.andNot(position.boxes, plan.layout(progress), loose);
        pairs = hotspots.pairsAmong(loose);
        Bits.clear(counted);
        distance = 0;
        for (int square = Bits.first(position.boxes); square != Bits.NONE; square = Bits.next(position.boxes, square)) {
            distance += plan.distance(square);
        }
        return roughScore(progress, connectivity.regions(), plan.stranded(progress, Bits.NONE), connectivity.euler())
                | tieBreaks(pairs, distance);
    }

    /** The square that the plan fills next after the position that was scored, or {@link Bits#NONE}. */
    int nextSquare() {
        return plan.nextSquare(progress);
    }

    /** Turns to one box of the position that was scored, and returns the number of its stops. */
    int lift(Position position, int lifted) {
        box = lifted;
        plan.lift(position, box);
        wasLoose = Bits.has(loose, box);
        pairsOfOthers = pairs - (wasLoose ? pairsAt(box) : 0);
        int stops = moves.generate(position, box);
        connectivity.lift(box);
        work.spend(Cost.PLAN_STAGE, plan.length(), Cost.SCORE_STOP, stops);
        return stops;
    }

    long moveTo(int stop, int node) {
        return MacroMove.of(node, box, moves.square(stop), moves.lastDirection(stop));
    }

    int squareOf(int stop) {
        return moves.square(stop);
    }

    /** The score at a stop without its last two fields, which most stops do not need. */
    long roughScoreAt(int stop) {
        int to = moves.square(stop);
        reached = plan.progressWith(to, moves.player(stop));
        return roughScore(
                reached, connectivity.regionsAt(stop), plan.stranded(reached, to), connectivity.eulerAt(stop));
    }

    /**
     * Those fields, straight after {@link #roughScoreAt}. The steps taken count as distance, so that of two like moves
     * the one without a detour wins.
     */
    long tieBreaksAt(int stop) {
        int to = moves.square(stop);
        int own = Bits.has(plan.layout(reached), to) ? 0 : pairsAt(to) - (wasLoose ? hotspots.pairsOf(to, box) : 0);
        return tieBreaks(
                pairsOfOthers + own,
                distance - plan.distance(box) + plan.distance(to) + moves.steps(stop) + settings.jitter(box, to));
    }

    private int pairsAt(int square) {
        if (!Bits.has(counted, square)) {
            Bits.add(counted, square);
            pairsBySquare[square] = hotspots.pairsWith(square, loose);
        }
        return pairsBySquare[square];
    }

    private static long roughScore(int progress, int regions, int stranded, int euler) {
        return SearchFeatures.TO_DO.inverse(progress)
                | SearchFeatures.REGIONS.field(regions)
                | SearchFeatures.STRANDED.field(stranded)
                | SearchFeatures.EULER.centred(euler);
    }

    private static long tieBreaks(int pairs, int distance) {
        return SearchFeatures.HOTSPOTS.field(pairs) | SearchFeatures.DISTANCE.centred(distance);
    }
}
