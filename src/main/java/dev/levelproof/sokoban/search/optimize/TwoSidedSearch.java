package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.search.Bits;
import dev.levelproof.search.BucketQueue;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.geometry.WalkLengths;
import dev.levelproof.sokoban.board.problem.Matching;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.board.solution.Pushes;
import dev.levelproof.sokoban.deadlock.Pruner;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Dijkstra's search for the fewest moves from both ends at once: by pushes from the start, and by pulls from the solved
 * board. The level must have as many boxes as goals.
 *
 * <p>A layout's <i>height</i> is the sum, over its boxes, of the pushes to the nearest goal less the pushes from the
 * nearest starting square. A push lowers it by at most two. A visit's key is twice its length, plus the height that its
 * side has gained, so keys never fall along a way. On one solution, the keys of a forward visit and a later backward
 * visit add up to at most twice its length, less the drop in height from start to end.
 *
 * <p>Take a shortest solution. If the forward side has expanded one of its layouts and the backward side the next, then
 * whichever came second saw the other's visit, and the solution was found. If not, both queues still hold a visit of
 * it, in that order, so their lowest keys bound its length.
 *
 * <p>Of the {@link Mirrors mirror images} of a layout only the least is kept. They all have the same height.
 */
final class TwoSidedSearch implements Proof {
    private static final int FORWARD = 0;
    private static final int BACKWARD = 1;

    private final Board board;
    private final Work work;
    private final Side forward;
    private final Side backward;
    private final Visits visits;
    private final Mirrors mirrors;
    private final WalkLengths walks;
    private final long[] wanted;
    private final int drop;
    private final int firstBound;
    private int bound;
    private int lengthToBeat;
    private @Nullable Pushes shorter;

    /** The pruners must preserve the fewest moves. */
    TwoSidedSearch(Problem problem, Work work, Pruner ofPushes, Pruner ofPulls, int lengthToBeat) {
        this.work = work;
        this.lengthToBeat = lengthToBeat;
        board = problem.board();
        visits = new Visits(board.words(), work);
        mirrors = new Mirrors(problem);
        walks = new WalkLengths(board, work);
        wanted = board.newSet();
        int[] toGoal = stepsToTarget(problem);
        int[] toStart = stepsToTarget(problem.reversed());
        forward = new Side(FORWARD, problem, ofPushes, toGoal, toStart);
        backward = new Side(BACKWARD, problem.reversed(), ofPulls, toStart, toGoal);
        drop = forward.heightOf(board.boxes()) - forward.heightOf(board.goals());
        forward.begin(board.player());
        // A solution ends with a push, so beside a box.
        board.widen(board.goals(), wanted);
        for (int square : Bits.squares(wanted)) {
            if (board.isFloor(square) && !Bits.has(board.goals(), square)) {
                backward.begin(square);
            }
        }
        firstBound = forward.matching.cost(board.boxes(), board.player());
        bound = firstBound;
    }

    /** By square, the steps of a lone box whose player can get anywhere. A legal step lowers them by at most one. */
    private int[] stepsToTarget(Problem problem) {
        int[] steps = work.grow(new int[0], board.size());
        Arrays.fill(steps, board.size());
        int[] queue = Arrays.copyOf(problem.targetSquares(), board.size());
        int size = problem.targetSquares().length;
        Arrays.stream(problem.targetSquares()).forEach(target -> steps[target] = 0);
        for (int i = 0; i < size; i++) {
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                int step = board.step(direction);
                int box = queue[i] - step;
                if (board.isFloor(box)
                        && steps[box] == board.size()
                        && board.isFloor(problem.isForward() ? box - step : box + 2 * step)) {
                    steps[box] = steps[queue[i]] + 1;
                    queue[size++] = box;
                }
            }
        }
        work.spend(Cost.REROUTE_DISTANCES, board.size());
        return steps;
    }

    @Override
    public void beat(int length) {
        lengthToBeat = Math.min(lengthToBeat, length);
    }

    @Override
    public double progress() {
        return (double) (provedBound() - firstBound) / Math.max(1, lengthToBeat - firstBound);
    }

    @Override
    public int provedBound() {
        return Math.min(bound, lengthToBeat);
    }

    @Override
    public @Nullable Pushes shorter() {
        return shorter;
    }

    @Override
    public boolean advance() {
        bound = forward.open.isEmpty() || backward.open.isEmpty()
                ? lengthToBeat
                : Math.max(bound, (forward.open.lowestKey() + backward.open.lowestKey() + drop + 1) / 2);
        if (bound >= lengthToBeat) {
            return false;
        }
        (forward.queued <= backward.queued ? forward : backward).expandNext();
        return true;
    }

    private void meet(int visit, int other, int length) {
        boolean pushed = visits.side(visit) == FORWARD;
        // The way back to the start ends in some image of it, which the whole solution must be turned out of.
        for (int mirror = 0; mirror < mirrors.count(); mirror++) {
            Pushes pushes = new Pushes();
            if (trace(pushed ? visit : other, mirror, pushes) == board.player()) {
                pushes.reverseFrom(0);
                trace(pushed ? other : visit, mirror, pushes);
                shorter = pushes;
                lengthToBeat = length;
                return;
            }
        }
        throw new IllegalStateException("No image of the way leads back to the start");
    }

    /** Adds the pushes between a visit and its side's root, seen in a mirror; returns the root's player. */
    private int trace(int visit, int firstMirror, Pushes pushes) {
        int mirror = firstMirror;
        int at = visit;
        for (; visits.parent(at) != Visits.NONE; at = visits.parent(at)) {
            int player = visits.player(at);
            int back = mirrors.direction(mirror, player, Board.opposite(visits.direction(at)));
            if (visits.side(at) == FORWARD) {
                pushes.add(mirrors.square(mirror, player), Board.opposite(back));
            } else {
                pushes.add(mirrors.square(mirror, player) + board.step(back), back);
            }
            mirror = mirrors.compose(visits.mirror(at), mirror);
        }
        return mirrors.square(mirror, visits.player(at));
    }

    /** The search in one direction. */
    private final class Side {
        private final int side;
        private final Problem problem;
        private final Pruner pruner;
        private final Matching matching;
        private final Position position;
        private final BucketQueue open = new BucketQueue(work);

        /** By square, as this side sees it: the backward side's heights are the forward side's, negated. */
        private final int[] height;

        private int queued;

        Side(int side, Problem problem, Pruner pruner, int[] toTarget, int[] toOrigin) {
            this.side = side;
            this.problem = problem;
            this.pruner = pruner;
            matching = new Matching(problem, work);
            position = new Position(problem);
            height = work.grow(new int[0], board.size());
            Arrays.setAll(height, square -> toTarget[square] - toOrigin[square]);
        }

        int heightOf(long[] boxes) {
            return Arrays.stream(Bits.squares(boxes)).map(box -> height[box]).sum();
        }

        void begin(int player) {
            mirrors.load(problem.origins());
            enter(player, 0, Visits.NONE, 0, 0);
        }

        /** Enters the least image of the layout in hand, with each square that the player may then be on. */
        private void enter(int player, int length, int parent, int direction, int key) {
            for (int least = mirrors.least(); least != 0; least &= least - 1) {
                int mirror = Integer.numberOfTrailingZeros(least);
                int last = parent == Visits.NONE
                        ? 0
                        : Board.opposite(mirrors.direction(mirror, player, Board.opposite(direction)));
                int visit = visits.reach(
                        mirrors.image(mirror), mirrors.square(mirror, player), side, length, parent, last, mirror);
                if (visit != Visits.NONE) {
                    open.add(key, visit);
                    queued++;
                }
            }
        }

        void expandNext() {
            int key = open.lowestKey();
            int visit = (int) open.poll();
            queued--;
            if (visits.isClosed(visit)) {
                return;
            }
            visits.close(visit);
            work.countNode();
            work.spend(Cost.TWO_SIDED_NODE, board.words());
            int player = visits.player(visit);
            int moved = player + board.step(visits.direction(visit)) * (problem.isForward() ? 1 : -1);
            visits.loadBoxes(visit, position.boxes);
            position.settle(player, visits.parent(visit) == Visits.NONE ? Bits.NONE : moved);
            if (pruner.prunes(position)
                    || visits.length(visit) + matching.cost(position.boxes, player) >= lengthToBeat) {
                return;
            }
            measureWalks(visit);
            if (compareWithOthers(visit)) {
                queueSteps(visit, key);
            }
        }

        private void measureWalks(int visit) {
            Bits.clear(wanted);
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                int toPlayer = problem.motion().playerBefore(0, board.step(direction));
                for (int w = 0; w < wanted.length; w++) {
                    wanted[w] |= Bits.shifted(position.moves[direction], w, -toPlayer);
                }
            }
            for (int other = visits.firstOfLayout(visit); other != Visits.NONE; other = visits.next(other)) {
                Bits.add(wanted, visits.player(other));
            }
            Bits.and(wanted, position.region, wanted);
            walks.measure(position.player(), position.boxes, wanted, Integer.MAX_VALUE);
        }

        /**
         * Joins the visit to the other side's visits to its layout. Of two on one side, one is needless if walking over
         * from the other gets there as soon. Returns false if that is this one.
         */
        private boolean compareWithOthers(int visit) {
            int length = visits.length(visit);
            boolean needed = true;
            for (int other = visits.firstOfLayout(visit); other != Visits.NONE; other = visits.next(other)) {
                if (other == visit || !Bits.has(position.region, visits.player(other))) {
                    continue;
                }
                int walk = walks.lengthTo(visits.player(other));
                if (visits.side(other) != side) {
                    if (length + walk + visits.length(other) < lengthToBeat) {
                        meet(visit, other, length + walk + visits.length(other));
                    }
                } else if (length + walk <= visits.length(other)) {
                    visits.close(other);
                } else {
                    needed &= visits.length(other) + walk > length;
                }
            }
            return needed;
        }

        private void queueSteps(int visit, int key) {
            int length = visits.length(visit);
            mirrors.load(position.boxes);
            for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
                int step = board.step(direction);
                long[] movable = position.moves[direction];
                for (int box = Bits.first(movable); box != Bits.NONE; box = Bits.next(movable, box)) {
                    int moves = 1 + walks.lengthTo(problem.motion().playerBefore(box, step));
                    int player = problem.motion().playerAfter(box, step);
                    work.spend(Cost.TWO_SIDED_STEP, board.words(), Cost.MIRROR_IMAGE, 2L * mirrors.count());
                    mirrors.move(box, box + step);
                    enter(player, length + moves, visit, direction, key + 2 * moves + height[box + step] - height[box]);
                    mirrors.move(box + step, box);
                }
            }
        }
    }
}
