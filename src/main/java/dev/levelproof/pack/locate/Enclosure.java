package dev.levelproof.pack.locate;

import dev.levelproof.pack.board.BoardRows;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * A symbol that closes in part of a grid, as walls do, whatever the symbols mean.
 *
 * @param inside how often each other symbol stands where the edge of the grid cannot be reached
 * @param outside the other symbols from which it can
 * @param isRoom whether the cells inside mostly hang together, unlike pieces that floor surrounds
 */
public record Enclosure(char wall, Map<Character, Integer> inside, Set<Character> outside, boolean isRoom) {
    private static final int MOST_SYMBOLS_OUTSIDE = 3;

    /** A wall is the first symbol of a grid, or the first after the padding around it. */
    public static @Nullable Enclosure of(List<String> rows) {
        Enclosure best = null;
        for (int wall : String.join("", rows)
                .chars()
                .filter(c -> c != ' ')
                .distinct()
                .limit(2)
                .toArray()) {
            Enclosure found = by((char) wall, rows);
            // Padding all round closes in the walls too, so the inner of two rings is the wall if it has a room.
            boolean better = best == null
                    || (best.inside.containsKey((char) wall)
                            && found.isRoom
                            && found.inside.size() >= best.inside.size() - 1);
            if (better && !found.inside.isEmpty() && found.outside.size() <= MOST_SYMBOLS_OUTSIDE) {
                best = found;
            }
        }
        return best;
    }

    private static Enclosure by(char wall, List<String> rows) {
        int stride = BoardRows.widthOf(rows) + 2;
        char[] cells = new char[stride * (rows.size() + 2)];
        for (int row = 0; row < rows.size(); row++) {
            // Some games take a letter in either case.
            rows.get(row)
                    .replace(otherCase(wall), wall)
                    .getChars(0, rows.get(row).length(), cells, (row + 1) * stride + 1);
        }
        Set<Character> outside = new HashSet<>();
        int[] open = new int[cells.length];
        int count = 1;
        cells[0] = wall;
        while (count > 0) {
            int cell = open[--count];
            for (int next : new int[] {cell - stride, cell - 1, cell + 1, cell + stride}) {
                if (next >= 0 && next < cells.length && cells[next] != wall) {
                    outside.add(cells[next]);
                    cells[next] = wall;
                    open[count++] = next;
                }
            }
        }
        outside.remove('\0');
        Map<Character, Integer> inside = new TreeMap<>();
        int joinedLessLone = 0;
        for (int cell = 0; cell < cells.length; cell++) {
            if (cells[cell] != wall) {
                inside.merge(cells[cell], 1, Integer::sum);
                boolean lone = cells[cell - 1] == wall
                        && cells[cell + 1] == wall
                        && cells[cell - stride] == wall
                        && cells[cell + stride] == wall;
                joinedLessLone += lone ? -4 : 1;
            }
        }
        return new Enclosure(wall, inside, outside, joinedLessLone > 0);
    }

    public static char otherCase(char symbol) {
        return Character.isUpperCase(symbol) ? Character.toLowerCase(symbol) : Character.toUpperCase(symbol);
    }
}
