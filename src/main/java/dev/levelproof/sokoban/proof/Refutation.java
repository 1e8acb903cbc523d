package dev.levelproof.sokoban.proof;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation;
import dev.levelproof.sokoban.board.Bits;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Work;
import dev.levelproof.sokoban.deadlock.PrunerFactory;
import dev.levelproof.sokoban.deadlock.Pruning;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * How a level was proved lost: enough to name what is at fault, and to write a certificate. It holds on to the tables
 * of the search and spends from its budget, so it belongs to that search's thread and should not be kept.
 */
public final class Refutation {
    private static final long MOST_NARROWING = 100 * Work.MILLISECOND;
    private static final int LEAST_TRIAL = 500;

    private final PrunerFactory pruners;
    private final @Nullable RelaxedSearch search;

    Refutation(PrunerFactory pruners, @Nullable RelaxedSearch search) {
        this.pruners = pruners;
        this.search = search;
    }

    /** For a search of all the boxes that used no rules but {@link Pruning#CHEAP} and the matching. */
    public static Refutation ofWholeLevel(PrunerFactory pruners) {
        return new Refutation(pruners, null);
    }

    /** The boxes, goals or room at fault; empty for a proof about the whole level. */
    public Optional<Explanation> explanation() {
        if (search == null) {
            return Optional.empty();
        }
        Board board = pruners.problem().board();
        List<Cell> none = List.of();
        if (search.relaxation().isRoom()) {
            return Optional.of(new Explanation(
                    none, false, null, none, board.cells(search.relaxation().zone())));
        }
        List<Cell> cells = board.cells(narrowed(search).boxes());
        boolean forward = pruners.problem().isForward();
        return Optional.of(new Explanation(forward ? cells : none, false, null, forward ? none : cells, none));
    }

    /** Drops each box without which a short search still finds the relaxation lost. */
    private Relaxation narrowed(RelaxedSearch proof) {
        Relaxation lost = proof.relaxation();
        Work work = pruners.work();
        long end = work.ticks() + MOST_NARROWING;
        int limit = LEAST_TRIAL + 2 * proof.size();
        try {
            for (int box : Bits.squares(lost.boxes())) {
                if (work.ticks() < end) {
                    RelaxedSearch trial = new RelaxedSearch(lost.without(box), pruners, true);
                    lost = trial.run(limit) == RelaxedSearch.Status.LOST ? trial.relaxation() : lost;
                    trial.drop();
                }
            }
            return lost;
        } catch (Work.Spent spent) {
            return lost;
        }
    }

    PrunerFactory pruners() {
        return pruners;
    }

    @Nullable
    RelaxedSearch search() {
        return search;
    }
}
