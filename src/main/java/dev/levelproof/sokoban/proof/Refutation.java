package dev.levelproof.sokoban.proof;

import dev.levelproof.level.Cell;
import dev.levelproof.level.Explanation;
import dev.levelproof.search.Bits;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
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

    /** For a search of all the boxes. Its certificate cites only {@link Pruning#CHEAP}, matching and patterns. */
    public static Refutation ofWholeLevel(PrunerFactory pruners) {
        return new Refutation(pruners, null);
    }

    /** The boxes, goals or room at fault; empty if nothing is proved of a part of the level. */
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
        boolean forward = pruners.problem().isForward();
        return Optional.ofNullable(narrowed(search))
                .map(lost -> board.cells(lost.boxes()))
                .map(cells -> new Explanation(forward ? cells : none, false, null, forward ? none : cells, none));
    }

    /** Drops each box without which a short search still finds the relaxation lost by itself; null if none is so. */
    private @Nullable Relaxation narrowed(RelaxedSearch proof) {
        Relaxation whole = proof.relaxation();
        Work work = pruners.work();
        long end = work.ticks() + MOST_NARROWING;
        int limit = LEAST_TRIAL + 2 * proof.size();
        Relaxation lost = null;
        try {
            if (!pruners.problem().isForward() && !whole.beginsAnywhere() && !isLostByItself(whole, limit)) {
                return null;
            }
            lost = whole;
            for (int box : Bits.squares(whole.boxes())) {
                if (work.ticks() < end && isLostByItself(lost.without(box), limit)) {
                    lost = lost.without(box);
                }
            }
            return lost;
        } catch (Work.Spent spent) {
            return lost;
        }
    }

    /**
     * A proof that runs backward begins only where a solution of the level can end. But some goals alone may be filled
     * with the player on another goal, so a claim about them has to let the player begin anywhere.
     */
    private boolean isLostByItself(Relaxation part, int positions) {
        RelaxedSearch trial =
                new RelaxedSearch(pruners.problem().isForward() ? part : part.fromAnywhere(), pruners, true);
        boolean lost = trial.run(positions) == RelaxedSearch.Status.LOST;
        trial.drop();
        return lost;
    }

    PrunerFactory pruners() {
        return pruners;
    }

    @Nullable
    RelaxedSearch search() {
        return search;
    }
}
