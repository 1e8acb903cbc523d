package dev.levelproof.sokoban.difficulty;

import dev.levelproof.level.Difficulty;
import dev.levelproof.level.Difficulty.Factor;
import dev.levelproof.level.budget.Budget;
import dev.levelproof.level.budget.Meter;
import dev.levelproof.search.Deadline;
import dev.levelproof.search.Work;
import dev.levelproof.sokoban.board.Board;
import dev.levelproof.sokoban.board.Drawing;
import dev.levelproof.sokoban.board.geometry.Symmetry;
import dev.levelproof.sokoban.variant.Workload;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Turns a level's measures into a score. The score is the same for every rotation and reflection, on any machine. */
public final class Rater {
    /**
     * A level's score, and what was found on the way to it.
     *
     * @param solution has not been replayed; there is none if the level is too large or hard for the rating's own
     *     search
     */
    public record Rating(Difficulty difficulty, @Nullable String solution) {}

    private Rater() {}

    /** Rates a playable board that is not known to be lost. The work is bounded, so it takes no effort. */
    public static Difficulty rate(Board board) {
        return rate(board, Deadline.NONE).difficulty();
    }

    /** The same rating or, if the meter's time runs out first, none. Its effort is not drawn on. */
    public static Optional<Rating> rateInTime(Board board, Meter meter) {
        try {
            return Optional.of(rate(board, Deadline.of(meter)));
        } catch (Work.Spent outOfTime) {
            return Optional.empty();
        }
    }

    private static Rating rate(Board board, Deadline deadline) {
        if (board.isSolved()) {
            return new Rating(new Difficulty(0, List.of()), "");
        }
        Profile profile = Profile.of(board, deadline);
        return new Rating(rate(profile), profile.solution());
    }

    /** Rates a level that does not play as a classic one, unless the meter's time or memory runs out first. */
    public static Optional<Difficulty> rateVariant(Drawing drawing, Meter meter) {
        Budget unhurried = new Budget(null, Budget.UNLIMITED, meter.budget().memoryBytes());
        try {
            Workload workload =
                    Workload.of(Symmetry.canonicalDrawing(drawing), new Work(new Meter(unhurried, meter::isOutOfTime)));
            Difficulty difficulty = workload.boxes() == 0
                    ? new Difficulty(0, List.of())
                    : rate(Profile.estimate(workload.boxes(), workload.pushes(), workload.shareLeft()));
            return Optional.of(difficulty.ofVariant());
        } catch (Work.Spent spent) {
            return Optional.empty();
        }
    }

    private static Difficulty rate(Profile profile) {
        double score = Math.round(1000 / (1 + StrictMath.exp(-profile.logit()))) / 10.0;
        return new Difficulty(score, factors(profile, score));
    }

    /** Shares the score out in proportion to the terms, rounding the running sum so that the shares add up. */
    private static List<Factor> factors(Profile profile, double score) {
        double total = 0;
        for (Measure measure : profile.values().keySet()) {
            total += profile.term(measure);
        }
        List<Factor> factors = new ArrayList<>();
        double sum = 0;
        long tenthsGiven = 0;
        for (Map.Entry<Measure, Double> entry : profile.values().entrySet()) {
            sum += profile.term(entry.getKey());
            long tenths = Math.round(10 * score * sum / total) - tenthsGiven;
            tenthsGiven += tenths;
            if (tenths > 0) {
                factors.add(
                        new Factor(entry.getKey().label(), Math.round(100 * entry.getValue()) / 100.0, tenths / 10.0));
            }
        }
        factors.sort((a, b) -> Double.compare(b.points(), a.points()));
        return factors;
    }
}
