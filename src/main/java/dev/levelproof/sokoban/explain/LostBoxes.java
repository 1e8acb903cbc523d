package dev.levelproof.sokoban.explain;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Finding;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.explain.EditedLevel.Piece;
import dev.levelproof.sokoban.explain.Trials.Trial;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * Narrows a lost level down to a few boxes that are lost by themselves.
 *
 * <p>Taking a box away never hinders the others. So a set that holds a lost set is lost, and a box that a set needs in
 * order to be lost is needed by every smaller one too: no box has to be proved necessary twice.
 */
final class LostBoxes {
    /** The share of the allowance that one search may take while there are others to try. */
    private static final int SHARES = 16;

    private final EditedLevel level;
    private final Trials trials;
    private final List<Cell> all;

    /** Invariant: proved lost, and in reading order. */
    private List<Cell> lost;

    private final Set<Cell> needed = new HashSet<>();

    LostBoxes(EditedLevel level, Board board, List<Finding> findings, Trials trials) {
        this.level = level;
        this.trials = trials;
        all = board.cells(board.boxes());
        List<Cell> walledOff = level.drawing().find("$");
        walledOff.removeIf(board::contains);
        lost = walledOff.isEmpty() ? smallLostSet(findings) : List.of(walledOff.get(0));
        dropBoxes(trials.allowance() / SHARES);
        dropBoxes(trials.allowance());
    }

    List<Cell> boxes() {
        return lost;
    }

    boolean isMinimal() {
        return needed.size() == lost.size();
    }

    /** Dropping boxes one by one from a large level gives searches too long to finish, so first guess small sets. */
    private List<Cell> smallLostSet(List<Finding> findings) {
        Set<Cell> centres = new LinkedHashSet<>();
        for (Finding finding : findings) {
            List<Cell> suspects = new ArrayList<>(finding.cells());
            suspects.removeIf(cell -> !level.has(Piece.BOX, cell));
            if (!suspects.isEmpty() && (suspects.size() == all.size() || isLost(suspects))) {
                return suspects;
            }
            centres.addAll(suspects);
        }
        centres.addAll(all);
        for (int size = 2; 2 * size < all.size(); size *= 2) {
            for (Cell centre : centres) {
                if (trials.isSpent() || trials.left() < trials.allowance() / 2) {
                    return all;
                }
                List<Cell> cluster = nearest(centre, size);
                if (isLost(cluster)) {
                    return cluster;
                }
            }
        }
        return all;
    }

    private List<Cell> nearest(Cell centre, int count) {
        return all.stream()
                .sorted(Comparator.comparingInt(box -> EditedLevel.distance(box, centre)))
                .limit(count)
                .sorted(Comparator.comparingInt(Cell::row).thenComparingInt(Cell::col))
                .toList();
    }

    private boolean isLost(List<Cell> boxes) {
        return trials.run(level.withOnly(boxes), trials.allowance() / SHARES).lost();
    }

    private void dropBoxes(long effort) {
        for (Cell box : List.copyOf(lost)) {
            if (lost.size() == 1) {
                needed.add(box);
            } else if (!needed.contains(box) && !trials.isSpent()) {
                List<Cell> rest = new ArrayList<>(lost);
                rest.remove(box);
                Trial trial = trials.run(level.withOnly(rest), effort);
                if (trial.lost()) {
                    lost = rest;
                } else if (trial.solution() != null) {
                    needed.add(box);
                }
            }
        }
    }
}
