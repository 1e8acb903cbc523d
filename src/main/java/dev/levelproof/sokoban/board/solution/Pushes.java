package dev.levelproof.sokoban.board.solution;

import dev.levelproof.search.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.geometry.Walks;
import java.util.Arrays;

/** A solution as its pushes alone, without the walks between them. */
public final class Pushes {
    private int[] steps = new int[16];
    private int size;

    /** The pushes of LURD whose case is right. */
    public static Pushes of(Board board, String lurd) {
        Pushes pushes = new Pushes();
        int player = board.player();
        for (int i = 0; i < lurd.length(); i++) {
            int direction = Walks.direction(lurd.charAt(i));
            player += board.step(direction);
            if (Character.isUpperCase(lurd.charAt(i))) {
                pushes.add(player, direction);
            }
        }
        return pushes;
    }

    public void add(int box, int direction) {
        if (size == steps.length) {
            steps = Arrays.copyOf(steps, 2 * size);
        }
        steps[size++] = box * Board.DIRECTIONS + direction;
    }

    /** Turns the pushes from {@code start} on around, for callers that found them last to first. */
    public void reverseFrom(int start) {
        for (int i = start, j = size - 1; i < j; i++, j--) {
            int swapped = steps[i];
            steps[i] = steps[j];
            steps[j] = swapped;
        }
    }

    public int size() {
        return size;
    }

    /** Where the box stands before a push, and so where the player stands after it. */
    public int box(int index) {
        return steps[index] / Board.DIRECTIONS;
    }

    public int direction(int index) {
        return steps[index] % Board.DIRECTIONS;
    }

    /** The moves, with a shortest walk before each push, up to the first moment at which the level is solved. */
    public String toLurd(Board board) {
        Walks walks = new Walks(board);
        StringBuilder lurd = new StringBuilder();
        long[] boxes = board.boxes().clone();
        int player = board.player();
        for (int i = 0; i < size && !Bits.isSubset(boxes, board.goals()); i++) {
            int step = board.step(direction(i));
            walks.measure(player, boxes, box(i) - step);
            walks.append(box(i) - step, lurd);
            lurd.append(Character.toUpperCase(Walks.letter(direction(i))));
            Bits.move(boxes, box(i), box(i) + step);
            player = box(i);
        }
        return lurd.toString();
    }
}
