package dev.levelproof.workflow.replay;

import dev.levelproof.config.Settings;
import dev.levelproof.config.UsageException;
import dev.levelproof.judge.Judge;
import dev.levelproof.judge.engine.Engines;
import dev.levelproof.level.Level;
import dev.levelproof.level.Outcome;
import dev.levelproof.level.Solution;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.level.engine.Play;
import dev.levelproof.level.engine.SolveOptions;
import dev.levelproof.report.Text;
import dev.levelproof.report.play.PlayWriter;
import dev.levelproof.workflow.Conclusion;
import dev.levelproof.workflow.Frontend;
import java.io.IOException;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/** One run of {@code replay}: plays moves on a level, up to a win. */
public final class LevelReplay {
    /** A limit that is meant to keep the search short leaves this much for playing. */
    private static final long LEAST_EFFORT = Budget.effortIn(2);

    private final Level level;
    private final Settings settings;
    private final Frontend frontend;

    public LevelReplay(Level level, Settings settings, Frontend frontend) {
        this.level = level;
        this.settings = settings;
        this.frontend = frontend;
    }

    /**
     * Moves that do not win are no failure, but a level without a solution to play is one.
     *
     * @param typed null for the level's solution
     */
    public Conclusion run(@Nullable String typed, PlayWriter writer) throws IOException {
        Play play = start();
        if (typed != null) {
            play(play, TypedMoves.parse(typed, play.letters()), writer);
            return Conclusion.PASSED;
        }
        Outcome outcome = Judge.judge(level, SolveOptions.of(settings.budget(), settings.optimize()))
                .outcome();
        Solution solution = outcome.solution();
        if (solution == null) {
            String cause = outcome.findings().isEmpty()
                    ? ""
                    : ": " + outcome.findings().get(0).message();
            frontend.message(name() + " is " + outcome.verdict() + cause);
            frontend.message("There is no solution to play. To try moves of your own, give --moves.");
            return Conclusion.FAILED;
        }
        play(play, solution.text(), writer);
        return Conclusion.PASSED;
    }

    private Play start() {
        try {
            if (!level.faults().isEmpty()) {
                throw new Play.Unplayable(level.faults().get(0).message());
            }
            return Engines.playing(level).play(level, new Meter(budgetOfPlay()));
        } catch (Play.Unplayable e) {
            throw new UsageException(name() + " cannot be played: " + e.getMessage());
        }
    }

    /** In effort and not in time, which an animation or a slow reader of the output would use up. */
    private Budget budgetOfPlay() {
        Duration timeLimit = settings.budget().timeLimit();
        long allowed = timeLimit == null ? settings.budget().effort() : Budget.effortIn(timeLimit.toMillis() / 1000.0);
        return Budget.ofEffort(Math.max(allowed, LEAST_EFFORT));
    }

    private void play(Play play, String moves, PlayWriter writer) throws IOException {
        String obstacle = null;
        for (int made = 0; ; made++) {
            boolean last = made == moves.length() || play.isWon();
            writer.write(new PlayWriter.Step(level, moves, made, obstacle, last), play);
            if (last) {
                return;
            }
            char letter = Character.toLowerCase(moves.charAt(made));
            try {
                obstacle = play.move(letter).orElse(null);
            } catch (Play.Unplayable e) {
                throw new UsageException(
                        name() + ": move " + (made + 1) + " (" + letter + ") cannot be played: " + e.getMessage());
            }
        }
    }

    private String name() {
        return level.source().pack() + ":" + level.source().line() + ": "
                + Text.name(level.source().index(), level.title());
    }
}
