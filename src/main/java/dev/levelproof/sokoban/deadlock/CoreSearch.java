package dev.levelproof.sokoban.deadlock;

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
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Searches a position's core (see {@link LooseBoxes}) by single steps, to prove that it never comes apart. Whenever
 * boxes come loose or escape, they are taken off the board, and the smaller core is searched first, as a new
 * <i>stage</i>. So a sound position melts away in a few dozen steps, and a lost one down to the boxes at fault.
 *
 * <p>Fewer boxes only make a position easier, and giving up only misses a proof: nothing but running dry counts as one.
 */
final class CoreSearch {
    private static final int OFFER_BITS = 9;
    private static final int MOST_REMEMBERED_WORDS = 1 << 19;
    private static final int MOST_STAGES = 32;
    private static final long LOST = 1;
    /** A position's tag is the square of the box that moved, above the steps that this box has taken in a row. */
    private static final int RUN_BITS = 8;

    private final Board board;
    private final Work work;

    // The rules that call a position lost, and those that take moves out, which only a position that is expanded needs.
    private final Pruner refuter;
    private final Pruner mover;

    private final Predicate<Position> isKnownLost;
    private final Predicate<Position> isEnd;
    private final int stepsToEscape;
    private final LooseBoxes looseBoxes;
    private final Position position;
    private final List<Stage> stages = new ArrayList<>();
    /** The cores that have begun a stage, in all searches without a scope and in the present one with. */
    private final PositionTable remembered;

    private final PositionTable triedNow;
    private final long[] escaped;
    private final long[] lostBoxes;
    private final long[] lostRegion;
    private final long[] touched;
    private final Scope whole;

    // The search that is under way.
    private Scope scope;
    private @Nullable List<Layout> seen;
    private int nodesLeft;

    /**
     * Which boxes a search keeps on the board.
     *
     * @param kept a box on these squares stays though it is loose
     * @param isWindow whether a box escapes by leaving those squares; otherwise it does so by going some way at one go
     * @param fixed boxes that do not move, all of which are on kept squares
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    record Scope(long[] kept, boolean isWindow, long[] fixed) {}

    /** A position that a search has passed through. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    record Layout(long[] boxes, int player) {}

    private final class Stage {
        final PositionTable table = new PositionTable(board.words(), work);
        final BucketQueue open = new BucketQueue(work);
        final OfferCounts offers = new OfferCounts(OFFER_BITS);
        final long[] boxes = board.newSet();
        final long[] region = board.newSet();
    }

    /**
     * A search that prunes by some rules.
     *
     * @param isKnownLost is not asked of the first position, so that the proof of a known pattern can be repeated
     * @param isEnd whether a position is as good as solved
     */
    CoreSearch(PrunerFactory pruners, Set<Pruning> rules, Predicate<Position> isKnownLost, Predicate<Position> isEnd) {
        Problem problem = pruners.problem();
        this.isKnownLost = isKnownLost;
        work = pruners.work();
        Set<Pruning> refuting = EnumSet.copyOf(rules);
        Set<Pruning> moving = EnumSet.of(Pruning.DEAD_SQUARES);
        if (refuting.remove(Pruning.PI_CORRAL)) {
            moving.add(Pruning.PI_CORRAL);
        }
        refuting.remove(Pruning.DEAD_SQUARES);
        refuter = pruners.pruner(refuting, Guarantee.SOLVABILITY);
        mover = pruners.pruner(moving, Guarantee.SOLVABILITY);
        this.isEnd = isEnd;
        board = problem.board();
        stepsToEscape = problem.tuning().count(Parameter.CORE_STEPS_TO_ESCAPE);
        looseBoxes = new LooseBoxes(board, work);
        position = new Position(problem);
        remembered = new PositionTable(board.words(), work);
        triedNow = new PositionTable(board.words(), work);
        escaped = board.newSet();
        lostBoxes = board.newSet();
        lostRegion = board.newSet();
        touched = board.newSet();
        whole = new Scope(board.newSet(), false, board.newSet());
        scope = whole;
    }

    /** The scope that keeps no box. Only under this one is a core that has been searched before not searched again. */
    Scope whole() {
        return whole;
    }

    boolean provesLost(Position first, Scope within, int mostNodes) {
        seen = null;
        return search(first, within, mostNodes);
    }

    /** The same, listing positions of which every one that can follow the first holds one, unless it is pruned. */
    boolean provesLost(Position first, Scope within, int mostNodes, List<Layout> into) {
        seen = into;
        return search(first, within, mostNodes);
    }

    /** After a proof: those of the first position's boxes that are lost by themselves. The next search changes them. */
    long[] lostBoxes() {
        return lostBoxes;
    }

    /** The squares that the last search moved a box from or to. */
    long[] touched() {
        return touched;
    }

    /** What the last search left of its nodes. */
    int nodesLeft() {
        return nodesLeft;
    }

    private boolean search(Position first, Scope within, int mostNodes) {
        if (remembered.size() > MOST_REMEMBERED_WORDS / board.words()) {
            remembered.clear();
        }
        triedNow.clear();
        Bits.clear(touched);
        scope = within;
        nodesLeft = mostNodes;
        position.copy(first);
        looseBoxes.removeFrom(position, scope.kept());
        return isLost(0);
    }

    /** Searches the position at hand as a new stage. A core that was given up on is not tried again. */
    @SuppressWarnings("ReferenceEquality") // Scopes hold arrays, and are never compared by value.
    private boolean isLost(int depth) {
        if (isEnd.test(position) || depth == MOST_STAGES) {
            return false;
        }
        PositionTable tried = scope == whole && seen == null ? remembered : triedNow;
        work.spend(Cost.CORE_LOOKUP, board.words());
        int known = tried.size();
        int core = tried.intern(position.boxes, position.regionId(), 0);
        if (core < known) {
            return tried.tag(core) == LOST && blame(position.boxes, position.region);
        }
        if (!runsDry(begin(depth), depth)) {
            return false;
        }
        tried.setTag(core, LOST);
        return true;
    }

    private Stage begin(int depth) {
        if (depth == stages.size()) {
            stages.add(new Stage());
        }
        Stage stage = stages.get(depth);
        Bits.copy(position.boxes, stage.boxes);
        Bits.copy(position.region, stage.region);
        stage.table.clear();
        stage.open.clear();
        stage.offers.clear();
        work.spend(Cost.CORE_STAGE);
        stage.table.intern(position.boxes, position.regionId(), 0);
        // A later stage begins with a part of a position that has passed the rules.
        if (depth > 0 || !refuter.refutes(position)) {
            queueSteps(stage, 0);
        }
        return stage;
    }

    private boolean runsDry(Stage stage, int depth) {
        while (!stage.open.isEmpty()) {
            int node = stage.table.size();
            int run = play(stage, stage.open.poll());
            if (stage.table.intern(position.boxes, position.regionId(), (long) position.moved() << RUN_BITS | run)
                    < node) {
                continue;
            }
            if (--nodesLeft < 0) {
                return false;
            }
            if (refuter.refutes(position) || isKnownLost.test(position)) {
                continue;
            }
            if (!comesApart(run) && !isEnd.test(position)) {
                queueSteps(stage, node);
            } else if (!isLost(depth + 1)) {
                return false;
            } else if (Bits.isSubset(lostBoxes, stage.boxes) && Bits.isSubset(stage.region, lostRegion)) {
                // The boxes at fault have not moved in this stage, so its other steps cannot help.
                return true;
            }
        }
        return blame(stage.boxes, stage.region);
    }

    /** Returns how many steps in a row the box has now taken. */
    private int play(Stage stage, long step) {
        int box = Step.box(step);
        stage.table.loadPieces(Step.node(step), position.boxes);
        position.step(box, Step.direction(step));
        Bits.add(touched, box);
        Bits.add(touched, position.moved());
        work.spend(Cost.CORE_STEP, board.words());
        long tag = stage.table.tag(Step.node(step));
        return tag >>> RUN_BITS == box ? Math.min((int) tag & (1 << RUN_BITS) - 1, stepsToEscape) + 1 : 1;
    }

    /** Takes away the boxes that have escaped or come loose, and tells whether there were any. */
    private boolean comesApart(int run) {
        int moved = position.moved();
        boolean escapes = scope.isWindow() ? !Bits.has(scope.kept(), moved) : run >= stepsToEscape;
        if (escapes) {
            Bits.add(escaped, moved);
            position.remove(escaped);
            Bits.remove(escaped, moved);
        }
        return looseBoxes.removeFrom(position, scope.kept()) || escapes;
    }

    private boolean blame(long[] boxes, long[] region) {
        Bits.copy(boxes, lostBoxes);
        Bits.copy(region, lostRegion);
        return true;
    }

    /** A step that is new goes first, so each is first tried after as few others as it needs. */
    private void queueSteps(Stage stage, int node) {
        if (mover.prunes(position)) {
            return;
        }
        if (seen != null) {
            seen.add(new Layout(position.boxes.clone(), position.player()));
        }
        long[] fixed = scope.fixed();
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            for (int w = 0; w < fixed.length; w++) {
                for (long rest = position.moves[direction][w] & ~fixed[w]; rest != 0; rest &= rest - 1) {
                    int box = (w << 6) + Long.numberOfTrailingZeros(rest);
                    stage.open.add(
                            stage.offers.offer(box * Board.DIRECTIONS + direction), Step.of(node, box, direction));
                }
            }
        }
    }
}
