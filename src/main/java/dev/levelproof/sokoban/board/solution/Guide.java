package dev.levelproof.sokoban.board.solution;

import dev.levelproof.level.Cell;
import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.geometry.Walks;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/**
 * The solution of an earlier version of a level, laid over the board as it is now. The moves alone tell where the
 * earlier boxes started and ended and which squares were floor, so they also tell where the level was edited.
 *
 * <p>A guide only orders searches. It may be wrong, and nothing is concluded from it.
 */
public final class Guide {
    private static final int MOST_LAYOUTS = 800;
    private static final long MOST_ALIGNMENT_TRIES = 4_000_000;

    /** Moving one box or goal changes two cells. Any more conflicts suggest that the moves began elsewhere. */
    private static final int CONFLICTS_OF_ONE_EDIT = 2;

    private final Board board;

    /** The moves, with every push in upper case. */
    private final String lurd;

    private final Trace trace;
    private final Cell start;

    /**
     * The boxes between two moves of a box.
     *
     * @param playerBefore where the player stands on arriving, or {@link Bits#NONE} if that is no floor any more
     * @param playerAfter likewise, where the player stands for the next push
     */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    public record Layout(long[] boxes, int playerBefore, int playerAfter) {}

    /** What the moves show by themselves, in cells counted from where the player starts. */
    private record Trace(Set<Cell> floor, Set<Cell> firstBoxes, Set<Cell> lastBoxes) {
        static Trace of(String lurd) {
            Cell player = new Cell(0, 0);
            Trace trace = new Trace(new HashSet<>(List.of(player)), new HashSet<>(), new HashSet<>());
            for (int i = 0; i < lurd.length(); i++) {
                player = next(player, lurd.charAt(i));
                trace.floor.add(player);
                if (Character.isUpperCase(lurd.charAt(i))) {
                    if (!trace.lastBoxes.remove(player)) {
                        trace.firstBoxes.add(player);
                    }
                    trace.lastBoxes.add(next(player, lurd.charAt(i)));
                    trace.floor.add(next(player, lurd.charAt(i)));
                }
            }
            return trace;
        }
    }

    private Guide(Board board, String lurd, Trace trace, Cell start) {
        this.board = board;
        this.lurd = lurd;
        this.trace = trace;
        this.start = start;
    }

    /** Empty if the moves have too little to do with this board. */
    public static Optional<Guide> of(Board board, String moves) {
        String lurd = withPushesMarked(board, moves);
        Trace trace = Trace.of(lurd);
        Guide best = new Guide(board, lurd, trace, board.cell(board.player()));
        int fewest = best.countMisfits(Integer.MAX_VALUE);
        boolean affordable = (long) board.size() * trace.floor().size() <= MOST_ALIGNMENT_TRIES;
        if (fewest > CONFLICTS_OF_ONE_EDIT && affordable) {
            for (Cell start : board.cells(board.floor())) {
                Guide shifted = new Guide(board, lurd, trace, start);
                int misfits = shifted.countMisfits(fewest);
                best = misfits < fewest ? shifted : best;
                fewest = Math.min(fewest, misfits);
            }
        }
        boolean fits = !trace.firstBoxes().isEmpty()
                && fewest <= CONFLICTS_OF_ONE_EDIT + trace.firstBoxes().size();
        return fits ? Optional.of(best) : Optional.empty();
    }

    /** Some programs write all moves in one case. Those are played from this board's start, through any wall. */
    private static String withPushesMarked(Board board, String moves) {
        StringBuilder lurd = new StringBuilder();
        moves.chars().filter(move -> Walks.direction((char) move) >= 0).forEach(lurd::appendCodePoint);
        if (lurd.chars().anyMatch(Character::isUpperCase) && lurd.chars().anyMatch(Character::isLowerCase)) {
            return lurd.toString();
        }
        Set<Cell> boxes = new HashSet<>(board.cells(board.boxes()));
        Cell player = board.cell(board.player());
        for (int i = 0; i < lurd.length(); i++) {
            char move = lurd.charAt(i);
            player = next(player, move);
            boolean pushes = boxes.remove(player);
            if (pushes) {
                boxes.add(next(player, move));
            }
            lurd.setCharAt(i, pushes ? Character.toUpperCase(move) : Character.toLowerCase(move));
        }
        return lurd.toString();
    }

    private static Cell next(Cell cell, char move) {
        int direction = Walks.direction(move);
        return direction % 2 == 0
                ? new Cell(cell.row() + direction - 1, cell.col())
                : new Cell(cell.row(), cell.col() + 2 - direction);
    }

    private int countMisfits(int enough) {
        int misfits = 0;
        for (Cell cell : trace.floor()) {
            if (!fits(cell) && ++misfits >= enough) {
                break;
            }
        }
        return misfits;
    }

    private boolean fits(Cell offset) {
        int square = square(offset);
        return square != Bits.NONE
                && Bits.has(board.boxes(), square) == trace.firstBoxes().contains(offset)
                && Bits.has(board.goals(), square) == trace.lastBoxes().contains(offset);
    }

    private Cell cell(Cell offset) {
        return new Cell(start.row() + offset.row(), start.col() + offset.col());
    }

    private int square(Cell offset) {
        return board.contains(cell(offset)) ? board.square(cell(offset)) : Bits.NONE;
    }

    private long[] squares(Set<Cell> offsets) {
        long[] squares = board.newSet();
        offsets.forEach(offset -> put(squares, offset));
        return squares;
    }

    private void put(long[] squares, Cell offset) {
        if (square(offset) != Bits.NONE) {
            Bits.add(squares, square(offset));
        }
    }

    /** Where the player started. */
    public Cell start() {
        return start;
    }

    /** The cells at which this board differs from any that the moves solve, in reading order. */
    public List<Cell> conflicts() {
        List<Cell> conflicts = new ArrayList<>();
        trace.floor().stream().filter(offset -> !fits(offset)).forEach(offset -> conflicts.add(cell(offset)));
        long[] untouched = Bits.minus(board.floor(), squares(trace.floor()));
        for (int square : Bits.squares(untouched)) {
            if (Bits.has(board.boxes(), square) != Bits.has(board.goals(), square)) {
                conflicts.add(board.cell(square));
            }
        }
        conflicts.sort((a, b) -> a.row() != b.row() ? a.row() - b.row() : a.col() - b.col());
        return conflicts;
    }

    /** The layouts from this board's start, through the earlier solution, to this board's end. */
    public List<Layout> layouts() {
        long[] boxes = Bits.minus(board.boxes(), squares(trace.floor()));
        Bits.and(boxes, board.goals(), boxes);
        Bits.or(boxes, squares(trace.firstBoxes()), boxes);
        int mostLayouts = Math.min(MOST_LAYOUTS, lurd.length());
        int every = (forEachBoxMove((arrived, pushing, box, to) -> {}) - 1) / mostLayouts + 1;
        List<Layout> layouts = new ArrayList<>(List.of(new Layout(board.boxes(), board.player(), board.player())));
        int[] count = {0};
        forEachBoxMove((arrived, pushing, box, to) -> {
            if (count[0]++ % every == 0) {
                layouts.add(new Layout(boxes.clone(), square(arrived), square(pushing)));
            }
            if (square(box) != Bits.NONE) {
                Bits.remove(boxes, square(box));
            }
            put(boxes, to);
        });
        layouts.add(new Layout(boxes, Bits.NONE, Bits.NONE));
        layouts.add(new Layout(board.goals(), Bits.NONE, Bits.NONE));
        return layouts;
    }

    private interface BoxMove {
        void accept(Cell playerArrived, Cell playerPushing, Cell from, Cell to);
    }

    /** A box move is all the pushes that one box gets before another is touched. Returns their number. */
    private int forEachBoxMove(BoxMove action) {
        Cell player = new Cell(0, 0);
        Cell arrived = player;
        int count = 0;
        for (int i = 0; i < lurd.length(); ) {
            if (Character.isLowerCase(lurd.charAt(i))) {
                player = next(player, lurd.charAt(i++));
                continue;
            }
            Cell pushing = player;
            Cell from = next(player, lurd.charAt(i));
            Cell box = from;
            Cell left = player;
            for (; i < lurd.length(); i++) {
                char move = lurd.charAt(i);
                if (Character.isUpperCase(move) && !next(player, move).equals(box)) {
                    break;
                }
                player = next(player, move);
                if (Character.isUpperCase(move)) {
                    left = player;
                    box = next(player, move);
                }
            }
            action.accept(arrived, pushing, from, box);
            arrived = left;
            count++;
        }
        return count;
    }
}
