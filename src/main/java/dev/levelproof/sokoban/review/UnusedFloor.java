package dev.levelproof.sokoban.review;

import dev.levelproof.level.Finding;
import dev.levelproof.level.Severity;
import dev.levelproof.level.Solution;
import dev.levelproof.level.rule.OptIn;
import dev.levelproof.level.rule.Rule;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.geometry.Flood;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/**
 * Walls up the bare floor square by square, from the farthest from any box or goal inwards, and keeps each wall that
 * costs no push. The order is the level's own, so the walls do not depend on the solution that the search began with.
 */
final class UnusedFloor {
    static final Rule RULE = new Rule(
            "unused-floor",
            Severity.NOTE,
            "Four or more connected squares can all become walls, and the fewest pushes stay the same.",
            "Close any shortcut first. Then wall the squares up or give them a purpose, unless they are there to"
                    + " mislead or for the look.",
            OptIn.REVIEW);

    private static final int FEWEST_SQUARES = 4;

    private final Board board;
    private final Flood flood;

    private UnusedFloor(Board board) {
        this.board = board;
        flood = new Flood(board);
    }

    /**
     * A finding for each area, the largest first. They can all be walled up at once, and the first has the solution
     * that proves it.
     */
    static List<Finding> inspect(List<String> rows, Solution.Moves fewest, Supplier<PushSearch> searches) {
        Board board = Board.of(rows);
        UnusedFloor floor = new UnusedFloor(board);
        AddedWalls walls = new AddedWalls(rows, board, fewest);
        long[] unused = floor.wallUp(walls, searches.get(), false).clone();
        if (floor.areasOf(unused).isEmpty()) {
            return List.of();
        }
        // Of two ways that are equally good, each order keeps another. Neither is unused.
        Bits.and(unused, floor.wallUp(new AddedWalls(rows, board, fewest), searches.get(), true), unused);
        List<Finding> findings = floor.areasOf(unused).stream()
                .map(board::cells)
                .sorted(Comparator.comparingInt(cells -> -cells.size()))
                .map(cells -> RULE.finding(
                        cells.size() + " connected squares, the first at " + cells.get(0)
                                + ", can all be walls, and the fewest pushes are still " + fewest.pushes(),
                        cells))
                .collect(Collectors.toCollection(ArrayList::new));
        if (!findings.isEmpty()) {
            findings.set(0, findings.get(0).withSolution(walls.solution().lurd()));
        }
        return findings;
    }

    /** Squares that are equally far are taken in reading order, or backwards. */
    private long[] wallUp(AddedWalls walls, PushSearch search, boolean backwards) {
        long[] pieces = board.newSet();
        Bits.or(board.boxes(), board.goals(), pieces);
        long[] possible = Bits.minus(board.floor(), pieces);
        Bits.remove(possible, board.player());
        for (long[] ring : ringsAround(pieces)) {
            int[] squares = Bits.squares(ring);
            for (int i = 0; i < squares.length; i++) {
                int square = squares[backwards ? squares.length - 1 - i : i];
                // A square that cannot be part of an area worth telling is not worth a search.
                if (Bits.has(possible, square)
                        && !(isWorthTelling(areaAround(square, possible)) && walls.addIfSpare(square, search))) {
                    Bits.remove(possible, square);
                }
            }
        }
        return walls.confirmed();
    }

    /** The other squares by their distance from these, the farthest first. */
    private List<long[]> ringsAround(long[] squares) {
        List<long[]> rings = new ArrayList<>();
        long[] inside = squares;
        while (!Bits.isSubset(board.floor(), inside)) {
            long[] wider = board.newSet();
            board.widen(inside, wider);
            Bits.and(wider, board.floor(), wider);
            rings.add(0, Bits.minus(wider, inside));
            inside = wider;
        }
        return rings;
    }

    private static boolean isWorthTelling(long[] area) {
        return Bits.count(area) >= FEWEST_SQUARES;
    }

    /** The connected parts that are worth telling. */
    private List<long[]> areasOf(long[] squares) {
        List<long[]> areas = new ArrayList<>();
        for (long[] left = squares; !Bits.isEmpty(left); ) {
            long[] area = areaAround(Bits.first(left), left);
            if (isWorthTelling(area)) {
                areas.add(area);
            }
            left = Bits.minus(left, area);
        }
        return areas;
    }

    private long[] areaAround(int square, long[] among) {
        long[] area = board.newSet();
        flood.fill(square, Bits.minus(board.floor(), among), area);
        return area;
    }
}
