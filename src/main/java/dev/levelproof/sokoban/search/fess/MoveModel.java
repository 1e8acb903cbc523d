package dev.levelproof.sokoban.search.fess;

import dev.levelproof.search.Bits;
import dev.levelproof.search.OfferCounts;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.MacroMove;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;

/**
 * Rates how unlikely a macro move is to lie on the way to a feature search's next gain, by adding up a fitted weight
 * for each {@link MoveTrait}. It only puts moves in order.
 */
final class MoveModel {
    /** Why a move is queued. A move is stale if its cell has had one like it. */
    enum Reason {
        OUTLIER,
        STALE_FAVOURITE,
        FAVOURITE,
        STALE_ADVICE,
        ADVICE
    }

    private static final int CORRAL_RINGS = 4;
    private static final int RINGS = 6;
    private static final int OFFER_BITS = 15;
    private static final int NO_LAST_MOVE = MoveTrait.VALUES - 1;
    /** The coarse scale of distances. */
    private static final byte[] SCALE = {0, 1, 2, 3, 4, 4, 5, 5, 5, 6};

    private final Board board;
    private final Work work;
    private final Problem aim;
    private final int[] weights;
    private final OfferCounts offers = new OfferCounts(OFFER_BITS);
    // Each set holds the floor within as many steps of something as its index says.
    private final long[][] nearCorral;
    private final long[][] nearTarget;
    private final long[][] nearStray;

    // The position whose moves are rated.
    private final Position position;
    private long score;
    private long entryScore;
    private int cellHash;
    private int lastFrom;
    private int lastTo;

    // The traits and the sum of their weights: of the position, with those of a box, and with those of a move.
    private long positionTraits;
    private int positionSum;
    private int box;
    private boolean boxIsLoose;
    private long boxTraits;
    private int boxSum;
    private long traits;
    private int sum;

    /** For the moves of whatever {@code position} holds at the time. */
    MoveModel(Problem aim, Work work, boolean opens, Position position) {
        this.aim = aim;
        this.work = work;
        this.position = position;
        board = aim.board();
        weights = MoveWeights.of(opens);
        nearCorral = new long[CORRAL_RINGS][board.words()];
        nearTarget = new long[RINGS][board.words()];
        nearStray = new long[RINGS][board.words()];
    }

    /**
     * Turns to a new position.
     *
     * @param nextSquare the one that the plan fills next, or {@link Bits#NONE}
     */
    void survey(Expansions.Expansion at, int nextSquare) {
        score = at.score();
        entryScore = at.entryScore();
        cellHash = Long.hashCode(at.cell() * 0x9E3779B97F4A7C15L);
        lastFrom = at.move() == Expansions.NO_MOVE ? Bits.NONE : MacroMove.from(at.move());
        lastTo = MacroMove.to(at.move());
        box = Bits.NONE;
        Bits.andNot(position.free, position.region, nearCorral[0]);
        Bits.andNot(position.boxes, aim.targets(), nearStray[0]);
        Bits.andNot(aim.targets(), position.boxes, nearTarget[0]);
        if (nextSquare != Bits.NONE) {
            Bits.clear(nearTarget[0]);
            Bits.add(nearTarget[0], nextSquare);
        }
        spread(nearCorral);
        spread(nearTarget);
        spread(nearStray);
        traits = 0;
        sum = 0;
        put(MoveTrait.DEPTH, at.depth() < 4 ? at.depth() : doublings(2 * at.depth()));
        positionTraits = traits;
        positionSum = sum;
        work.spend(Cost.MODEL_POSITION, board.words());
    }

    /** The rating of a move that leads to a score; lower is better. The moves of one box should come together. */
    @SuppressWarnings("EnumOrdinal") // The weights are fitted again when the reasons change.
    int rate(long move, long after, Reason reason) {
        int from = MacroMove.from(move);
        int to = MacroMove.to(move);
        if (from != box) {
            turnTo(from);
        }
        traits = boxTraits;
        sum = boxSum;
        put(MoveTrait.REASON, reason.ordinal());
        put(MoveTrait.TO_DO_CHANGE, change(SearchFeatures.TO_DO, score, after));
        put(MoveTrait.REGIONS_CHANGE, change(SearchFeatures.REGIONS, score, after));
        put(MoveTrait.EULER_CHANGE, change(SearchFeatures.EULER, score, after));
        put(MoveTrait.STRANDED_CHANGE, change(SearchFeatures.STRANDED, score, after));
        put(MoveTrait.HOTSPOTS_CHANGE, change(SearchFeatures.HOTSPOTS, score, after));
        put(
                MoveTrait.TO_DO_SINCE_ENTRY,
                doublings(SearchFeatures.TO_DO.of(after) - SearchFeatures.TO_DO.of(entryScore)));
        put(MoveTrait.REGIONS_SINCE_ENTRY, change(SearchFeatures.REGIONS, entryScore, after));
        put(MoveTrait.EULER_SINCE_ENTRY, change(SearchFeatures.EULER, entryScore, after));
        put(MoveTrait.LENGTH, apart(from, to));
        put(MoveTrait.MOVE_OFFERS, offer(from, to));
        put(MoveTrait.DESTINATION, destination(to));
        put(MoveTrait.LOOSENESS, (boxIsLoose ? 1 : 0) + (position.isLoose(to) ? 2 : 0));
        work.spend(Cost.MODEL_MOVE);
        return sum;
    }

    /** The traits of the move that was rated last. */
    long traits() {
        return traits;
    }

    private void turnTo(int square) {
        box = square;
        boxIsLoose = position.isLoose(box);
        traits = positionTraits;
        sum = positionSum;
        put(MoveTrait.FROM_LAST_START, lastFrom == Bits.NONE ? NO_LAST_MOVE : apart(box, lastFrom));
        put(MoveTrait.FROM_LAST_END, lastFrom == Bits.NONE ? NO_LAST_MOVE : apart(box, lastTo));
        put(MoveTrait.FROM_CORRAL, ringsOutside(nearCorral, box));
        put(MoveTrait.FROM_TARGET, ringsOutside(nearTarget, box));
        put(MoveTrait.FROM_STRAY, ringsOutside(nearStray, box));
        int steps = 0;
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            steps |= Bits.has(position.moves[direction], box) ? 1 << direction : 0;
        }
        put(MoveTrait.BOX_OFFERS, offer(box, ~steps));
        boxTraits = traits;
        boxSum = sum;
    }

    @SuppressWarnings("EnumOrdinal") // The file of weights names the traits.
    private void put(MoveTrait trait, int value) {
        traits |= (long) value << (MoveTrait.BITS * trait.ordinal());
        sum += weights[trait.ordinal() * MoveTrait.VALUES + value];
    }

    private int destination(int to) {
        if (to == lastFrom) {
            return 1;
        }
        return Bits.has(aim.targets(), to) ? 2 : Bits.has(position.region, to) ? 0 : 3;
    }

    private int offer(int first, int second) {
        return offers.offer((cellHash + first) * 0x2545F491 + second);
    }

    private void spread(long[][] rings) {
        for (int i = 1; i < rings.length; i++) {
            board.widen(rings[i - 1], rings[i]);
            Bits.and(rings[i], board.floor(), rings[i]);
        }
    }

    private static int ringsOutside(long[][] rings, int square) {
        int outside = 0;
        for (long[] ring : rings) {
            outside += (int) (~ring[square >>> 6] >>> square) & 1;
        }
        return outside;
    }

    private int apart(int first, int second) {
        return SCALE[Math.min(board.apart(first, second), SCALE.length - 1)];
    }

    private static int change(Feature feature, long before, long after) {
        return Math.max(0, Math.min(3 + feature.of(after) - feature.of(before), MoveTrait.VALUES - 1));
    }

    private static int doublings(int count) {
        return Math.min(Integer.SIZE - Integer.numberOfLeadingZeros(Math.max(0, count)), MoveTrait.VALUES - 1);
    }
}
