package dev.levelproof.sokoban.search;

import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.board.problem.Motion;
import dev.levelproof.sokoban.search.graph.MeetingTable;
import dev.levelproof.sokoban.search.graph.SearchGraph;
import dev.levelproof.sokoban.search.strategy.Round;
import dev.levelproof.sokoban.search.strategy.Search;
import dev.levelproof.sokoban.search.strategy.SearchResult;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;
import dev.levelproof.sokoban.tuning.Parameter;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs the strategies in turn, under doubling budgets of work, until one of them settles the level. */
final class Portfolio {
    /** The catalogue, in the order of their turns. */
    static final List<Strategy> STRATEGIES = List.of(
            new GreedyStrategy(Motion.PULL),
            new GreedyStrategy(Motion.PUSH),
            new FessStrategy(),
            new ProofStrategy(),
            new MeetingStrategy());

    private final Task task;
    private final Work work;
    private final List<Participant> participants = new ArrayList<>();

    /** A strategy that applies, and its search from its first turn on. */
    private static final class Participant {
        final Strategy strategy;

        @Nullable
        Search search;

        Participant(Strategy strategy) {
            this.strategy = strategy;
        }
    }

    Portfolio(Task task, List<Strategy> strategies) {
        this.task = task;
        work = task.work();
        for (Strategy strategy : strategies) {
            if (Assumption.holdingIn(task.forward()).containsAll(strategy.assumes()) && strategy.appliesTo(task)) {
                participants.add(new Participant(strategy));
            }
        }
    }

    /** Searches until there is an answer, here or from a helper, or {@link Work.Spent} is thrown. */
    Answer run(HelperThreads helpers) {
        Answer answer = new Answer.Unknown(0);
        for (long ticks = task.tuning().ticks(Parameter.FIRST_ROUND_TICKS);
                !answer.isSettled();
                ticks = Math.min(2 * ticks, task.tuning().ticks(Parameter.LONGEST_ROUND_TICKS))) {
            if (participants.isEmpty()) {
                // A greedy search is left out only for want of room.
                throw new Work.Spent(Meter.Limit.MEMORY);
            }
            long before = work.ticks();
            answer =
                    play(new Round(task, ticks, task.team().spent(), task.team().threads()));
            task.team().spend(work.ticks() - before);
            if (!answer.isSettled() && task.team().spent() >= task.tuning().ticks(Parameter.TICKS_BEFORE_HELPERS)) {
                helpers.recruit(task);
                answer = helpers.answer();
            }
            if (!answer.isSettled()) {
                answer = meetOtherThreads();
            }
        }
        return answer;
    }

    private Answer meetOtherThreads() {
        MeetingTable meetings = task.team().meetings();
        SearchGraph graph = task.pushing().graph();
        if (meetings != null) {
            graph.exchange(meetings, task.role().thread());
        }
        return graph.hasSolution()
                ? new Answer.Solved(graph.solution().toLurd(task.forward().board()), "two-threads")
                : new Answer.Unknown(0);
    }

    /** Rounds are counted in work, so the list must hold a strategy that wants a share of every round. */
    private Answer play(Round round) {
        for (Participant participant : participants) {
            long share = participant.strategy.share(round);
            if (share == 0) {
                continue;
            }
            Search search = participant.search != null ? participant.search : participant.strategy.start(task);
            participant.search = search;
            SearchResult result = search.takeTurn(share, work);
            if (result instanceof SearchResult.Found found) {
                return new Answer.Solved(found.solution().toLurd(task.forward().board()), search.name());
            } else if (result instanceof SearchResult.Refuted refuted) {
                return new Answer.Unsolvable(refuted.refutation(), search.name());
            }
        }
        return new Answer.Unknown(0);
    }
}
