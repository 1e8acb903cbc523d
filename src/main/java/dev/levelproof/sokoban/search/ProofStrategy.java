package dev.levelproof.sokoban.search;

import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.board.solution.Guide;
import dev.levelproof.sokoban.proof.Prover;
import dev.levelproof.sokoban.proof.Refutation;
import dev.levelproof.sokoban.search.strategy.CompleteSearch;
import dev.levelproof.sokoban.search.strategy.Round;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.List;
import java.util.Set;

/** The {@link Prover}, as an entry of the portfolio. Most of its proofs come early, so its share falls. */
final class ProofStrategy implements Strategy {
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
        Tuning tuning = round.task().tuning();
        double late = round.edited()
                ? tuning.get(Parameter.PROVER_LATE_SHARE_AFTER_AN_EDIT)
                : tuning.get(Parameter.PROVER_LATE_SHARE);
        boolean waits = round.spent() < tuning.ticks(Parameter.TICKS_BEFORE_PROVER)
                && GreedyStrategy.part(round, Motion.PUSH) > 0;
        double share = waits
                ? 0
                : round.spent() < tuning.ticks(Parameter.PROVER_EARLY_TICKS)
                        ? tuning.get(Parameter.PROVER_EARLY_SHARE)
                        : late;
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
