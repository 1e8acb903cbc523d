package dev.levelproof.sokoban.difficulty;

import dev.levelproof.search.Bits;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.geometry.Flood;
import dev.levelproof.sokoban.board.problem.Position;
import java.util.Arrays;

/** The survey of a board of any size, with sets of squares as arrays. */
final class AnySizeSurvey extends Survey {
    private static final int FIRST_CAPACITY = 256;

    private final NaiveHeuristic heuristic;
    private final Board board;
    private final Flood flood;
    private final Position position;
    private final long[] regionAfter;
    /** Keyed by the boxes and a count of the positions before that have the same boxes. */
    private final PositionTable table;
    /** The player's region in each position. */
    private long[] regions;

    AnySizeSurvey(NaiveHeuristic heuristic, SurveyMemory memory) {
        super(heuristic, memory);
        this.heuristic = heuristic;
        board = heuristic.board();
        flood = heuristic.problem().flood();
        position = new Position(heuristic.problem());
        regionAfter = board.newSet();
        regions = new long[FIRST_CAPACITY * board.words()];
        table = new PositionTable(board.words(), Work.unlimited());
        position.set(board.boxes(), board.player());
        keepRegion(table.intern(position.boxes, 0, 0), position.region);
    }

    @Override
    void expand(int source) {
        table.loadPieces(source, position.boxes);
        Bits.andNot(board.floor(), position.boxes, position.free);
        System.arraycopy(regions, source * board.words(), position.region, 0, board.words());
        position.findMoves();
        for (int direction = 0; direction < Board.DIRECTIONS; direction++) {
            long[] movable = position.moves[direction];
            for (int from = Bits.first(movable); from != Bits.NONE; from = Bits.next(movable, from)) {
                int to = from + board.step(direction);
                Bits.move(position.free, to, from);
                if (!heuristic.isBlunder(to, position.free) && !addPush(source, numberAfter(from, to), from, to)) {
                    return;
                }
                Bits.move(position.free, from, to);
            }
        }
    }

    private int numberAfter(int from, int to) {
        Bits.move(position.boxes, from, to);
        int known = table.size();
        int target = numberWithPlayerAt(from, known);
        if (target == known) {
            floodAfter(from, to);
            keepRegion(target, regionAfter);
        }
        Bits.move(position.boxes, to, from);
        return target;
    }

    /** Most pushes lead to a known position, which this tells by its region, without a flood. */
    private int numberWithPlayerAt(int player, int known) {
        for (int twin = 0; ; twin++) {
            int number = table.intern(position.boxes, twin, 0);
            if (number == known || (regions[number * board.words() + (player >>> 6)] & 1L << player) != 0) {
                return number;
            }
        }
    }

    private void floodAfter(int from, int to) {
        if (Bits.has(position.region, to)) {
            flood.fill(from, position.boxes, regionAfter);
        } else {
            // The box has not entered the player's region, so that can only have grown.
            Bits.copy(position.region, regionAfter);
            Bits.add(regionAfter, from);
            flood.grow(position.boxes, regionAfter);
        }
    }

    private void keepRegion(int number, long[] region) {
        if (number * region.length == regions.length) {
            regions = Arrays.copyOf(regions, 2 * regions.length);
        }
        System.arraycopy(region, 0, regions, number * region.length, region.length);
    }
}
