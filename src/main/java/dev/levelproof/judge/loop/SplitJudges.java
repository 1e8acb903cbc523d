package dev.levelproof.judge.loop;

import dev.levelproof.level.budget.Budget;
import dev.levelproof.sokoban.search.Answer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;

/** Leaves searches to judges elsewhere, and keeps certificates for a pool on the machine that has their folder. */
public record SplitJudges(Judges searching, JudgePool certifying) implements Judges {
    @Override
    public Budget budget() {
        return searching.budget();
    }

    @Override
    public boolean hasRoom() {
        return searching.hasRoom() && certifying.hasRoom();
    }

    @Override
    public void submit(LevelTask task) {
        (task.certificates() == null ? searching : certifying).submit(task);
    }

    @Override
    public List<Answer> take(Duration wait) {
        List<Answer> answers = new ArrayList<>(certifying.take(wait));
        answers.addAll(searching.take(answers.isEmpty() ? wait : Duration.ZERO));
        return answers;
    }

    @Override
    public void close() {
        certifying.close();
        searching.close();
    }
}
