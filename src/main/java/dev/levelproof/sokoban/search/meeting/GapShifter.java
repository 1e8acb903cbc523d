package dev.levelproof.sokoban.search.meeting;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.BoxMoves;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.search.graph.SearchContext;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.search.strategy.Task;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/**
 * Moves a gap to an earlier or later moment of the solution that is taking shape. One side takes back its moves one by
 * one, and the other follows by playing each in reverse, so they still differ in the same boxes. A box that is shut in
 * at one moment often has a free way at another.
 */
final class GapShifter {
    private final Tuning tuning;
    private final SearchGraph graph;
    private final Work work;
    private final Gaps gaps;
    private final SplittableRandom random;
    private final Mover pusher;
    private final Mover puller;

    /** The position that a box is moved towards. */
    private final Position model;

    private record Mover(Position position, BoxMoves moves, Pruner pruner) {
        Mover(SearchContext context) {
            this(
                    new Position(context.problem()),
                    new BoxMoves(context.problem(), context.work()),
                    context.pruner(Pruning.ALL));
        }
    }

    GapShifter(Task task, Gaps gaps, SplittableRandom random) {
        tuning = task.tuning();
        this.gaps = gaps;
        this.random = random;
        graph = task.pushing().graph();
        work = task.work();
        pusher = new Mover(task.pushing());
        puller = new Mover(task.pulling());
        model = new Position(task.forward());
    }

    /** The first gap on the way that is narrower and {@code better}, or else a random one. */
    Gap shift(Gap gap, Motion retreating, Predicate<Gap> better) {
        List<Integer> way = graph.wayBackFrom(gap.side(retreating));
        int firstWidth = gaps.width(gap);
        Gap shifted = gap;
        Gap chosen = gap;
        double odds = 0;
        for (int node : way.subList(1, way.size())) {
            shifted = takeBack(shifted, retreating, node);
            int width = gaps.width(shifted);
            if (graph.hasSolution() || width > firstWidth + tuning.count(Parameter.SHIFT_MOST_WIDENING)) {
                break;
            }
            Gap narrowed = width > tuning.count(Parameter.SHIFT_WIDEST_FOR_DELIVERIES)
                    ? shifted
                    : deliver(deliver(shifted, Motion.PUSH), Motion.PULL);
            width = gaps.width(narrowed);
            if (graph.hasSolution() || (width < firstWidth && better.test(narrowed))) {
                return narrowed;
            }
            double own = StrictMath.pow(tuning.get(Parameter.SHIFT_ODDS_PER_BOX), width - firstWidth);
            odds += own;
            chosen = random.nextDouble() * odds < own ? narrowed : chosen;
        }
        return chosen;
    }

    private Gap takeBack(Gap gap, Motion retreating, int parent) {
        long[] before = graph.boxes(gap.side(retreating));
        graph.load(parent, model);
        int box = Bits.first(Bits.minus(before, model.boxes));
        Gap retreated = gap.with(retreating, parent);
        return box == Bits.NONE
                ? retreated
                : move(retreated, retreating.reversed(), box, Bits.minus(model.boxes, before));
    }

    /** Takes each misplaced box of one side that has a free way to where the other side has one. */
    private Gap deliver(Gap gap, Motion motion) {
        Gap narrowed = gap;
        graph.load(gap.side(motion.reversed()), model);
        for (int box : Bits.squares(gaps.misplaced(gap, motion))) {
            if (!graph.hasSolution()) {
                narrowed = move(narrowed, motion, box, gaps.misplaced(narrowed, motion.reversed()));
            }
        }
        return narrowed;
    }

    /**
     * Moves a box of one side to one of some squares if it can, with the player ending in the model's region if it can.
     */
    private Gap move(Gap gap, Motion motion, int box, long[] squares) {
        Mover mover = motion == Motion.PUSH ? pusher : puller;
        Position position = mover.position();
        BoxMoves moves = mover.moves();
        graph.load(gap.side(motion), position);
        position.findMoves();
        work.spend(Cost.MACRO_MOVE, squares.length);
        int stops = position.canMove(box) ? moves.generate(position, box) : 0;
        int chosen = Bits.NONE;
        for (int stop = 0; stop < stops; stop++) {
            if (Bits.has(squares, moves.square(stop))
                    && (chosen == Bits.NONE || (!endsWell(moves, chosen) && endsWell(moves, stop)))) {
                chosen = stop;
            }
        }
        if (chosen == Bits.NONE) {
            return gap;
        }
        position.carry(box, moves.square(chosen), moves.lastDirection(chosen));
        int node = graph.visit(position, gap.side(motion));
        return graph.isLost(node) || mover.pruner().prunes(position) ? gap : gap.with(motion, node);
    }

    private boolean endsWell(BoxMoves moves, int stop) {
        return Bits.has(model.region, moves.player(stop));
    }
}
