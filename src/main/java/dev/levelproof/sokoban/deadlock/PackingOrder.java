package dev.levelproof.sokoban.deadlock;

import dev.levelproof.search.Bits;
import dev.levelproof.search.PositionTable;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Cost;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Position;
import dev.levelproof.sokoban.board.problem.Problem;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Boxes that are stuck on targets may be in the way of filling the others. So the filled targets are emptied in the
 * other direction, by a {@link CoreSearch} in which the stuck boxes stay put. If some of them never come apart, that
 * search has listed all that those boxes can look like at any time before the end, and the position must hold one of
 * those layouts already.
 *
 * <p>The search prunes what could not have come from the start, so the rule holds only for positions that have.
 */
final class PackingOrder implements PruningRule {
    private static final Set<Pruning> UNDOING_RULES = EnumSet.of(Pruning.DEAD_SQUARES, Pruning.FREEZE);
    private static final int BYTES_OF_A_LAYOUT = 48;

    private final Problem problem;
    private final Board board;
    private final Work work;
    private final StuckBoxes stuckBoxes;
    /** The sets of stuck boxes, each with the player's side of them. */
    private final PositionTable walls;
    /** For each of those, the layouts of which a position must hold one, if there is such a condition. */
    private final List<@Nullable List<CoreSearch.Layout>> conditions = new ArrayList<>();

    private final long[] fixed;
    private final CoreSearch search;
    private final Position end;
    private final int[] lastPlayers;

    PackingOrder(Problem problem, Work work, StuckBoxes stuckBoxes) {
        this.problem = problem;
        this.work = work;
        this.stuckBoxes = stuckBoxes;
        board = problem.board();
        walls = new PositionTable(board.words(), work);
        long[] stay = board.newSet();
        fixed = stay;
        Problem undo = problem.reversed();
        search = new CoreSearch(
                new PrunerFactory(undo, work),
                UNDOING_RULES,
                any -> false,
                position -> Bits.isSubset(position.boxes, stay));
        end = new Position(undo);
        lastPlayers = undo.firstPlayers();
    }

    @Override
    public Set<Assumption> assumes() {
        return Assumption.CLASSIC;
    }

    @Override
    public boolean preserves(Guarantee guarantee) {
        return true;
    }

    @Override
    public boolean prunes(Position position) {
        if (!position.fillsEveryTarget()) {
            return false;
        }
        long[] stuck = stuckBoxes.of(position);
        work.spend(Cost.CORE_LOOKUP, board.words());
        if (!Bits.isSubset(stuck, problem.targets())) {
            return true;
        }
        long[] floor = stuckBoxes.floor();
        int number = walls.intern(stuck, Bits.first(floor), 0);
        if (number == conditions.size()) {
            conditions.add(layoutsBeforeTheEnd(stuck, floor));
        }
        List<CoreSearch.Layout> layouts = conditions.get(number);
        return layouts != null && !holdsAny(position.boxes, layouts);
    }

    private boolean holdsAny(long[] boxes, List<CoreSearch.Layout> layouts) {
        int missed = 0;
        while (missed < layouts.size() && !Bits.isSubset(layouts.get(missed).boxes(), boxes)) {
            missed++;
        }
        work.spend(Cost.LAYOUT_TEST, missed);
        return missed < layouts.size();
    }

    private @Nullable List<CoreSearch.Layout> layoutsBeforeTheEnd(long[] stuck, long[] floor) {
        Bits.copy(stuck, fixed);
        CoreSearch.Scope scope = new CoreSearch.Scope(fixed, false, fixed);
        List<CoreSearch.Layout> layouts = new ArrayList<>();
        int nodes = problem.tuning().count(Parameter.PACKING_ORDER_MOST_NODES);
        for (int player : lastPlayers) {
            if (Bits.has(floor, player)) {
                end.set(problem.targets(), player);
                work.spend(Cost.CORE_STEP, board.words());
                if (!search.provesLost(end, scope, nodes, layouts)) {
                    return null;
                }
                nodes = search.nodesLeft();
            }
        }
        work.claim((long) layouts.size() * (BYTES_OF_A_LAYOUT + (long) Long.BYTES * board.words()));
        return layouts;
    }
}
