package dev.levelproof.sokoban.search;

import dev.levelproof.sokoban.board.Course;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.deadlock.Guarantee;
import dev.levelproof.sokoban.deadlock.Pruner;
import dev.levelproof.sokoban.deadlock.Pruning;
import dev.levelproof.sokoban.deadlock.Rulebook;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What the searches that run in one direction share. */
final class Side {
    private final Course course;
    private final Work work;
    private final Trail trail;
    private final Rulebook rulebook;
    private @Nullable Hotspots hotspots;
    private int farthest = Trail.NO_NODE;

    Side(Course course, Work work, Trail trail) {
        this.course = course;
        this.work = work;
        this.trail = trail;
        rulebook = new Rulebook(course, work);
    }

    Course course() {
        return course;
    }

    Work work() {
        return work;
    }

    Trail trail() {
        return trail;
    }

    Pruner pruner(Set<Pruning> wanted) {
        return rulebook.pruner(wanted, Guarantee.SOLVABILITY);
    }

    /** The best position of the last attempt in this direction, or {@link Trail#NO_NODE}. */
    int farthest() {
        return farthest;
    }

    void setFarthest(int node) {
        farthest = node;
    }

    Hotspots hotspots() {
        if (hotspots == null) {
            hotspots = new Hotspots(course, work);
        }
        return hotspots;
    }
}
