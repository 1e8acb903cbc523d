package dev.levelproof.sokoban.search;

import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.solution.Guide;
import dev.levelproof.sokoban.proof.Prover;
import dev.levelproof.sokoban.proof.Refutation;
import dev.levelproof.sokoban.search.strategy.CompleteSearch;
import dev.levelproof.sokoban.search.strategy.Round;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;
import java.util.List;
import java.util.Set;

/** The {@link Prover}, as an entry of the portfolio. Most of its proofs come early, so its share falls. */
final class ProofStrategy implements Strategy {
    /** A level that the greedy searches settle sooner than this needs no prover. Without them, it starts at once. */
    private static final long FIRST_TURN = 2 * Work.MILLISECOND;

    private static final long EARLY = 1000 * Work.MILLISECOND;
    private static final double EARLY_SHARE = 0.3;
    private static final double LATE_SHARE = 0.03;

    /** A level that an edit has kept open for long is far more often lost than a new one. */
    private static final double LATE_SHARE_AFTER_AN_EDIT = 0.12;

    @Override
    public Set<Assumption> assumes() {
        return Assumption.SPARE_GOALS_ALLOWED;
    }

    @Override
    public boolean appliesTo(Task task) {
        return task.scope() == Task.Scope.FULL && Prover.suits(task.forward().board());
    }

    @Override
    public long share(Round round) {
        double late = round.edited() ? LATE_SHARE_AFTER_AN_EDIT : LATE_SHARE;
        boolean waits = round.spent() < FIRST_TURN && round.pushShare() > 0;
        double share = waits ? 0 : round.spent() < EARLY ? EARLY_SHARE : late;
        return (long) (round.ticks() * Math.min(1, share * round.threads()));
    }

    @Override
    public CompleteSearch start(Task task) {
        Guide guide = task.guide();
        Prover prover = new Prover(
                task.pushing().pruners(),
                task.pulling().pruners(),
                guide == null ? List.of() : guide.conflicts(),
                task.seed());
        return new CompleteSearch() {
            @Override
            public String name() {
                return "prover";
            }

            @Override
            public SearchResult advance() {
                Refutation refutation = prover.advance();
                return refutation == null ? SearchResult.RUNNING : new SearchResult.Refuted(refutation);
            }
        };
    }
}
