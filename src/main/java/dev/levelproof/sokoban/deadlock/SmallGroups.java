package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Looks the box that moved up in the {@link LostGroups}. A table is built only once the level has cost several times
 * what building it will.
 */
final class SmallGroups implements PruningRule {
    private final Problem problem;
    private final Board board;
    private final Work work;
    private final SharedDeadlocks shared;

    private final int squares;
    private final int largestGroup;
    private final long born;
    private @Nullable LostGroups groups;

    /** In ticks of the whole team. */
    private long waitBeforeBuild;

    SmallGroups(Problem problem, Work work, SharedDeadlocks shared) {
        this.shared = shared;
        this.problem = problem;
        this.work = work;
        board = problem.board();
        squares = Bits.count(problem.usable());
        int affordable = squares <= problem.tuning().count(Parameter.MOST_SQUARES_FOR_TRIPLES)
                ? 3
                : squares <= problem.tuning().count(Parameter.MOST_SQUARES_FOR_PAIRS) ? 2 : 1;
        largestGroup = Math.min(affordable, Bits.count(problem.origins()));
        born = work.ticks();
        scheduleNextBuild();
    }

    private int groupSize() {
        return groups == null ? 1 : groups.size();
    }

    private void scheduleNextBuild() {
        waitBeforeBuild = groupSize() < largestGroup
                ? problem.tuning().count(Parameter.GROUP_TABLE_PATIENCE)
                        * RetrogradeAnalysis.expectedTicks(board, squares, groupSize() + 1)
                : Long.MAX_VALUE;
    }

    @Override
    public Set<Assumption> assumes() {
        return Assumption.A_GOAL_FOR_EACH_BOX;
    }

    @Override
    public boolean preserves(Guarantee guarantee) {
        return true;
    }

    @Override
    public boolean prunes(Position position) {
        LostGroups table = latestTable();
        if (table == null) {
            return false;
        }
        int moved = position.moved();
        if (moved != Bits.NONE) {
            work.spend(Cost.GROUP_LOOKUP, board.words());
            return table.holds(moved, board.directionOf(position.player() - moved), position.boxes);
        }
        for (int box = Bits.first(position.boxes); box != Bits.NONE; box = Bits.next(position.boxes, box)) {
            int side = 0;
            while (side < Board.DIRECTIONS && !Bits.has(position.region, box + board.step(side))) {
                side++;
            }
            work.spend(Cost.GROUP_LOOKUP, side < Board.DIRECTIONS ? board.words() : 0);
            if (side < Board.DIRECTIONS && table.holds(box, side, position.boxes)) {
                return true;
            }
        }
        return false;
    }

    private @Nullable LostGroups latestTable() {
        if ((work.ticks() - born) * shared.threads() >= waitBeforeBuild) {
            shared.enlarge(groupSize(), this::build);
        }
        LostGroups latest = shared.groups();
        if (latest != null && latest.size() > groupSize()) {
            work.claim(latest.bytes() - (groups == null ? 0 : groups.bytes()));
            groups = latest;
            scheduleNextBuild();
        }
        return groups;
    }

    /** Each thread claims a table's memory as it takes the table up. */
    private LostGroups build() {
        long held = work.bytes();
        LostGroups built = new LostGroups(problem, work, groupSize() + 1);
        work.release(work.bytes() - held);
        return built;
    }
}
