package dev.levelproof.sokoban.proof;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.OfferCounts;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.Step;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.EnumSet;
import java.util.Set;
import java.util.function.Consumer;

/**
 * A complete search of a {@link Relaxation}, by single steps. It takes the position with the least left to do first,
 * and among those the step that has been offered least often, which finds an easy relaxation's solution in few nodes.
 *
 * <p>A position is dropped if it holds a box more than one that has been seen: whatever solves it solves that one.
 */
final class RelaxedSearch {
    enum Status {
        OPEN,
        SOLVABLE,
        LOST
    }

    /** A room lets boxes in, which the argument for a PI-corral does not allow. */
    private static final Set<Pruning> ROOM_RULES =
            EnumSet.of(Pruning.DEAD_SQUARES, Pruning.SMALL_GROUPS, Pruning.FREEZE);

    private static final int OFFER_BITS = 12;

    private static final long SUBSUMED = 1;

    private final Problem problem;
    private final Board board;
    private final Work work;
    private final Pruner pruner;
    private final Pruner laterPruner;
    private final Relaxation relaxation;
    private final long[] zone;
    private final Position position;
    private final PositionTable seen;
    private final Subsumption subsumption;
    private final BucketQueue open;
    private final int[] distance;

    private final OfferCounts offers = new OfferCounts(OFFER_BITS);

    /** In a room: the targets that must be filled, and the squares outside from which a box may come in. */
    private final long[] wanted;

    private final long[] supply;
    private Status status = Status.OPEN;

    RelaxedSearch(Relaxation relaxation, PrunerFactory pruners, boolean learns) {
        this.relaxation = relaxation;
        Set<Pruning> rules = EnumSet.copyOf(relaxation.isRoom() ? ROOM_RULES : Pruning.CHEAP);
        pruner = pruners.pruner(rules, Guarantee.SOLVABILITY);
        if (learns) {
            rules.add(Pruning.KNOWN_PATTERNS);
            rules.add(Pruning.SEALED_CORRALS);
        }
        laterPruner = pruners.pruner(rules, Guarantee.SOLVABILITY);
        work = pruners.work();
        problem = relaxation.problem();
        board = problem.board();
        zone = relaxation.zone();
        position = new Position(problem);
        seen = new PositionTable(board.words(), work);
        subsumption = new Subsumption(problem, seen, work);
        open = new BucketQueue(work);
        wanted = board.newSet();
        supply = board.newSet();
        long[] ends = Bits.minus(problem.live(), zone);
        if (relaxation.isRoom()) {
            Bits.and(problem.targets(), zone, wanted);
            Bits.and(ends, problem.reversed().live(), supply);
        }
        Bits.or(ends, problem.targets(), ends);
        distance = problem.loneBox().distancesTo(problem.motion(), Bits.squares(ends));
        work.spend(Cost.RELAXATION_SETUP, board.size());
        for (int i = 0; i < relaxation.players().length && status == Status.OPEN; i++) {
            position.set(relaxation.boxes(), relaxation.players()[i]);
            visit();
        }
    }

    Relaxation relaxation() {
        return relaxation;
    }

    int size() {
        return seen.size();
    }

    /** Goes on until it has an answer, or has seen so many more positions. */
    Status run(int morePositions) {
        int end = seen.size() + morePositions;
        while (status == Status.OPEN && seen.size() < end) {
            if (open.isEmpty()) {
                status = Status.LOST;
            } else {
                play(open.poll());
            }
        }
        return status;
    }

    /** Gives the search's memory back to the budget. */
    void drop() {
        seen.drop();
        subsumption.drop();
        open.drop();
    }

    /** Once it is {@link Status#LOST}: the positions that it has proved lost, less those that hold another. */
    void forEachLost(Consumer<Position> action) {
        for (int node = 0; node < seen.size(); node++) {
            if (seen.tag(node) != SUBSUMED) {
                seen.loadPieces(node, position.boxes);
                position.settle(seen.player(node), Bits.NONE);
                action.accept(position);
            }
        }
    }

    private void play(long step) {
        int box = Step.box(step);
        int to = box + board.step(Step.direction(step));
        seen.loadPieces(Step.node(step), position.boxes);
        position.step(box, Step.direction(step));
        work.spend(Cost.RELAXATION_STEP, board.words());
        if (!Bits.has(zone, to)) {
            if (pruner.prunes(position)) {
                return;
            }
            Bits.remove(position.boxes, to);
            position.settle(position.player(), Bits.NONE);
        }
        visit();
    }

    private void visit() {
        int node = seen.size();
        if (seen.intern(position.boxes, position.regionId(), 0) != node) {
            return;
        }
        if (position.isFinal() && Bits.isSubset(wanted, position.boxes)) {
            status = Status.SOLVABLE;
        } else if (!relaxation.isRoom() && subsumption.holdsSeenPosition(position)) {
            seen.setTag(node, SUBSUMED);
        } else if (Bits.count(position.boxes) <= problem.targetSquares().length
                && !(node < problem.tuning().count(Parameter.RELAXATION_POSITIONS_BEFORE_LEARNING)
                                ? pruner
                                : laterPruner)
                        .prunes(position)) {
            work.countNode();
            queueSteps(node);
        }
    }

    private void queueSteps(int node) {
        int count = Bits.count(position.boxes);
        int tasks = count
                - Bits.countCommon(position.boxes, problem.targets())
                + Bits.count(wanted)
                - Bits.countCommon(wanted, position.boxes);
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            int step = board.step(direction);
            for (int w = 0; w < zone.length; w++) {
                long movable = position.moves[direction][w];
                if (supply[w] != 0) {
                    movable |= supply[w]
                            & Bits.shifted(zone, w, step)
                            & problem.motion().movable(w, step, position.region, position.free);
                }
                for (; movable != 0; movable &= movable - 1) {
                    int box = (w << 6) + Long.numberOfTrailingZeros(movable);
                    int tasksAfter = tasks - tasksAt(box) + tasksAt(box + step);
                    open.add(key(tasksAfter, count, box, direction), Step.of(node, box, direction));
                    work.spend(Cost.FRONTIER_ADD);
                }
            }
        }
    }

    /** What a box on a square adds to the work that is left. */
    private int tasksAt(int square) {
        if (!Bits.has(zone, square)) {
            return 0;
        }
        return Bits.has(wanted, square) ? -1 : Bits.has(problem.targets(), square) ? 0 : 1;
    }

    private int key(int tasks, int boxes, int box, int direction) {
        int doublings = offers.offer(((tasks * 4099 + boxes) * 70_001 + box) * Board.DIRECTIONS + direction);
        return problem.tuning().count(Parameter.RELAXATION_PENALTY_PER_TASK) * tasks
                + problem.tuning().count(Parameter.RELAXATION_PENALTY_PER_DOUBLING) * doublings
                + Math.min(
                                distance[box + board.step(direction)],
                                problem.tuning().count(Parameter.RELAXATION_FARTHEST))
                        / problem.tuning().count(Parameter.RELAXATION_SQUARES_PER_PENALTY);
    }
}
