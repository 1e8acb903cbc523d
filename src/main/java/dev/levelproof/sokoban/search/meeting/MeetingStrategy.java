package dev.levelproof.sokoban.search.meeting;

import dev.levelproof.sokoban.board.problem.Assumption;
import dev.levelproof.sokoban.search.strategy.IncompleteSearch;
import dev.levelproof.sokoban.search.strategy.Round;
import dev.levelproof.sokoban.search.strategy.Strategy;
import dev.levelproof.sokoban.search.strategy.Task;
import java.util.Set;

/** {@link MeetInTheMiddle}, for levels that the first packing plans have not solved. */
public final class MeetingStrategy implements Strategy {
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
        return round.meetingTicks();
    }

    @Override
    public IncompleteSearch start(Task task) {
        return new MeetInTheMiddle(task);
    }
}
