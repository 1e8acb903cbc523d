package dev.levelproof.judge.loop;

import dev.levelproof.judge.engine.LevelFault;
import dev.levelproof.judge.policy.DesignReview;
import dev.levelproof.level.Certification;
import dev.levelproof.level.Finding;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.engine.SolveOptions;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Whoever works out the outcomes that the cache lacks. All calls come from the loop's thread. */
public interface Judges extends AutoCloseable {
    /**
     * What became of a task: a fault, or else a judgement, or else its certification, or else its design review.
     *
     * @param design the findings of the task's {@link LevelTask#designRules()}
     */
    record Answer(
            LevelTask task,
            @Nullable Judgement judgement,
            @Nullable LevelFault fault,
            List<Finding> design,
            @Nullable Certification certification) {
        public Answer(LevelTask task, @Nullable Judgement judgement, @Nullable LevelFault fault, List<Finding> design) {
            this(task, judgement, fault, design, null);
        }

        public Answer(LevelTask task, @Nullable Judgement judgement, @Nullable LevelFault fault) {
            this(task, judgement, fault, List.of());
        }

        /** Checks a task's design rules on the calling thread. */
        static Answer ofDesignReview(LevelTask task, SolveOptions options) {
            return new Answer(
                    task, null, null, DesignReview.check(task.level(), task.designRules(), options.cancelled()));
        }
    }

    /** What they can be counted on to spend on a level. A cached outcome that had as much is not worked out again. */
    Budget budget();

    /** Whether up to {@link JudgingLoop#BATCH} more tasks may be submitted. */
    boolean hasRoom();

    /** Never blocks. A task that has {@link LevelTask#designRules()} is to be checked for those, and not searched. */
    void submit(LevelTask task);

    /** What has been finished, in any order, after waiting about so long for more. */
    List<Answer> take(Duration wait);

    /** Gives up the tasks that are not finished. */
    @Override
    void close();
}
