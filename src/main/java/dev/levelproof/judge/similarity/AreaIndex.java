package dev.levelproof.judge.similarity;

import dev.levelproof.level.Cell;
import dev.levelproof.level.engine.PlayingArea;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Playing areas, filed so that a new one is compared with only a few.
 *
 * <p>An area is filed as it is drawn, under the {@link SampleKeys} of its cells counted from its centre. A new one is
 * looked up in all eight orientations, from every cell that could be the centre of an area close to it. Only a whole
 * comparison makes a match, so none is false; one is missed only where {@link KeyTable} is full for every shared key.
 *
 * @param <T> what an area is known by
 */
public final class AreaIndex<T> {
    /** Larger areas are left out, so that memory does not grow with the size of levels. */
    private static final int LARGEST_RECTANGLE = 10_000;

    private static final int ORIENTATIONS = 8;

    /**
     * How a new area differs from the earlier one that is closest to it.
     *
     * @param cells those of the differing cells that lie on the new board, in reading order
     */
    public record Likeness<T>(T earlier, int differences, List<Cell> cells, boolean sameStart) {}

    private final KeyTable table = new KeyTable();
    private final List<FiledArea> areas = new ArrayList<>();
    private final List<T> names = new ArrayList<>();
    private long comparisons;

    /** Files an area, and gives the earlier one that differs least from it, or the first of those. */
    public Optional<Likeness<T>> add(PlayingArea area, T name) {
        OrientedArea drawn = OrientedArea.of(area);
        if (drawn.rectangle() > LARGEST_RECTANGLE) {
            return Optional.empty();
        }
        Overlay closest = closestTo(drawn);
        FiledArea filed = new FiledArea(areas.size(), drawn);
        for (int key : SampleKeys.of(drawn, drawn.centre())) {
            table.add(key, filed.number());
        }
        areas.add(filed);
        names.add(name);
        return Optional.ofNullable(closest)
                .map(overlay -> new Likeness<>(
                        names.get(overlay.number()),
                        overlay.differing().size(),
                        onBoard(overlay.differing(), area),
                        overlay.sameStart()));
    }

    /** How often two areas have been compared cell by cell. */
    long comparisons() {
        return comparisons;
    }

    private @Nullable Overlay closestTo(OrientedArea drawn) {
        Overlay closest = null;
        Set<Integer> candidates = new TreeSet<>();
        for (int orientation = 0; orientation < ORIENTATIONS; orientation++) {
            OrientedArea turned = drawn.turned(orientation);
            for (Cell centre : turned.centresOfCloseAreas()) {
                candidates.clear();
                for (int key : SampleKeys.of(turned, centre)) {
                    table.forEachUnder(key, candidates::add);
                }
                for (int candidate : candidates) {
                    comparisons++;
                    Overlay overlay = areas.get(candidate).overlay(turned, centre);
                    if (overlay != null && (closest == null || Overlay.CLOSEST_FIRST.compare(overlay, closest) < 0)) {
                        closest = overlay;
                    }
                }
            }
        }
        return closest;
    }

    private static List<Cell> onBoard(List<Cell> cells, PlayingArea area) {
        List<String> rows = area.rows();
        return cells.stream()
                .filter(cell -> cell.row() >= 0 && cell.row() < rows.size())
                .filter(cell ->
                        cell.col() >= 0 && cell.col() < rows.get(cell.row()).length())
                .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col))
                .toList();
    }
}
