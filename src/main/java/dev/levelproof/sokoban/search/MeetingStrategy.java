package dev.levelproof.sokoban.search;

import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.search.meeting.MeetInTheMiddle;
import dev.levelproof.sokoban.search.strategy.IncompleteSearch;
import dev.levelproof.sokoban.search.strategy.Round;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;
import dev.levelproof.sokoban.tuning.Parameter;
import dev.levelproof.sokoban.tuning.Tuning;
import java.util.Set;

/** {@link MeetInTheMiddle}, for levels that the first packing plans have not solved. */
final class MeetingStrategy implements Strategy {
    @Override
    public Set<Assumption> assumes() {
        return Assumption.CLASSIC;
    }

    @Override
    public boolean appliesTo(Task task) {
        return task.allowsMeeting();
    }

    @Override
    public long share(Round round) {
        return ticks(round);
    }

    /** Its part of what single steps leave. */
    static long ticks(Round round) {
        Tuning tuning = round.task().tuning();
        if (round.spent() < tuning.ticks(Parameter.TICKS_BEFORE_MEETING)
                || !round.task().allowsMeeting()) {
            return 0;
        }
        return (long) (GreedyStrategy.ticksLeft(round)
                * (round.edited()
                        ? tuning.get(Parameter.MEETING_SHARE_AFTER_AN_EDIT)
                        : tuning.get(Parameter.MEETING_SHARE)));
    }

    @Override
    public IncompleteSearch start(Task task) {
        return new MeetInTheMiddle(task);
    }
}
