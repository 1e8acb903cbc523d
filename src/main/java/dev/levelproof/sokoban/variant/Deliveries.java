package dev.levelproof.sokoban.variant;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.moves.BoxMoves;
import dev.levelproof.sokoban.board.solution.Pushes;
import java.util.stream.IntStream;

/** The macro moves of one box: its {@link BoxMoves} over the floor, and the pushes into a pit that can end them. */
final class Deliveries {
    private static final int AT_ORIGIN = -1;

    private final VariantProblem variant;
    private final Board board;
    private final Work work;
    private final BoxMoves moves;
    private final long[] obstacles;
    private final long[] region;
    private final long[] pitsReached;

    /** Takes one macro move. */
    interface Visitor {
        /** The box ends on a square, or in it; the separate areas of free floor become so many more, or fewer. */
        void accept(int to, int lastDirection, int pushes, int moreRegions);
    }

    Deliveries(VariantProblem variant, Work work) {
        this.variant = variant;
        this.work = work;
        board = variant.board();
        moves = new BoxMoves(variant.problem(), work);
        obstacles = board.newSet();
        region = board.newSet();
        pitsReached = board.newSet();
    }

    /** Visits the stops of a box whose first step the position allows, and the shortest way into each pit. */
    void visit(VariantPosition position, int box, Visitor visitor) {
        int stops = moves.generate(position.view, box);
        int sides = moves.sidesAt(box);
        Bits.clear(pitsReached);
        boolean anyPit = !Bits.isEmpty(position.pits);
        for (int stop = AT_ORIGIN; stop < stops; stop++) {
            int square = stop == AT_ORIGIN ? box : moves.square(stop);
            int pushes = stop == AT_ORIGIN ? 0 : moves.steps(stop);
            if (stop != AT_ORIGIN) {
                visitor.accept(square, moves.lastDirection(stop), pushes, moves.sidesAt(square) - sides);
            }
            for (int direction = 0; direction < Board.DIRECTIONS && anyPit; direction++) {
                int pit = square + board.step(direction);
                if (Bits.has(position.pits, pit)
                        && !Bits.has(pitsReached, pit)
                        && canGetBehind(position, box, stop, direction)) {
                    Bits.add(pitsReached, pit);
                    visitor.accept(pit, direction, pushes + 1, 1 - sides);
                }
            }
        }
        work.spend(Cost.SCORE_STOP, stops);
    }

    /** Appends the pushes of a macro move that is legal in the position. */
    void appendPushes(VariantPosition position, int box, int to, int lastDirection, Pushes pushes) {
        int last = to - board.step(lastDirection);
        if (last != box || !canGetBehind(position, box, AT_ORIGIN, lastDirection)) {
            position.view.findMoves();
            int stop = IntStream.range(0, moves.generate(position.view, box))
                    .filter(at -> moves.square(at) == last && canGetBehind(position, box, at, lastDirection))
                    .findFirst()
                    .orElseThrow();
            moves.appendPushes(stop, pushes);
        }
        pushes.add(last, lastDirection);
    }

    /** Whether, with the box at a stop, the player can walk to where it is pushed on in a direction. */
    private boolean canGetBehind(VariantPosition position, int box, int stop, int direction) {
        if (stop == AT_ORIGIN) {
            return Bits.has(position.view.region, box - board.step(direction));
        }
        if (moves.lastDirection(stop) == direction) {
            return true;
        }
        Bits.copy(position.view.boxes, obstacles);
        Bits.move(obstacles, box, moves.square(stop));
        variant.problem().flood().fill(moves.player(stop), obstacles, region);
        work.spend(Cost.GROUP_FLOOD, board.words());
        return Bits.has(region, moves.square(stop) - board.step(direction));
    }
}
