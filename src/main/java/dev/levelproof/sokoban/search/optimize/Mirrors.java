package dev.levelproof.sokoban.search.optimize;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.problem.Problem;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The turns and reflections that leave a level's floor, goals and starting boxes as they are; mirror 0 changes nothing.
 * The images of a position are as far from the solved board as it is, so a search needs only the least of them.
 *
 * <p>A mirror must also keep the player in its starting region. The rules that prune pulls ask whether the player can
 * get back there, and would otherwise reject the image of a position that lies on a solution.
 */
final class Mirrors {
    private static final int KINDS = 8;

    private final Board board;

    /** By mirror and floor square. */
    private final int[][] squares;

    /** By mirror, its image of the layout in hand. */
    private final long[][] images;

    Mirrors(Problem problem) {
        board = problem.board();
        long[] firstRegion = board.newSet();
        problem.flood().fill(board.player(), board.boxes(), firstRegion);
        List<int[]> found = new ArrayList<>();
        int[] floor = Bits.squares(board.floor());
        for (int kind = 0; kind < (board.height() == board.width() ? KINDS : KINDS / 2); kind++) {
            int[] map = new int[board.size()];
            for (int square : floor) {
                map[square] = imageOf(square, kind);
            }
            if (Arrays.stream(floor).allMatch(square -> looksAlike(square, map[square]))
                    && Bits.has(firstRegion, map[board.player()])) {
                found.add(map);
            }
        }
        squares = found.toArray(new int[0][]);
        images = new long[squares.length][board.words()];
    }

    private int imageOf(int square, int kind) {
        int row = square / board.stride();
        int col = square % board.stride();
        row = (kind & 1) == 0 ? row : board.height() + 1 - row;
        col = (kind & 2) == 0 ? col : board.width() + 1 - col;
        return (kind & 4) == 0 ? row * board.stride() + col : col * board.stride() + row;
    }

    private boolean looksAlike(int square, int image) {
        return board.isFloor(image)
                && Bits.has(board.goals(), square) == Bits.has(board.goals(), image)
                && Bits.has(board.boxes(), square) == Bits.has(board.boxes(), image);
    }

    int count() {
        return squares.length;
    }

    int square(int mirror, int square) {
        return squares[mirror][square];
    }

    /** The image of a step from one floor square to another. */
    int direction(int mirror, int from, int direction) {
        return mirror == 0
                ? direction
                : board.directionOf(square(mirror, from + board.step(direction)) - square(mirror, from));
    }

    /** The mirror that does what {@code first} and then {@code second} do. */
    int compose(int first, int second) {
        int[] both = new int[board.size()];
        Arrays.setAll(both, square -> square(second, square(first, square)));
        int mirror = 0;
        while (!Arrays.equals(squares[mirror], both)) {
            mirror++;
        }
        return mirror;
    }

    /** Takes a layout in hand. */
    void load(long[] boxes) {
        Bits.copy(boxes, images[0]);
        for (int mirror = 1; mirror < images.length; mirror++) {
            Bits.clear(images[mirror]);
            for (int box = Bits.first(boxes); box != Bits.NONE; box = Bits.next(boxes, box)) {
                Bits.add(images[mirror], squares[mirror][box]);
            }
        }
    }

    /** Moves a box of the layout in hand. */
    void move(int from, int to) {
        for (int mirror = 0; mirror < images.length; mirror++) {
            Bits.move(images[mirror], squares[mirror][from], squares[mirror][to]);
        }
    }

    long[] image(int mirror) {
        return images[mirror];
    }

    /** A bit for each mirror that gives the least image. There are several if the layout is itself symmetric. */
    int least() {
        int best = 0;
        int ties = 1;
        for (int mirror = 1; mirror < images.length; mirror++) {
            int order = compare(images[mirror], images[best]);
            if (order < 0) {
                best = mirror;
                ties = 0;
            }
            ties |= order <= 0 ? 1 << mirror : 0;
        }
        return ties;
    }

    private static int compare(long[] a, long[] b) {
        int w = 0;
        while (w < a.length - 1 && a[w] == b[w]) {
            w++;
        }
        return Long.compare(a[w], b[w]);
    }
}
