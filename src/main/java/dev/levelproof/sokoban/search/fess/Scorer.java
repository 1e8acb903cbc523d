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

    /** The boxes that the plan has not placed yet, less the one whose moves are being scored. */
    private final long[] loose;

    private int progress;
    private int pairs;
    private int distance;
    private int box;
    private int pairsOfOthers;

    Scorer(AttemptHistory history, Problem aim, Plan plan, AttemptSettings settings) {
        this.plan = plan;
        this.settings = settings;
        work = history.context().work();
        hotspots = history.hotspots();
        moves = new BoxMoves(aim, work);
        connectivity = new Connectivity(history.problem().board(), work, moves);
        loose = history.problem().board().newSet();
    }

    long score(Position position) {
        connectivity.survey(position);
        plan.lift(position, Bits.NONE);
        progress = plan.progress();
        Bits.andNot(position.boxes, plan.layout(progress), loose);
        pairs = hotspots.pairsAmong(loose);
        distance = 0;
        for (int square = Bits.first(position.boxes); square != Bits.NONE; square = Bits.next(position.boxes, square)) {
            distance += plan.distance(square);
        }
        return score(
                progress,
                connectivity.regions(),
                plan.stranded(progress, Bits.NONE),
                connectivity.euler(),
                pairs,
                distance);
    }

    /** The square that the plan fills next after the position that was scored, or {@link Bits#NONE}. */
    int nextSquare() {
        return plan.nextSquare(progress);
    }

    /** Turns to one box of the position that was scored, and returns the number of its stops. */
    int lift(Position position, int lifted) {
        box = lifted;
        plan.lift(position, box);
        Bits.andNot(position.boxes, plan.layout(progress), loose);
        boolean wasLoose = Bits.has(loose, box);
        Bits.remove(loose, box);
        pairsOfOthers = pairs - (wasLoose ? hotspots.pairsWith(box, loose) : 0);
        int stops = moves.generate(position, box);
        connectivity.lift(box);
        work.spend(Cost.PLAN_STAGE, plan.length(), Cost.SCORE_STOP, stops);
        return stops;
    }

    long moveTo(int stop, int node) {
        return MacroMove.of(node, box, moves.square(stop), moves.lastDirection(stop));
    }

    /** The steps taken count as distance, so that of two like moves the one without a detour wins. */
    long scoreAt(int stop) {
        int to = moves.square(stop);
        int reached = plan.progressWith(to, moves.player(stop));
        return score(
                reached,
                connectivity.regionsAt(stop),
                plan.stranded(reached, to),
                connectivity.eulerAt(stop),
                pairsOfOthers + (Bits.has(plan.layout(reached), to) ? 0 : hotspots.pairsWith(to, loose)),
                distance - plan.distance(box) + plan.distance(to) + moves.steps(stop) + settings.jitter(box, to));
    }

    private static long score(int progress, int regions, int stranded, int euler, int pairs, int distance) {
        return SearchFeatures.TO_DO.inverse(progress)
                | SearchFeatures.REGIONS.field(regions)
                | SearchFeatures.STRANDED.field(stranded)
                | SearchFeatures.EULER.centred(euler)
                | SearchFeatures.HOTSPOTS.field(pairs)
                | SearchFeatures.DISTANCE.centred(distance);
    }
}
